import type { DueDelivery } from '../../server/platform/outbox/deliveries';

const MOST_EVENTS_IN_A_JOB = 50;

/**
 * Deliveries that fall due together share a job, and so a transaction. One that has been tried
 * before goes alone, so that a delivery which always fails holds up no other.
 */
export function batchesOf(due: DueDelivery[]): number[][] {
  const batches: number[][] = [];
  let room = -Infinity;
  for (const { id, attempts, event_count } of due) {
    const size = attempts > 0 ? Infinity : event_count;
    if (size > room) {
      batches.push([]);
      room = MOST_EVENTS_IN_A_JOB;
    }
    batches.at(-1)?.push(id);
    room -= size;
  }
  return batches;
}
