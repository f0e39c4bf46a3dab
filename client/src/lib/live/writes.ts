import type { ChangeKind, VersionedRecord } from '@contract/realtime';
import { type Api, dataOf } from '../api/client';
import { useLiveCache } from './hooks';
import { createRecords, writeOptimistically } from './optimistic';

type Answer<Item> = Parameters<typeof dataOf<Item>>[0];

/** The usual three writes to a kind of record. Each takes the request, and keeps its answer in the cache. */
export interface Writes<Item> {
  api: Api;
  create: (idempotencyKey: string, send: () => Answer<Item>) => Promise<Item>;
  /** `patch` is shown until the answer comes. */
  update: (record: Item, patch: Partial<Item>, send: () => Answer<Item>) => Promise<Item>;
  remove: (record: Item, send: () => Answer<unknown>) => Promise<unknown>;
}

export function useWrites<Item extends VersionedRecord>(kind: ChangeKind): Writes<Item> {
  const cache = useLiveCache();
  return {
    api: cache.api,
    create: async (idempotencyKey, send) => {
      const answer = async (): Promise<[Item]> => [await dataOf(send())];
      const [record] = await createRecords(cache, { kind, idempotencyKey }, answer);
      return record;
    },
    update: (record, patch, send) =>
      writeOptimistically(cache, { kind, op: 'update', record, patch }, () => dataOf(send())),
    remove: (record, send) =>
      writeOptimistically(cache, { kind, op: 'delete', record }, async () => {
        await dataOf(send());
        return record;
      }),
  };
}

/** What the record holds in the fields that are to change. */
export function seenIn<Item extends object, Changes extends Partial<Item>>(
  record: Item,
  changes: Changes,
): Changes {
  return Object.fromEntries(
    Object.keys(changes).map((field) => [field, record[field as keyof Item]]),
  ) as Changes;
}
