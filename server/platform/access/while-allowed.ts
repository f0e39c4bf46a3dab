import { isDeepStrictEqual } from 'node:util';
import { pick } from '../utils/collections';
import { type LongList, StreamedList } from '../utils/streamed-list';
import type { Actor, Authenticator } from './actor';

const rightsOf = (actor: Actor): object =>
  pick(actor, ['permissions', 'level', 'roles', 'isShutOut']);

/**
 * A streamed list is read under the rights that its reader had at the start. So it fails once they
 * are signed out or have other rights. A list in memory was read in full while they were allowed.
 */
export function whileAllowed<Item>(
  authenticator: Authenticator,
  actor: Actor,
  list: LongList<Item>,
): LongList<Item> {
  async function* checked(batches: AsyncIterable<Item[]>): AsyncGenerator<Item[]> {
    for await (const batch of batches) {
      const [current] = await authenticator.actorsOfSessions([actor.sessionId]);
      if (!current || !isDeepStrictEqual(rightsOf(current), rightsOf(actor)))
        throw new Error('The reader’s rights changed while the answer was being sent');
      yield batch;
    }
  }
  return Array.isArray(list) ? list : new StreamedList(checked(list.batches));
}
