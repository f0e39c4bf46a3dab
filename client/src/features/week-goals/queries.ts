import type { Day } from '@contract/dates';
import { FIRST_GOALS } from '@contract/limits';
import { compareKeys } from '@contract/text';
import type { Goal } from '@/lib/api/types';
import { listQuery, type LiveList, projectRecordQuery } from '@/lib/live/live-query';
import { getPage } from '@/lib/live/readers';

const byAge = (a: Goal, b: Goal): number =>
  compareKeys(a.created_at, b.created_at) || a.number - b.number;

export const goalsQuery = (project_id: string, week_time_id: Day): LiveList<Goal> =>
  listQuery({
    kind: 'goal',
    scope: { projectId: project_id },
    firstSize: FIRST_GOALS,
    readPage: getPage('/v2/week-goals', { project_id, week_time_id }),
    rules: {
      matches: (goal) => goal.project_id === project_id && goal.week_time_id === week_time_id,
      compare: byAge,
    },
  });

export const latestGoalsQuery = (project_id: string): LiveList<Goal> =>
  listQuery({
    kind: 'goal',
    scope: { projectId: project_id },
    firstSize: FIRST_GOALS,
    readPage: getPage('/v2/week-goals', { project_id, sort_by: 'created_at', sort_name: 'DESC' }),
    rules: { matches: (goal) => goal.project_id === project_id, compare: (a, b) => byAge(b, a) },
  });

export const goalQuery = projectRecordQuery<Goal>('goal', (id) => async (api, { signal }) => {
  // Its tasks have a live list of their own, and a push would not keep this copy fresh.
  const { tasks: _tasks, ...goal } = await api.get('/v1/week-goals/{id}', { id, signal });
  return goal;
});
