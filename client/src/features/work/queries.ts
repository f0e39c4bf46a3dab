import type { Day } from '@contract/dates';
import { changesFigures } from '@contract/edits';
import type { ChangeKind } from '@contract/realtime';
import { bodyOf } from '@/lib/api/client';
import type { Page, Schemas } from '@/lib/api/types';
import { type LiveQuery, derivedQuery, type ReadPage, readFirst } from '@/lib/live/live-query';
import { getData } from '@/lib/live/readers';

export type WorkItem = Schemas['WorkItem'];
export type WorkListing = Schemas['WorkListing'];
export type View = Schemas['View'];
export type WorkPage = Page<WorkItem> & { is_total_exact: boolean };

const KINDS: ChangeKind[] = [
  'task',
  'bug',
  'relation',
  'blocker',
  'goal',
  'project',
  'calendar',
  'follow',
  'member',
];

/** Whether an edit that changes no figure can bring a record into the list, or move it there. */
const goesByLooks = ({ sort_by, group_by, priorities, tag_ids, name }: WorkListing): boolean =>
  !['deadline', 'created_at'].includes(sort_by ?? '') ||
  group_by === 'priority' ||
  !!(priorities ?? tag_ids ?? name);

export function workItemsQuery(
  listing: WorkListing,
  today: Day,
  firstSize?: number,
): LiveQuery<WorkPage> {
  const live = derivedQuery<WorkPage>({
    // What is late changes at midnight, with no push.
    key: ['work-items', listing, today, firstSize],
    scope: 'projects',
    kinds: KINDS,
    heeds: (edit, { data }, id) =>
      goesByLooks(listing) ||
      changesFigures(edit) ||
      data.some((item) => [item, ...item.blocked_by].some((each) => each.id === id)),
    read: async (api, context) => {
      let is_total_exact = true;
      const readPage: ReadPage<WorkItem> = async (_, window, signal) => {
        const body = await bodyOf(
          api.raw.GET('/v1/work-items', { params: { query: { ...listing, ...window } }, signal }),
        );
        is_total_exact = body.is_total_exact;
        return body;
      };
      const page = await readFirst(readPage, api, context);
      return { ...page, is_total_exact };
    },
  });
  return { ...live, firstSize };
}

export const viewsQuery = derivedQuery<View[]>({
  scope: 'own',
  kinds: ['view'],
  read: getData('/v1/views'),
});
