import { CalendarDays, FolderKanban, ListFilter, ScrollText, UserRound, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Day, formatDay, isDay, momentIn } from '@contract/dates';
import { t, textOf } from '@contract/message-text';
import { KIND_NAMES, nounOf } from '@contract/record-kinds';
import { capitalised } from '@contract/text';
import { personOptions } from '@/features/members/person-options';
import { everyoneQuery } from '@/features/members/queries';
import { projectOptionsQuery } from '@/features/projects/queries';
import { exportOf } from '@/lib/files/use-export';
import { useLive, usePaged } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { type UrlState, useUrlState } from '@/lib/url-state';
import { Button } from '@/ui/Button';
import { ExportButton } from '@/ui/ExportButton';
import { DayPopover } from '@/ui/fields/DayPopover';
import { UrlFilter } from '@/ui/fields/UrlFilter';
import { LoadedList } from '@/ui/LoadedList';
import { PageBody, PageHeader, Toolbar } from '@/ui/Page';
import { named } from '@/ui/Picker';
import { NoMatches } from '@/ui/States';
import { LogEntry } from './LogEntry';
import { type LogFilter, type LogLine, logQuery } from './queries';
import './Activity.css';

const KIND_OPTIONS = KIND_NAMES.map((value) => ({
  value,
  label: capitalised(textOf(nounOf(value))),
}));

function filterIn(url: UrlState): LogFilter {
  const [start_date, end_date] = [url.valid('from', isDay), url.valid('to', isDay)];
  return {
    member_id: url.ids('member')?.[0],
    project_id: url.ids('project')?.[0],
    entity_id: url.ids('record')?.[0],
    kind: url.choice('kind', KIND_NAMES),
    start_date,
    end_date: start_date && end_date && end_date < start_date ? start_date : end_date,
  };
}

function DayFilter({
  label,
  name,
  value,
}: {
  label: string;
  name: string;
  value?: Day;
}): ReactNode {
  const url = useUrlState();
  return (
    <DayPopover
      label={label}
      value={value ?? null}
      onClear={() => url.set({ [name]: null })}
      onChange={(day) => url.set({ [name]: day })}
    >
      <Button icon={CalendarDays} className="filter-button" data-active={!!value}>
        {value ? `${label} ${formatDay(value)}` : label}
      </Button>
    </DayPopover>
  );
}

function Filters({ filter }: { filter: LogFilter }): ReactNode {
  const url = useUrlState();
  const members = useLive(everyoneQuery).data?.data ?? [];
  const projects = useLive(projectOptionsQuery).data?.data;

  return (
    <>
      <UrlFilter
        name="member"
        label={t('Member')}
        icon={UserRound}
        options={personOptions(members)}
        chosen={filter.member_id}
      />
      <UrlFilter
        name="project"
        label={t('Project')}
        icon={FolderKanban}
        options={named(projects)}
        chosen={filter.project_id}
      />
      <UrlFilter
        name="kind"
        label={t('Kind')}
        icon={ListFilter}
        options={KIND_OPTIONS}
        chosen={filter.kind}
      />
      <DayFilter label={t('From')} name="from" value={filter.start_date} />
      <DayFilter label={t('To')} name="to" value={filter.end_date} />
      {filter.entity_id && (
        <Button icon={X} onClick={() => url.set({ record: null })}>
          {t('One record')}
        </Button>
      )}
    </>
  );
}

function Days({ lines }: { lines: LogLine[] }): ReactNode {
  const { time_zone } = useStudio().settings;
  const timed = lines.map((line) => {
    const [day = '', time = ''] = momentIn(time_zone, new Date(line.created_at)).split(' ');
    return { line, day, time };
  });
  return [...new Set(timed.map(({ day }) => day))].map((day) => (
    <section key={day} className="log-day" aria-label={formatDay(day)}>
      <h2 className="muted small">{formatDay(day)}</h2>
      {timed
        .filter((each) => each.day === day)
        .map(({ line, time }) => (
          <LogEntry key={line.id} line={line} time={time} />
        ))}
    </section>
  ));
}

export default function ActivityPage(): ReactNode {
  const filter = filterIn(useUrlState());
  const log = usePaged(logQuery(filter));
  return (
    <>
      <PageHeader title={t('Activities')} />
      <Toolbar
        actions={<ExportButton request={exportOf('/v1/activity-logs/export', { query: filter })} />}
      >
        <Filters filter={filter} />
      </Toolbar>
      <PageBody>
        <LoadedList from={log} empty={<NoMatches icon={ScrollText} title={t('Nothing matches')} />}>
          {(data) => <Days lines={data} />}
        </LoadedList>
      </PageBody>
    </>
  );
}
