import {
  type ChangeKind,
  type RecordChange,
  refreshOf,
  type VersionedRecord,
} from '@contract/realtime';
import { atom, getDefaultStore } from 'jotai';
import { ApiFailure } from '../api/client';
import type { Page } from '../api/types';
import { placeInList } from './list-placement';
import type { LiveCache } from './live-cache';
import type { LiveList } from './live-query';

const GLOW_MS = 1600;

/** A write that has not been answered. It is drawn over the cache, so dropping it rolls it back. */
export interface PendingWrite<Item extends VersionedRecord = VersionedRecord> {
  kind: ChangeKind;
  op: 'create' | 'update' | 'delete';
  /** The record as the person saw it; for a creation, a guess at the new one. */
  record: Item;
  patch?: Partial<Item>;
}

export const pendingWritesAtom = atom<PendingWrite[]>([]);
export const glowingIdsAtom = atom<string[]>([]);

const store = getDefaultStore();
let lastWrite: Promise<unknown> = Promise.resolve();

/** Shows the write at once, and sends it after earlier ones, on whose results it may build. */
export async function writeOptimistically<Item extends VersionedRecord>(
  cache: LiveCache,
  write: PendingWrite<Item>,
  send: () => Promise<Item>,
): Promise<Item> {
  const { kind, op, record } = write;
  const generation = cache.generation;
  const keep = (data: VersionedRecord, isDeleted = false): void => {
    const was = op === 'update' ? record : undefined;
    cache.apply({ kind, id: data.id, op: isDeleted ? 'delete' : 'upsert', data, was });
    // A read since then may have seen a newer version than this answer, which no push will repeat.
    if (cache.generation !== generation) cache.apply(refreshOf(kind, data.id));
  };

  store.set(pendingWritesAtom, (writes) => [...writes, write]);
  const answer = lastWrite.then(send);
  lastWrite = answer.catch(() => undefined);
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

/** Makes another person's change glow where it lands. */
export function glowIfTheirs({ id, was }: RecordChange): void {
  const isOwn = store.get(pendingWritesAtom).some(({ record }) => record.id === id);
  const isKnockOn = was !== undefined && Object.keys(was).length === 0;
  if (isOwn || isKnockOn) return;
  store.set(glowingIdsAtom, (ids) => [...ids, id]);
  setTimeout(() => store.set(glowingIdsAtom, (ids) => ids.slice(1)), GLOW_MS);
}
