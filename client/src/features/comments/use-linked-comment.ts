import { useIsFetching } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Comment } from '@/lib/api/types';
import type { LiveListResult } from '@/lib/live/hooks';
import type { LiveList } from '@/lib/live/live-query';
import { useUrlState } from '@/lib/url-state';

/** Paging in search of a comment stops once this many are loaded. */
const MOST_SEARCHED = 400;

export const elementIdOf = (commentId: string): string => `comment-${commentId}`;

interface LinkedComment {
  id?: string;
  isMissing: boolean;
}

/** Loads the comment that the URL names, and scrolls to it. */
export function useLinkedComment(
  query: LiveList<Comment>,
  list: LiveListResult<Comment>,
): LinkedComment {
  const url = useUrlState();
  const asked = url.ids('comment')?.[0];
  const [id, setId] = useState(asked);
  if (asked && asked !== id) setId(asked);

  const loaded = list.data?.data ?? [];
  const isFound = loaded.some((comment) => comment.id === id);
  const isReading = useIsFetching({ queryKey: query.key }) > 0;
  const isSought = !!id && !isFound && !!list.data && !isReading && !list.error;
  const needsMore = isSought && list.hasMore && loaded.length < MOST_SEARCHED;

  // Otherwise the parameter would stay in the URL for the next drawer.
  const dropFromAddress = useEffectEvent(() => url.set({ comment: null }, { replace: true }));
  useEffect(() => {
    if (asked) dropFromAddress();
  }, [asked]);

  const showMore = useEffectEvent(() => list.showMore());
  useEffect(() => {
    if (needsMore) showMore();
  }, [needsMore, loaded.length]);

  useEffect(() => {
    if (!id || !isFound || asked) return;
    const element = document.getElementById(elementIdOf(id));
    element?.scrollIntoView({ block: 'center' });
    element?.focus({ preventScroll: true });
  }, [id, isFound, asked]);

  const [seenId, setSeenId] = useState<string>();
  if (isFound && seenId !== id) setSeenId(id);
  return { id, isMissing: isSought && !needsMore && seenId !== id };
}
