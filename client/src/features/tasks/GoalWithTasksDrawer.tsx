import { useCommands, type Command } from '@/lib/commands';
import { t } from '@contract/message-text';
import { SquareCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Goal } from '@/lib/api/types';
import { useLiveList } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { type RecordDrawerProps, withRecord } from '../records/with-record';
import { GoalDrawer } from '../week-goals/GoalDrawer';
import { goalQuery } from '../week-goals/queries';
import { missWarningFor } from './miss-warning';
import { tasksQuery } from './queries';
import { useDrawers } from '@/lib/drawers';
import { CREATE } from '@/lib/paths';
import { leaveOpenForm } from '@/ui/form-guard';
import { useProject } from '../projects/project-context';

/** A goal's drawer, which says what moving or removing the goal does to its tasks. */
function GoalWithTasksDrawer(props: RecordDrawerProps<Goal>): ReactNode {
  const { me, today } = useStudio();
  const inGoal = { project_id: props.record.project_id, week_goal_id: props.record.id };
  const tasks = useLiveList(tasksQuery(inGoal, today));
  const backlog = useLiveList(tasksQuery({ ...inGoal, statuses: ['BACKLOG'] }, today));
  const drawers = useDrawers();
  const isOpenToWork = useProject().canWork && !props.isGone;
  const newTask: Command = {
    entry: { label: t('New task in this goal'), icon: SquareCheck, group: t('Create') },
    shortcut: 'newTask',
    worksOverDrawers: true,
    takesTyping: true,
    run: () => leaveOpenForm(() => drawers.openNested('task', CREATE)),
  };
  useCommands(() => (isOpenToWork ? [newTask] : []));
  return (
    <GoalDrawer
      {...props}
      backlogTasks={backlog.data?.total ?? 0}
      warningOfMove={(week) => missWarningFor(tasks.data?.data ?? [], { week }, today, me.id)}
    />
  );
}

export default withRecord(goalQuery, GoalWithTasksDrawer);
