import { atom, getDefaultStore } from 'jotai';
import type { ChangeKind, RecordChange, VersionedRecord } from '@contract/realtime';
import { ApiFailure } from '../api/client';
import type { Page } from '../api/types';
import { holdPressedButton } from '../dom/double-click-guard';
import { placeInList } from './list-placement';
import type { LiveCache } from './live-cache';
import type { LiveList } from './live-query';

/** A write without a response yet. It is overlaid on the cache, so removing it rolls it back. */
export interface PendingWrite<Item extends VersionedRecord = VersionedRecord> {
  kind: ChangeKind;
  op: 'create' | 'update' | 'delete';
  /** The record as the user saw it; for a creation, a guess at the new one. */
  record: Item;
  patch?: Partial<Item>;
  idempotencyKey?: string;
}

export const pendingWritesAtom = atom<PendingWrite[]>([]);

const store = getDefaultStore();
/** The answer that each pending write waits for. */
const answers = new WeakMap<PendingWrite, Promise<unknown>>();

const isPlacing = ({ op, patch }: PendingWrite): boolean =>
  op === 'create' || (!!patch && 'position' in patch);

const mentions = ({ record, patch }: PendingWrite, { record: other }: PendingWrite): boolean =>
  [record, patch ?? {}].some((fields) => Object.values(fields).includes(other.id));

/** They are to one record, to one and its parent or goal, or both decide the order of a list. */
const buildsOn = (write: PendingWrite, earlier: PendingWrite): boolean =>
  mentions(write, earlier) ||
  mentions(earlier, write) ||
  (write.kind === earlier.kind && isPlacing(write) && isPlacing(earlier));

/** Shows the writes at once, and sends their one request after those that it builds on. */
async function writeAll<Item extends VersionedRecord>(
  cache: LiveCache,
  writes: PendingWrite<Item>[],
  send: () => Promise<Item[]>,
): Promise<Item[]> {
  const keepAnswers = cache.expectAnswer(writes[0]?.idempotencyKey);
  const changeOf = ({ kind, op, record }: PendingWrite<Item>, data: Item): RecordChange => ({
    kind,
    id: data.id,
    op: 'upsert',
    data,
    was: op === 'update' ? record : undefined,
  });
  const earlier = store
    .get(pendingWritesAtom)
    .filter((each) => writes.some((write) => buildsOn(write, each)));
  const answer = Promise.allSettled(earlier.flatMap((each) => answers.get(each) ?? [])).then(send);
  for (const write of writes) answers.set(write, answer);
  store.set(pendingWritesAtom, (pending) => [...pending, ...writes]);
  holdPressedButton(answer);
  try {
    const saved = await answer;
    keepAnswers(
      writes.map((write, index) => {
        const data = saved[index] ?? write.record;
        if (write.op !== 'delete') return changeOf(write, data);
        return { ...changeOf(write, { ...data, version: data.version + 1 }), op: 'delete' };
      }),
    );
    return saved;
  } catch (error) {
    const current = error instanceof ApiFailure ? (error.current as Item | undefined) : undefined;
    const refused = writes.find(({ record }) => record.id === current?.id);
    if (current && refused) keepAnswers([changeOf(refused, current)]);
    throw error;
  } finally {
    store.set(pendingWritesAtom, (pending) =>
      pending.filter((each) => answers.get(each) !== answer),
    );
  }
}

export async function writeOptimistically<Item extends VersionedRecord>(
  cache: LiveCache,
  write: PendingWrite<Item>,
  send: () => Promise<Item>,
): Promise<Item> {
  const [saved = write.record] = await writeAll(cache, [write], async () => [await send()]);
  return saved;
}

/** A bulk write, whose one request returns all records in order. */
export function writeTogether<Item extends VersionedRecord>(
  cache: LiveCache,
  common: Pick<PendingWrite, 'kind' | 'op'>,
  edits: { record: Item; patch?: Partial<NoInfer<Item>> }[],
  send: () => Promise<Item[]>,
): Promise<Item[]> {
  if (edits.length === 0) return Promise.resolve([]);
  return writeAll(
    cache,
    edits.map((edit) => ({ ...common, ...edit })),
    send,
  );
}

/** For creations that are shown only once the server has made them. */
export async function createRecords<Items extends VersionedRecord[]>(
  cache: LiveCache,
  { kind, idempotencyKey }: { kind: ChangeKind; idempotencyKey: string },
  send: () => Promise<Items>,
): Promise<Items> {
  const keepAnswers = cache.expectAnswer(idempotencyKey);
  const records = await send();
  keepAnswers(records.map((data) => ({ kind, id: data.id, op: 'upsert', data })));
  return records;
}

export function recordWithPending<Item extends VersionedRecord>(
  record: Item,
  writes: PendingWrite[],
): Item {
  return writes
    .filter((write) => write.record.id === record.id && write.patch)
    .reduce<Item>((shown, write) => ({ ...shown, ...write.patch }), record);
}

export function listWithPending<Item extends VersionedRecord>(
  page: Page<Item>,
  { kind, rules }: LiveList<Item>,
  writes: PendingWrite[],
): Page<Item> {
  return writes
    .filter((write) => write.kind === kind)
    .reduce((shown, { op, record, patch }) => {
      const held = shown.data.find(({ id }) => id === record.id);
      if (held && op === 'create') return shown;
      const data = { ...(held ?? record), ...patch, version: (held ?? record).version + 1 };
      const was = op === 'update' ? record : undefined;
      const change: RecordChange = {
        kind,
        id: record.id,
        op: op === 'delete' ? 'delete' : 'upsert',
        data,
        was,
      };
      return placeInList(shown, change, rules).data;
    }, page);
}
