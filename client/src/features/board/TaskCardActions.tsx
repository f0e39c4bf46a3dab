import { mondayOf } from '@contract/dates';
import type { Priority } from '@contract/priority';
import { isStatusInUse, TASK_STATUS_LABELS, TASK_STATUSES, type TaskStatus } from '@contract/tasks';
import { useAtomValue } from 'jotai';
import { ArrowRightLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { t, textOf } from '@contract/message-text';
import type { Task } from '@/lib/api/types';
import { lazyAndPreloaded } from '@/lib/lazy';
import { useStudio } from '@/lib/studio';
import { useSelection } from '@/lib/use-selection';
import { Button } from '@/ui/Button';
import { PRIORITY_OPTIONS } from '@/ui/Priority';
import { statusOptions } from '@/ui/Status';
import { personOptions } from '../members/person-options';
import { useProject } from '../projects/project-context';
import { type CardAction, CardActions } from '../records/CardActions';
import { COMMON_ACTIONS, useAssignToMe } from '../records/common-card-actions';
import { isSaved } from '../tasks/optimistic-task';
import { useBulkChanges } from '../tasks/use-bulk-changes';
import { usePlanning } from '../tasks/use-planning';
import { weekOptions } from '../weeks/week-options';
import { useBoardView } from './board-view';
import { shownLanesAtom } from './lanes';

const DayPopover = lazyAndPreloaded(async () => ({
  default: (await import('@/ui/fields/DayPopover')).DayPopover,
}));

/** In screen order. The list view shows the backlog last. */
function useShownTasks(): Task[] {
  const isList = useBoardView().mode === 'list';
  const isLast = ({ lane }: { lane: { id: string } }): number =>
    Number(isList && lane.id === 'BACKLOG');
  return [...useAtomValue(shownLanesAtom).values()]
    .sort((a, b) => isLast(a) - isLast(b))
    .flatMap(({ tasks }) => tasks.filter(isSaved));
}

export function TaskCardActions({ children }: { children: ReactNode }): ReactNode {
  const { project, contributors } = useProject();
  const { today } = useStudio();
  const { week } = useBoardView();
  const cards = useShownTasks();
  const selection = useSelection(cards.map(({ id }) => id));
  const bulk = useBulkChanges(week);
  const planning = usePlanning(week);

  // A single task goes through `planning`, which can ask for its deliverable.
  const setStatus = (tasks: Task[], status: TaskStatus): void => {
    const [task] = tasks;
    if (!task || tasks.length > 1) return bulk.change(tasks, { status });
    if (status !== task.status)
      planning.move(task, { status }, { to: textOf(TASK_STATUS_LABELS[status]) });
  };

  const assign = (tasks: Task[], id: string): void => bulk.change(tasks, { member_ids: [id] });
  const assignToMe = useAssignToMe(assign);
  const moving: Pick<
    CardAction<Task>,
    'command' | 'options' | 'apply'
  > = project.management_type === 'GOAL'
    ? { command: t('Move to another goal…'), apply: bulk.moveToGoal }
    : {
        command: t('Move to another week…'),
        options: weekOptions(project, { from: mondayOf(today), today, including: week }),
        apply: (tasks, week_time_id) => bulk.moveTo(tasks, { week_time_id }),
      };
  const actions: CardAction<Task>[] = [
    {
      ...COMMON_ACTIONS.status,
      options: statusOptions(
        TASK_STATUSES.filter((status) => isStatusInUse(status, project.extra_statuses)),
      ),
      valuesOf: ({ status }) => [status],
      apply: (tasks, status) => setStatus(tasks, status as TaskStatus),
    },
    {
      ...COMMON_ACTIONS.assign,
      options: personOptions(contributors),
      valuesOf: ({ member_ids }) => member_ids,
      apply: assign,
    },
    ...assignToMe,
    {
      ...COMMON_ACTIONS.priority,
      options: PRIORITY_OPTIONS,
      valuesOf: ({ priority }) => [priority],
      apply: (tasks, priority) => bulk.change(tasks, { priority: priority as Priority }),
    },
    { ...moving, button: t('Move'), icon: ArrowRightLeft, shortcut: 'move' },
    { ...COMMON_ACTIONS.remove, button: t('Delete'), apply: (tasks) => void bulk.remove(tasks) },
  ];

  const dueDateFor = (tasks: Task[]): ReactNode => (
    <DayPopover
      label={t('Due date')}
      value={null}
      onChange={(deadline) => bulk.change(tasks, { deadline })}
    >
      <Button>{t('Due date')}</Button>
    </DayPopover>
  );
  return (
    <>
      <CardActions
        kind="task"
        cards={cards}
        selection={selection}
        actions={actions}
        controlsFor={dueDateFor}
      >
        {children}
      </CardActions>
      {bulk.dialogs}
      {planning.dialogs}
    </>
  );
}
