import type { ComponentProps, ReactNode } from 'react';
import { useLiveList } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { GoalDrawer } from '../week-goals/GoalDrawer';
import { missWarningFor } from './miss-warning';
import { tasksQuery } from './queries';

type Props = Omit<ComponentProps<typeof GoalDrawer>, 'backlogTasks' | 'warningOfMove'>;

/** A goal's drawer, which says what moving or removing the goal does to its tasks. */
export function GoalWithTasksDrawer(props: Props): ReactNode {
  const { me, today } = useStudio();
  const inGoal = { project_id: props.record.project_id, week_goal_id: props.record.id };
  const tasks = useLiveList(tasksQuery(inGoal, today));
  const backlog = useLiveList(tasksQuery({ ...inGoal, statuses: ['BACKLOG'] }, today));
  return (
    <GoalDrawer
      {...props}
      backlogTasks={backlog.data?.total ?? 0}
      warningOfMove={(week) => missWarningFor(tasks.data?.data ?? [], { week }, today, me.id)}
    />
  );
}
