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
let lastWrite: Promise<unknown> = Promise.resolve();

/** Shows the write at once, and sends it after earlier ones, on whose results it may build. */
export async function writeOptimistically<Item extends VersionedRecord>(
  cache: LiveCache,
  write: PendingWrite<Item>,
  send: () => Promise<Item>,
): Promise<Item> {
  const { kind, op, record } = write;
  const keepAnswers = cache.expectAnswer(write.idempotencyKey);
  const keep = (data: VersionedRecord, isDeleted = false): void => {
    const was = op === 'update' ? record : undefined;
    keepAnswers([{ kind, id: data.id, op: isDeleted ? 'delete' : 'upsert', data, was }]);
  };

  store.set(pendingWritesAtom, (writes) => [...writes, write]);
  const answer = lastWrite.then(send);
  lastWrite = answer.catch(() => undefined);
  // The request may be queued behind earlier writes.
  holdPressedButton(answer);
  try {
    const saved = await answer;
    keep(op === 'delete' ? { ...saved, version: saved.version + 1 } : saved, op === 'delete');
    return saved;
  } catch (error) {
    if (error instanceof ApiFailure && error.current) keep(error.current as unknown as Item);
    throw error;
  } finally {
    store.set(pendingWritesAtom, (writes) => writes.filter((each) => each !== write));
  }
}

/** A bulk write: one request, sent when the first record's write is due, returns all records in order. */
export function writeTogether<Item extends VersionedRecord>(
  cache: LiveCache,
  common: Pick<PendingWrite, 'kind' | 'op'>,
  edits: { record: Item; patch?: Partial<NoInfer<Item>> }[],
  send: () => Promise<Item[]>,
): Promise<Item[]> {
  let request: Promise<Item[]> | undefined;
  return Promise.all(
    edits.map(({ record, patch }, index) =>
      writeOptimistically(
        cache,
        { ...common, record, patch },
        async () => (await (request ??= send()))[index] ?? record,
      ),
    ),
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
