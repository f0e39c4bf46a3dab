import type { ChangeKind, VersionedRecord } from '@contract/realtime';
import type { Api } from '../api/client';
import type { paths } from '../api/schema.generated';
import { useLiveCache } from './hooks';
import { createRecords, writeOptimistically } from './optimistic';

type Json<Body> = { content: { 'application/json': Body } };
type BodyOf<Operation> = Operation extends { requestBody: Json<infer Body> } ? Body : never;
type CollectionOf<Path> = Path extends `${infer Collection}/{id}` ? Collection : never;
type Collection = CollectionOf<keyof paths>;
type Put<Path extends Collection> = paths[`${Path}/{id}`]['put'];
type Post<Path> = Path extends keyof paths ? paths[Path]['post'] : never;
type ItemOf<Path extends Collection> = VersionedRecord &
  (Put<Path> extends { responses: { 200: Json<{ data: infer Item }> } } ? Item : never);

/** `Item` is how the client holds a record, if that is less than the API gives. */
export interface Writes<Path extends Collection, Item = ItemOf<Path>> {
  api: Api;
  create: (idempotencyKey: string, body: BodyOf<Post<Path>>) => Promise<Item>;
  /** `patch` is shown until the response comes. */
  update: (record: Item, body: BodyOf<Put<Path>>, patch?: Partial<Item>) => Promise<Item>;
  remove: (record: Item) => Promise<unknown>;
}

/** POST to `path`, and PUT and DELETE to `path/{id}`. Each stores its response in the cache. */
export function useWrites<Path extends Collection, Item extends VersionedRecord = ItemOf<Path>>(
  kind: ChangeKind,
  path: Path,
): Writes<Path, NoInfer<Item>> {
  const cache = useLiveCache();
  const send = (method: 'post' | 'put' | 'delete', to: string, request: object): Promise<Item> =>
    (cache.api[method] as (to: string, request: object) => Promise<Item>)(to, request);
  return {
    api: cache.api,
    create: async (idempotencyKey, body) => {
      const post = async (): Promise<[Item]> => [
        await send('post', path, { body, key: idempotencyKey }),
      ];
      const [record] = await createRecords(cache, { kind, idempotencyKey }, post);
      return record;
    },
    update: (record, body, patch = {}) =>
      writeOptimistically(cache, { kind, op: 'update', record, patch }, () =>
        send('put', `${path}/{id}`, { id: record.id, body }),
      ),
    remove: (record) =>
      writeOptimistically(cache, { kind, op: 'delete', record }, async () => {
        await send('delete', `${path}/{id}`, { id: record.id });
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
