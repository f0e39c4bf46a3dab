import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { msg } from '@contract/messages';
import { isStaff } from '@contract/people';
import { canManageProcess, DEFAULT_SCHEDULE } from '@contract/processes';
import { processPath } from '@contract/pages';
import { isClosed } from '@contract/projects';
import { isRunning } from '@contract/recurrence';
import { workedProjectsQuery } from '@/features/projects/queries';
import { NamedRecordDrawer } from '@/features/records/NamedRecordDrawer';
import { useDrawerTab } from '@/features/records/use-drawer-tab';
import type { Project } from '@/lib/api/types';
import { type Form, useForm } from '@/lib/forms/use-form';
import { useLive } from '@/lib/live/hooks';
import { useWrites } from '@/lib/live/writes';
import { CREATE } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { LiveRecordDrawer, LoadingDrawer } from '@/ui/LoadingDrawer';
import { named } from '@/ui/Picker';
import { Notice } from '@/ui/States';
import { Tabs } from '@/ui/Tabs';
import { ParticipantsField } from './ParticipantsField';
import { nameOf, type ProcessValues, processViews, validateProcess } from './process-values';
import { ProcessProperties } from './ProcessProperties';
import { type Process, processQuery } from './queries';
import { RunNowButton } from './RunNowButton';
import { Runs } from './Runs';

interface OpenProcessProps {
  /** Absent for a new one. */
  process?: Process;
  isGone?: boolean;
  /** The project that a new one starts in. */
  projectId?: string;
  onClose: () => void;
}

function useProcessForm(
  { process, projectId, onClose }: OpenProcessProps,
  isLocked: boolean,
): Form<ProcessValues> {
  const { create, update } = useWrites('process', '/v1/working-processes');
  const blank = {
    ...DEFAULT_SCHEDULE,
    name: '',
    project_id: projectId ?? null,
    participants: [],
    is_running: true,
  };
  return useForm<ProcessValues>({
    record: process ?? blank,
    draftKey: `process:${process?.id ?? `new:${projectId}`}`,
    isLocked,
    validate: validateProcess,
    submit: async ({ values, changes, expected, idempotencyKey: key }) => {
      const { interval, ...rest } = process ? changes : values;
      const body = { ...rest, interval: interval ?? undefined };
      if (process) {
        const saved = await update(process, { ...body, expected });
        toast(t('Working process has been updated successfully'));
        return saved;
      }
      await create(key, body);
      toast(t('Working process has been created successfully'));
      onClose();
    },
  });
}

function OpenProcess(props: OpenProcessProps & { projects: Project[] }): ReactNode {
  const { process, isGone, projects, onClose } = props;
  const { me } = useStudio();
  const { remove } = useWrites('process', '/v1/working-processes');
  const [tab, setTab] = useDrawerTab(['participants', 'runs']);

  const home = projects.find(({ id }) => id === process?.project_id);
  const isOpen = !process?.project_id || (!!home && !isClosed(home));
  const isReadOnly = !!process && (!!isGone || !isOpen || !canManageProcess(me, process, home));
  const form = useProcessForm(props, isReadOnly && !isGone);
  const chosen = projects.find(({ id }) => id === form.values.project_id);
  const isResting = chosen ? !isRunning(chosen) : !!process?.is_resting;
  const options = named([
    ...projects.filter((project) => !isClosed(project) && project !== home),
    ...(process?.project ? [process.project] : []),
  ]);

  return (
    <NamedRecordDrawer
      noun={msg('working process')}
      nameLabel={t('Process name')}
      form={form}
      views={processViews(options)}
      saved={
        process && {
          name: nameOf(process),
          path: processPath(process),
          remove: () => remove(process),
        }
      }
      isGone={isGone}
      isReadOnly={isReadOnly}
      onClose={onClose}
      actions={
        process &&
        !isReadOnly && (
          <RunNowButton process={process} isDirty={form.isDirty} onRan={() => setTab('runs')} />
        )
      }
      belowName={
        isResting && (
          <Notice tone="warning">{t('It rests until its project is To do or In progress.')}</Notice>
        )
      }
      properties={
        <ProcessProperties
          form={form}
          process={process}
          projects={options}
          isResting={isResting}
          isReadOnly={isReadOnly}
        />
      }
    >
      <Tabs
        label={t('Process')}
        tabs={[
          { value: 'participants', label: t('Participants') },
          { value: 'runs', label: t('Runs'), isDisabled: !process },
        ]}
        value={tab}
        onChange={setTab}
      />
      {process && tab === 'runs' && !form.field('participants').error ? (
        <Runs process={process} />
      ) : (
        <ParticipantsField
          contributors={chosen?.project_member_relations.map(({ member }) => member)}
          isReadOnly={isReadOnly}
          {...form.field('participants')}
        />
      )}
    </NamedRecordDrawer>
  );
}

type ProcessDrawerProps = Pick<OpenProcessProps, 'projectId' | 'onClose'> & { id: string };

export function ProcessDrawer({ id, projectId, onClose }: ProcessDrawerProps): ReactNode {
  const { me } = useStudio();
  const projects = useLive(workedProjectsQuery());
  if (id === CREATE && !isStaff(me)) return null;
  return (
    <LoadingDrawer label={t('Working process')} from={projects} onClose={onClose}>
      {({ data }) =>
        id === CREATE ? (
          <OpenProcess projectId={projectId} onClose={onClose} projects={data} />
        ) : (
          <LiveRecordDrawer label={t('Working process')} query={processQuery(id)} onClose={onClose}>
            {(process, isGone) => (
              <OpenProcess process={process} isGone={isGone} projects={data} onClose={onClose} />
            )}
          </LiveRecordDrawer>
        )
      }
    </LoadingDrawer>
  );
}
