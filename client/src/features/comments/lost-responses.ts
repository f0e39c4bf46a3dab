import { ApiFailure } from '@/lib/api/client';
import type { Comment, Page } from '@/lib/api/types';
import type { LiveCache } from '@/lib/live/live-cache';

const LONGEST_WAIT_MS = 2000;

const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Whether the write may have been saved despite the error, now or by an earlier attempt. */
const mayHaveSaved = (error: unknown): boolean =>
  error instanceof ApiFailure && (error.isTransient || error.status === 404);

function cachedComment(cache: LiveCache, id: string): Comment | undefined {
  return cache.client
    .getQueriesData<Page<Comment>>({ queryKey: ['comments'] })
    .flatMap(([, page]) => page?.data ?? [])
    .find((comment) => comment.id === id);
}

/** After a lost response, refetches the thread and ignores the error if the write is there. */
export async function ignoreErrorIfSaved(
  cache: LiveCache,
  commentId: string,
  isDone: (cached: Comment | undefined) => boolean,
  write: Promise<unknown>,
): Promise<void> {
  try {
    await write;
  } catch (error) {
    if (!mayHaveSaved(error)) throw error;
    await Promise.race([cache.readAgain('comment'), wait(LONGEST_WAIT_MS)]);
    if (!isDone(cachedComment(cache, commentId))) throw error;
  }
}
