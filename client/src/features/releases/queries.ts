import { NO_TARGET_DATE, OPEN_RELEASE_STATUSES, type ReleaseStatus } from '@contract/releases';
import { matchesAnyOf, type SortDirection } from '@contract/sorting';
import { compareKeys } from '@contract/text';
import { hasWords } from '@contract/word-matching';
import type { Release, ReleaseItem, Schemas } from '@/lib/api/types';
import { oldestFirst } from '@/lib/live/list-placement';
import {
  endingWith,
  listQuery,
  type LiveList,
  projectRecordQuery,
  scopeOf,
} from '@/lib/live/live-query';
import { getPage } from '@/lib/live/readers';

export interface ReleaseFilter {
  project_id?: string;
  project_ids?: string[];
  statuses?: ReleaseStatus[];
  name?: string;
}

export function releasesQuery(
  filter: ReleaseFilter,
  direction: SortDirection = 'ASC',
): LiveList<Release> {
  const { project_id, project_ids, statuses, name } = filter;
  const query = { ...filter, sort_by: 'target_date', sort_name: direction };
  const sign = direction === 'ASC' ? 1 : -1;
  const dateOf = (release: Release): string => release.target_date ?? NO_TARGET_DATE;
  return listQuery<Release>({
    kind: 'release',
    scope: scopeOf(project_id),
    alsoShows: project_id ? undefined : ['project'],
    readPage: getPage('/v1/releases', query),
    rules: {
      matches: (release) =>
        (!project_id || release.project_id === project_id) &&
        matchesAnyOf(project_ids, release.project_id) &&
        matchesAnyOf(statuses, release.status) &&
        hasWords(release.name, name ?? ''),
      compare: (a, b) => sign * compareKeys(dateOf(a), dateOf(b)) || oldestFirst(a, b),
      isApproximate: !!name,
    },
  });
}

export const openReleasesQuery = (project_id: string): LiveList<Release> =>
  releasesQuery({ project_id, statuses: OPEN_RELEASE_STATUSES });

// A release's items and an item's bugs have live lists of their own. No push would keep the copies
// inside these responses fresh, so they are dropped.

export const releaseQuery = projectRecordQuery<Release>(
  'release',
  (id) =>
    async (api, { signal }) => {
      const { items: _items, ...release } = await api.get('/v1/releases/{id}', { id, signal });
      return release;
    },
);

const withoutLinkedWork = ({
  issues: _issues,
  tasks: _tasks,
  ...item
}: Schemas['ReleaseItemWithIssues']): ReleaseItem => item;

export const releaseItemsQuery = (projectId: string, release_id: string): LiveList<ReleaseItem> =>
  endingWith(
    release_id,
    listQuery<ReleaseItem>({
      key: ['release-items', release_id],
      kind: 'release-item',
      scope: { projectId },
      readPage: async (...request) => {
        const { data, total } = await getPage('/v1/release-items', { release_id })(...request);
        return { data: data.map(withoutLinkedWork), total };
      },
      rules: { matches: (item) => item.release_id === release_id, compare: oldestFirst },
    }),
  );

export const releaseItemQuery = projectRecordQuery<ReleaseItem>(
  'release-item',
  (id) =>
    async (api, { signal }) =>
      withoutLinkedWork(await api.get('/v1/release-items/{id}', { id, signal })),
);
