import type { ReactNode } from 'react';
import type { Goal } from '@/lib/api/types';
import { useLiveList } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { type RecordDrawerProps, withRecord } from '../records/with-record';
import { GoalDrawer } from '../week-goals/GoalDrawer';
import { goalQuery } from '../week-goals/queries';
import { missWarningFor } from './miss-warning';
import { tasksQuery } from './queries';

/** A goal's drawer, which says what moving or removing the goal does to its tasks. */
function GoalWithTasksDrawer(props: RecordDrawerProps<Goal>): ReactNode {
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

export default withRecord(goalQuery, GoalWithTasksDrawer);
