import type { EntityManager } from 'typeorm';
import { uniqueIds } from '../utils/collections';
import {
  deletionStamp,
  NEXT_VERSION,
  type RecordEntity,
  revisionStamp,
  type AuthoredEntity,
} from './record.entity';
import { query, sql } from './sql';
import { type EntityClass, tableOf } from './tables';
import { type Exact, type Match, update, updateEach, type Values, type Writer } from './writes';

type TimedWriter = Writer & { now: Date };

/** Other writes to the row then wait for this one. Read it only afterwards. */
export async function lockRow(
  manager: EntityManager,
  entity: EntityClass,
  id: string,
): Promise<void> {
  await query(
    manager,
    sql`SELECT FROM ${tableOf(entity)} WHERE id = ${id} FOR NO KEY UPDATE`.prepared(),
  );
}

/** Sets columns of one record, and raises its version. */
export async function updateRecord<Row extends RecordEntity, Given extends Values<Row>>(
  tx: TimedWriter,
  entity: EntityClass<Row>,
  id: string,
  changes: Exact<Given, Row>,
): Promise<void> {
  await update(
    tx,
    entity as EntityClass<RecordEntity>,
    { id },
    { ...(changes as object), ...revisionStamp(tx.now) },
  );
}

/** `updateRecord` for many, each with its own changes beside its id. */
export function updateRecords<
  Row extends RecordEntity,
  Given extends Partial<Row> & { id: string },
>(tx: TimedWriter, entity: EntityClass<Row>, rows: Exact<Given, Row>[]): Promise<void> {
  return updateEach(
    tx,
    entity as EntityClass<RecordEntity>,
    rows as { id: string }[],
    revisionStamp(tx.now),
  );
}

/** For records that show others which have changed. Gives the ids, each once. */
export async function bumpVersions(
  writer: Writer,
  entity: EntityClass<RecordEntity>,
  ids: readonly (string | null | undefined)[],
): Promise<string[]> {
  const id = uniqueIds(ids);
  if (id.length > 0)
    await update(writer, entity, { id }, { version: NEXT_VERSION }, { prepared: true });
  return id;
}

/** Marks the live records that match as deleted. Records that share a `deletion` are restored together. */
export async function softDelete<Row extends AuthoredEntity, Condition extends Match<Row>>(
  tx: TimedWriter,
  entity: EntityClass<Row>,
  where: Exact<Condition, Row>,
  deletion = deletionStamp(tx.now),
): Promise<void> {
  const live = { ...where, deleted_at: null } as Match<AuthoredEntity>;
  await update(tx, entity as EntityClass<AuthoredEntity>, live, {
    ...deletion,
    version: NEXT_VERSION,
  });
}
