import { URGENT_BLOCKERS_FIRST } from '@contract/blockers';
import { matchesAnyOf } from '@contract/sorting';
import { compareKeys } from '@contract/text';
import { hasWords } from '@contract/word-matching';
import type { QueryOf } from '@/lib/api/requests';
import type { Blocker, Step } from '@/lib/api/types';
import { oldestFirst } from '@/lib/live/list-placement';
import { endingWith, listQuery, type LiveList, projectRecordQuery } from '@/lib/live/live-query';
import { getData, getPage } from '@/lib/live/readers';

export type BlockerFilter = { project_id: string } & Pick<
  QueryOf<'/v1/blockers'>,
  'week_goal_id' | 'statuses' | 'priorities' | 'name'
>;

export function blockersQuery(
  filter: BlockerFilter,
  { field, direction } = URGENT_BLOCKERS_FIRST,
): LiveList<Blocker> {
  const { project_id, week_goal_id, statuses, priorities, name } = filter;
  const query = { ...filter, sort_by: field, sort_name: direction };
  const sign = direction === 'ASC' ? 1 : -1;
  return listQuery<Blocker>({
    kind: 'blocker',
    scope: { projectId: project_id },
    readPage: getPage('/v1/blockers', query),
    rules: {
      matches: (blocker) =>
        blocker.project_id === project_id &&
        (!week_goal_id || blocker.week_goal_id === week_goal_id) &&
        matchesAnyOf(statuses, blocker.status) &&
        matchesAnyOf(priorities, blocker.priority) &&
        hasWords(blocker.name, name ?? ''),
      compare: (a, b) => sign * compareKeys(a[field], b[field]) || oldestFirst(a, b),
      isApproximate: !!name,
    },
  });
}

export const blockerQuery = projectRecordQuery<Blocker>('blocker', (id) =>
  getData('/v1/blockers/{id}', id),
);

export const stepsQuery = (projectId: string, blocker_id: string): LiveList<Step> =>
  endingWith(
    blocker_id,
    listQuery<Step>({
      kind: 'step',
      scope: { projectId },
      readPage: getPage('/v1/blocker-steps', { blocker_id }),
      rules: { matches: (step) => step.blocker_id === blocker_id, compare: oldestFirst },
    }),
  );
