// A restored copy knows its original's files by the same ids. On one store, each would erase the files
// that it no longer needs and the other still does. So a store names the one studio that may erase.
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { isUUID } from 'class-validator';
import type { EntityManager } from 'typeorm';
import { takeAdvisoryLock } from '../database/advisory-locks';
import { queryValue, sql } from '../database/sql';
import { advanceMark, isBehind } from '../identity/marks';
import { StudioIdentity } from '../identity/studio-identity';
import { isSendingPaused } from '../outbound/sending-pause';
import { type FileStorage, isMissingFile } from './file-storage';

export const OWNER_KEY = 'weekline-owner';
/** Stands in for the owner while a restore fills an empty store, so that a failed one can be run again. */
const RESTORING = 'restoring';
const IDS_PER_QUERY = 1000;

export class ForeignStoreError extends Error {}

interface Owner {
  id: string;
  mark: number;
}

export async function ownerOf(storage: FileStorage): Promise<Owner | undefined> {
  await storage.prepare();
  try {
    const [id = '', mark] = (await text(await storage.read(OWNER_KEY))).split(' ');
    return { id, mark: Number(mark) || 0 };
  } catch (error) {
    if (isMissingFile(error)) return undefined;
    throw error;
  }
}

const setOwner = (storage: FileStorage, { id, mark }: Owner): Promise<void> =>
  storage.write(OWNER_KEY, Readable.from([Buffer.from(`${id} ${mark}`)]));

/** In batches. A bucket may also hold objects that are not Weekline's. */
async function* fileIdsIn(storage: FileStorage): AsyncGenerator<string[]> {
  const ids: string[] = [];
  for await (const key of storage.keys()) {
    if (isUUID(key)) ids.push(key);
    if (ids.length === IDS_PER_QUERY) yield ids.splice(0);
  }
  if (ids.length > 0) yield ids;
}

/** How many files the store holds, and how many of them the studio has a row for. */
async function countFiles(
  manager: EntityManager,
  storage: FileStorage,
): Promise<{ stored: number; known: number }> {
  const counts = { stored: 0, known: 0 };
  for await (const ids of fileIdsIn(storage)) {
    const statement = sql`SELECT count(*) FROM files WHERE id = ANY(${ids})`;
    counts.stored += ids.length;
    counts.known += await queryValue<number>(manager, statement);
  }
  return counts;
}

/** A paused studio is a copy, and the store may be that of an original which runs an older version. */
async function mayClaim(manager: EntityManager, storage: FileStorage): Promise<boolean> {
  const { stored, known } = await countFiles(manager, storage);
  return stored === 0 || (known === stored && !(await isSendingPaused(manager)));
}

/** Also passes for a store without an owner, if this studio may claim it. */
export async function assertOwnsStore(manager: EntityManager, storage: FileStorage): Promise<void> {
  const { id } = await StudioIdentity.load(manager);
  const owner = await ownerOf(storage);
  const isOwn =
    !owner || owner.id === RESTORING
      ? await mayClaim(manager, storage)
      : owner.id === id && !(await isBehind(manager, 'store', owner.mark));
  if (isOwn) return;
  throw new ForeignStoreError(
    'The file store belongs to another studio or to another copy of this one, or holds files of one, so unused files are not removed. ' +
      'Give this studio a store of its own or, if the other is gone for good, run "weekline take-over-files".',
  );
}

/** Call it outside a transaction. */
export async function becomeOwner(manager: EntityManager, storage: FileStorage): Promise<void> {
  const { id } = await StudioIdentity.load(manager);
  const mark = await advanceMark(manager, 'store');
  await manager.transaction(async (locking) => {
    // Every process renews it, and a folder takes one writer of a key at a time.
    await takeAdvisoryLock(locking, 'storeOwner');
    await setOwner(storage, { id, mark });
  });
}

export async function renewOwnership(manager: EntityManager, storage: FileStorage): Promise<void> {
  await assertOwnsStore(manager, storage);
  await becomeOwner(manager, storage);
}

export async function takeOverStore(manager: EntityManager, storage: FileStorage): Promise<void> {
  await storage.prepare();
  const { stored, known } = await countFiles(manager, storage);
  if (stored > 0 && known === 0)
    throw new ForeignStoreError(
      'This studio knows none of its files. Check DATABASE_URL and S3_URL.',
    );
  await becomeOwner(manager, storage);
}

export async function reserveStoreForRestore(storage: FileStorage): Promise<void> {
  const owner = await ownerOf(storage);
  if (owner?.id === RESTORING) return;
  if (!owner && (await isEmpty(storage))) return setOwner(storage, { id: RESTORING, mark: 0 });
  throw new ForeignStoreError(
    'The file store at S3_URL belongs to another studio, or to the one that was backed up. ' +
      'Restore into a new bucket or folder or, if that studio is gone for good, add --take-over-files.',
  );
}

async function isEmpty(storage: FileStorage): Promise<boolean> {
  for await (const ids of fileIdsIn(storage)) return ids.length === 0;
  return true;
}
