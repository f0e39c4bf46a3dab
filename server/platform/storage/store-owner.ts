// A restored copy knows its original's files by the same ids. On one store, each would erase the files
// that it no longer needs and the other still does. So a store names the one studio that may erase.
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { isUUID } from 'class-validator';
import type { EntityManager } from 'typeorm';
import { queryOne, sql } from '../database/sql';
import { StudioIdentity } from '../database/studio-identity';
import { type FileStorage, isMissingFile } from './file-storage';

export const OWNER_KEY = 'weekline-owner';
/** Stands in for the owner while a restore fills an empty store, so that a failed one can be run again. */
const RESTORING = 'restoring';
const IDS_PER_QUERY = 1000;

export class ForeignStoreError extends Error {}

async function ownerOf(storage: FileStorage): Promise<string | undefined> {
  await storage.prepare();
  try {
    return await text(await storage.read(OWNER_KEY));
  } catch (error) {
    if (isMissingFile(error)) return undefined;
    throw error;
  }
}

const setOwner = (storage: FileStorage, owner: string): Promise<void> =>
  storage.write(OWNER_KEY, Readable.from([Buffer.from(owner)]));

/** In batches. A bucket may also hold objects that are not Weekline's. */
async function* fileIdsIn(storage: FileStorage): AsyncGenerator<string[]> {
  const ids: string[] = [];
  for await (const key of storage.keys()) {
    if (isUUID(key)) ids.push(key);
    if (ids.length === IDS_PER_QUERY) yield ids.splice(0);
  }
  if (ids.length > 0) yield ids;
}

async function holdsUnknownFiles(manager: EntityManager, storage: FileStorage): Promise<boolean> {
  for await (const ids of fileIdsIn(storage)) {
    const { count } = await queryOne<{ count: number }>(
      manager,
      sql`SELECT count(*) FROM files WHERE id = ANY(${ids})`,
    );
    if (count < ids.length) return true;
  }
  return false;
}

export async function takeOverStore(manager: EntityManager, storage: FileStorage): Promise<void> {
  await setOwner(storage, (await StudioIdentity.load(manager)).id);
}

/** A store without an owner becomes this studio's, if this studio knows every file in it. */
export async function assertOwnsStore(manager: EntityManager, storage: FileStorage): Promise<void> {
  const { id } = await StudioIdentity.load(manager);
  const owner = await ownerOf(storage);
  if (owner === id) return;
  const isUnowned = owner === undefined || owner === RESTORING;
  if (isUnowned && !(await holdsUnknownFiles(manager, storage))) return setOwner(storage, id);
  throw new ForeignStoreError(
    'The file store belongs to another studio, or to another copy of this one, so unused files are not removed. ' +
      'Give this studio a store of its own or, if the other is gone for good, run "weekline take-over-files".',
  );
}

export async function reserveStoreForRestore(storage: FileStorage): Promise<void> {
  const owner = await ownerOf(storage);
  if (owner === RESTORING) return;
  if (owner === undefined && (await isEmpty(storage))) return setOwner(storage, RESTORING);
  throw new ForeignStoreError(
    'The file store at S3_URL belongs to another studio, or to the one that was backed up. ' +
      'Restore into a new bucket or folder or, if that studio is gone for good, add --take-over-files.',
  );
}

async function isEmpty(storage: FileStorage): Promise<boolean> {
  for await (const ids of fileIdsIn(storage)) return ids.length === 0;
  return true;
}
