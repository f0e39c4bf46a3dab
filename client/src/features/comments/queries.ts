import { COMMENTS_PAGE_SIZE } from '@contract/comments';
import type { Change } from '@contract/realtime';
import type { CommentEntityType } from '@contract/record-kinds';
import type { SortDirection } from '@contract/sorting';
import type { Comment, Page, Schemas } from '@/lib/api/types';
import { oldestFirst } from '@/lib/live/list-placement';
import {
  derivedList,
  endingWith,
  listQuery,
  type LiveList,
  type LiveQuery,
} from '@/lib/live/live-query';
import { getPage } from '@/lib/live/readers';

export type Thread = Pick<Comment, 'project_id' | 'entity_type' | 'entity_id'>;

export function commentsQuery(
  { project_id, entity_id }: Omit<Thread, 'entity_type'>,
  direction: SortDirection,
): LiveList<Comment> {
  const sign = direction === 'ASC' ? 1 : -1;
  const query = { entity_id, sort_by: 'created_at', sort_name: direction };
  const list = listQuery<Comment>({
    key: ['comments', query],
    kind: 'comment',
    scope: { projectId: project_id },
    firstSize: COMMENTS_PAGE_SIZE,
    readPage: getPage('/v1/comments', query),
    rules: {
      matches: (comment) => comment.entity_id === entity_id,
      compare: (a, b) => sign * oldestFirst(a, b),
    },
  });
  return endingWith(entity_id, list);
}

export function commentCountsQuery(
  project_id: string,
  entity_type: CommentEntityType,
): LiveQuery<Page<Schemas['CommentCount']>> {
  const counts = derivedList<Schemas['CommentCount']>({
    scope: { projectId: project_id },
    kinds: ['comment', 'task', 'bug'],
    heeds: () => false,
    firstSize: Infinity,
    readPage: getPage('/v1/comments/counts', { project_id, entity_type }),
  });
  // No edit or like changes a count, and a new task or bug has no comments.
  const changesNoCount = (change: Change): boolean =>
    change.op === 'upsert' && (!!change.was || change.kind !== 'comment');
  return {
    ...counts,
    react: (page, change) => (changesNoCount(change) ? { data: page } : counts.react(page, change)),
  };
}
