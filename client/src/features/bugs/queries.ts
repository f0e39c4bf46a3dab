import {
  type BugFilter,
  compareBugs,
  DEPLOYED_STATUSES,
  matchesBugFilter,
  NEWEST_BUGS_FIRST,
} from '@contract/bugs';
import type { Day } from '@contract/dates';
import { isWorkOf } from '@contract/edits';
import { OPEN_PROJECT_STATUSES, type ProjectStatus } from '@contract/projects';
import type { Bug, Feature, Page } from '@/lib/api/types';
import {
  derivedList,
  listQuery,
  type LiveList,
  type LiveQuery,
  projectRecordQuery,
  scopeOf,
} from '@/lib/live/live-query';
import { getData, getPage } from '@/lib/live/readers';
import type { ServerFilter } from '@contract/work-items';
import { hasServerFilter, withServerFilter } from '../work-filters/server-filtered';

export type BugListFilter = BugFilter & ServerFilter & { project_statuses?: ProjectStatus[] };

export function bugsQuery(
  filter: BugListFilter,
  today: Day,
  sort = NEWEST_BUGS_FIRST,
): LiveList<Bug> {
  const sorted = { ...filter, sort_by: sort.field, sort_name: sort.direction };
  const list = listQuery<Bug>({
    // What is overdue changes at midnight, with no push.
    key: ['bugs', sorted, (filter.filter === 'OVERDUE' || hasServerFilter(filter)) && today],
    kind: 'bug',
    scope: scopeOf(filter.project_id),
    alsoShows: filter.project_statuses && ['project'],
    readPage: getPage('/v1/bugs', sorted),
    heeds: (edit) => isWorkOf(edit, filter.member_ids),
    rules: {
      matches: (bug) => matchesBugFilter(bug, filter, today),
      compare: compareBugs(sort),
      isApproximate: !!filter.title,
    },
  });
  return withServerFilter(list, filter);
}

/** The bugs that this member reported, and that are ready for them to test. */
export const retestsQuery = (memberId: string, today: Day): LiveList<Bug> =>
  bugsQuery(
    {
      creator_id: memberId,
      statuses: DEPLOYED_STATUSES,
      is_resolved: false,
      project_statuses: OPEN_PROJECT_STATUSES,
    },
    today,
    { field: 'deadline', direction: 'ASC' },
  );

export const bugQuery = projectRecordQuery<Bug>('bug', (id) => async (api, { signal }) => {
  // Its history has a live list of its own, and a push would not keep this copy fresh.
  const { activity_logs: _history, ...bug } = await api.get('/v1/bugs/{id}', { id, signal });
  return bug;
});

export const featuresQuery = (project_id: string, name?: string): LiveQuery<Page<Feature>> =>
  derivedList({
    scope: { projectId: project_id },
    kinds: ['feature'],
    firstSize: 100,
    readPage: getPage('/v1/features', { project_id, name }),
  });

export const featureQuery = projectRecordQuery<Feature>('feature', (id) =>
  getData('/v1/features/{id}', id),
);
