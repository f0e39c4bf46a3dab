import { LOGS_SHOWN_IN_GOAL } from '@contract/management-goals';
import type { ChangeKind } from '@contract/realtime';
import type { SortDirection } from '@contract/sorting';
import type { QueryOf } from '@/lib/api/requests';
import type { Page, Schemas } from '@/lib/api/types';
import {
  derivedList,
  derivedQuery,
  endingWith,
  type LiveQuery,
  recordQuery,
} from '@/lib/live/live-query';
import { getBody, getData, getPage } from '@/lib/live/readers';

export type ManagementGoal = Schemas['ManagementGoal'];
export type GoalLog = Schemas['GoalLog'];
export type ManagementGoalFilter = QueryOf<'/v1/goals'>;

export const MANAGEMENT_GOALS_PAGE_SIZE = 20;

/** Includes `project` and `member`, since their leads decide who sees a goal. */
const KINDS: ChangeKind[] = ['management-goal', 'goal-log', 'project', 'member'];

export const managementGoalsQuery = (
  filter: ManagementGoalFilter,
): LiveQuery<Page<ManagementGoal>> =>
  derivedQuery({
    scope: 'projects',
    kinds: KINDS,
    read: getBody('/v1/goals', { ...filter, limit: MANAGEMENT_GOALS_PAGE_SIZE }),
  });

export const managementGoalQuery = (id: string): LiveQuery<ManagementGoal | null> =>
  recordQuery({
    kind: 'management-goal',
    alsoShows: KINDS,
    id,
    scope: 'projects',
    read: getData('/v1/goals/{id}', id),
  });

export const goalLogsQuery = (goal_id: string, sort: SortDirection): LiveQuery<Page<GoalLog>> =>
  endingWith(
    goal_id,
    derivedList({
      scope: 'projects',
      kinds: KINDS,
      firstSize: LOGS_SHOWN_IN_GOAL,
      readPage: getPage('/v1/goal-logs', { goal_id, sort }),
    }),
  );
