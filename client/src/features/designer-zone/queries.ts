import { type Day, dayIn, mondayOf } from '@contract/dates';
import { RUNNING_PROJECT_STATUSES } from '@contract/recurrence';
import { cardOf, compareTasks, type TaskStatus } from '@contract/tasks';
import { changesEstimates, SHOWN_IN_PLANS } from '@/features/resources/queries';
import type { Page, Schemas, Task } from '@/lib/api/types';
import { derivedList, listQuery, type LiveList, type LiveQuery } from '@/lib/live/live-query';
import { getPage } from '@/lib/live/readers';

export type DesignerPlan = Schemas['TeammatePlan'];

export const designersQuery = (today: Day): LiveQuery<Page<DesignerPlan>> =>
  derivedList({
    key: ['designers', mondayOf(today)],
    scope: 'projects',
    kinds: SHOWN_IN_PLANS,
    heeds: changesEstimates,
    firstSize: Infinity,
    readPage: getPage('/v1/member-weekly-resources/by-teammates', {
      is_designer: true,
      start_date: today,
      end_date: today,
    }),
  });

/** What decides whether a pushed task belongs on the board. */
export interface Zone {
  week: Day;
  timeZone: string;
  designerIds: string[];
  runningProjectIds: string[];
  /** Narrows it to one designer's tasks. */
  memberId?: string;
}

function isInZone(task: Task, zone: Zone): boolean {
  const { week, timeZone, designerIds, runningProjectIds, memberId } = zone;
  return (
    !task.parent_id &&
    runningProjectIds.includes(task.project_id) &&
    (task.week_goal?.type === 'UI' || task.member_ids.some((id) => designerIds.includes(id))) &&
    (!memberId || task.member_ids.includes(memberId)) &&
    (!task.completed_at || dayIn(timeZone, new Date(task.completed_at)) >= week)
  );
}

export const designTasksQuery = (status: TaskStatus, zone: Zone): LiveList<Task> =>
  listQuery<Task>({
    key: ['design-tasks', status, zone],
    kind: 'task',
    scope: 'projects',
    readPage: getPage('/v1/week-goal-tasks/cards', {
      is_design: true,
      status,
      member_id: zone.memberId,
      completed_since: status === 'COMPLETED' ? zone.week : undefined,
      project_statuses: RUNNING_PROJECT_STATUSES,
      sort_by: 'deadline',
      sort_name: 'ASC',
    }),
    rules: {
      matches: (task) => task.status === status && isInZone(task, zone),
      compare: compareTasks({ field: 'deadline', direction: 'ASC' }),
      abridge: cardOf,
    },
  });
