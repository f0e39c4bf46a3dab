import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import { useProject } from '@/features/projects/project-context';
import { formatHours } from '@/lib/format';
import { useLive, usePaged } from '@/lib/live/hooks';
import type { SlotProps } from '@/lib/registry/feature';
import { useStudio } from '@/lib/studio';
import { Button } from '@/ui/Button';
import { LoadedList } from '@/ui/LoadedList';
import { Progress } from '@/ui/Progress';
import { EntryList } from './EntryList';
import { EntryModal } from './EntryModal';
import { TimerButton } from './TimerButton';
import { entriesQuery, workedHoursQuery } from './queries';

function Entries({ id, isLocked }: { id: string; isLocked: boolean }): ReactNode {
  const { project } = useProject();
  return (
    <LoadedList
      from={usePaged(entriesQuery({ record_id: id }, { projectId: project.id }))}
      skeletonRows={1}
      empty={t('None of them are yours. Leads see who worked.')}
    >
      {(entries) => (
        <EntryList entries={entries} shows={['member', 'status']} isLocked={isLocked} />
      )}
    </LoadedList>
  );
}

function Worked({ record }: SlotProps['work-drawer']): ReactNode {
  const { project, canWork } = useProject();
  const { today } = useStudio();
  const [isLogging, setIsLogging] = useState(false);
  const [isOpen, setIsOpen] = useState(false);
  const { hours = 0, takes_hours = canWork } =
    useLive(workedHoursQuery(project.id, record.id)).data ?? {};
  const estimate = record.estimate_hour ?? record.subtask_hours ?? 0;
  const work = { project_id: project.id, record_id: record.id };

  const figure =
    estimate > 0
      ? t('{worked} worked of {estimated} estimated', {
          worked: formatHours(hours),
          estimated: formatHours(estimate),
        })
      : t('{worked} worked', { worked: formatHours(hours) });
  return (
    <section className="record-hours one-column" aria-label={t('Worked hours')}>
      <div className="row row-wrap">
        {hours > 0 ? (
          <button
            type="button"
            className="figure-link"
            aria-expanded={isOpen}
            onClick={() => setIsOpen(!isOpen)}
          >
            {figure}
          </button>
        ) : (
          <span className="muted">{figure}</span>
        )}
        {takes_hours && (
          <span className="row push-right">
            <Button variant="ghost" icon={Plus} onClick={() => setIsLogging(true)}>
              {t('Log time')}
            </Button>
            <TimerButton work={work} />
          </span>
        )}
      </div>
      {estimate > 0 && hours > 0 && (
        <Progress
          label={t('Worked against estimated')}
          done={Math.min(hours, estimate)}
          total={estimate}
          tone={hours > estimate ? 'warning' : 'brand'}
        />
      )}
      {isOpen && hours > 0 && <Entries id={record.id} isLocked={!takes_hours} />}
      {isLogging && (
        <EntryModal
          entry={{ ...work, date: today }}
          subject={record.prefix_code}
          startsBillable={project.type !== 'INTERNAL'}
          onClose={() => setIsLogging(false)}
        />
      )}
    </section>
  );
}

/** In the drawer of a task or a bug. A project that does not track time costs the drawer no request. */
export default function RecordHours(props: SlotProps['work-drawer']): ReactNode {
  return useProject().project.tracks_time && <Worked {...props} />;
}
