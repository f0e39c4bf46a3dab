import { useState } from 'react';
import { decidesTime } from '@contract/people';
import type { Review } from '@/features/decisions/use-reviews';
import type { RequestRange } from '@/lib/api/types';
import { type LiveListResult, usePaged } from '@/lib/live/hooks';
import { onlyIf } from '@/lib/live/live-query';
import { useStudio } from '@/lib/studio';
import type { Verdict } from '../decisions/DecisionButtons';
import { queueQuery } from './queries';
import { useRangeReviews } from './ranges';
import { useRequestActions } from './request-actions';

export interface Queue extends LiveListResult<RequestRange> {
  reviewOf: (...batches: RequestRange[]) => Review;
  decide: (batches: RequestRange[], verdict: Verdict) => Promise<void>;
}

/** Changes with any request of the batch, so that one that is pending again reappears. */
const markOf = ({ requests }: RequestRange): string =>
  requests.map(({ id, version }) => `${id}:${version}`).join();

/** What waits for the signed-in decider. An approved batch leaves at once, and returns if that fails. */
export function useQueue(): Queue {
  const queue = usePaged(onlyIf(decidesTime(useStudio().me), queueQuery));
  const actions = useRequestActions();
  const reviewOf = useRangeReviews(queue.data?.data);
  const [decided, setDecided] = useState<string[]>([]);

  const decide = async (batches: RequestRange[], verdict: Verdict): Promise<void> => {
    const marks = batches.map(markOf);
    const hide = (): void => setDecided((all) => [...all, ...marks]);
    // A rejected card stays until the response, because it holds the typed reason.
    if (verdict.status === 'APPROVED') hide();
    try {
      await actions.decide(
        batches.flatMap(({ requests }) => requests),
        verdict,
      );
      hide();
    } catch (error) {
      setDecided((all) => all.filter((mark) => !marks.includes(mark)));
      throw error;
    }
  };

  if (!queue.data) return { ...queue, decide, reviewOf };
  const data = queue.data.data.filter((batch) => !decided.includes(markOf(batch)));
  const total = queue.data.total - (queue.data.data.length - data.length);
  return { ...queue, decide, reviewOf, data: { data, total } };
}
