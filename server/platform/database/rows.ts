import type { EntityManager } from 'typeorm';
import { uniqueIds } from '../utils/collections';
import {
  deletionStamp,
  NEXT_VERSION,
  type RecordEntity,
  revisionStamp,
  type WorkEntity,
} from './record.entity';
import { isAmong, query, type Sql, sql } from './sql';
import type { EntityClass } from './tables';
import { type Exact, update, updateEach, type Values, type Where, type Writer } from './writes';

interface Writing {
  manager: EntityManager;
  now: Date;
}

/** Writes to the row then run in turn. Read it only afterwards. */
export async function lockRow(manager: EntityManager, table: Sql, id: string): Promise<void> {
  await query(manager, sql`SELECT FROM ${table} WHERE id = ${id} FOR NO KEY UPDATE`.prepared());
}

/** Sets other columns on each row, in one statement. Whatever is not among `editable` is ignored. */
export async function reviseRows(
  { manager, now }: Writing,
  table: Sql,
  editable: Sql,
  rows: { id: string; columns: object }[],
): Promise<void> {
  if (rows.length === 0) return;
  await query(
    manager,
    sql`UPDATE ${table} SET
        (${editable}) = (SELECT ${editable} FROM jsonb_populate_record(${table}, edit.columns)),
        version = version + 1, updated_at = ${now}
      FROM jsonb_to_recordset(${JSON.stringify(rows)}) AS edit (id uuid, columns jsonb)
      WHERE ${table}.id = edit.id`,
  );
}

/** For records that show others which have changed. Gives the ids that it raised, each once. */
export async function raiseVersions(
  { manager }: Writing,
  table: Sql,
  ids: readonly (string | null | undefined)[],
): Promise<string[]> {
  const raised = uniqueIds(ids);
  if (raised.length === 0) return raised;
  await query(
    manager,
    sql`UPDATE ${table} SET version = version + 1 WHERE ${isAmong(sql`id`, raised)}`.prepared(),
  );
  return raised;
}

/** Softly, as one deletion. */
export async function removeRows(
  { manager, now }: Writing,
  table: Sql,
  ids: string[],
): Promise<void> {
  const { deleted_at, deletion_id } = deletionStamp(now);
  await query(
    manager,
    sql`UPDATE ${table} SET deleted_at = ${deleted_at}, deletion_id = ${deletion_id}, version = version + 1
      WHERE id = ANY(${ids})`,
  );
}

/** Sets columns of one record, and raises its version. */
export async function updateRecord<Row extends RecordEntity, Given extends Values<Row>>(
  work: Writing,
  entity: EntityClass<Row>,
  id: string,
  changes: Exact<Given, Row>,
): Promise<void> {
  await update(
    work,
    entity as EntityClass<RecordEntity>,
    { id },
    { ...(changes as object), ...revisionStamp(work.now) },
  );
}

/** `updateRecord` for many, each with its own changes beside its id. */
export function updateRecords<
  Row extends RecordEntity,
  Given extends Partial<Row> & { id: string },
>(work: Writing, entity: EntityClass<Row>, rows: Exact<Given, Row>[]): Promise<void> {
  return updateEach(
    work,
    entity as EntityClass<RecordEntity>,
    rows as { id: string }[],
    revisionStamp(work.now),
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
export async function softDelete<Row extends WorkEntity>(
  work: Writing,
  entity: EntityClass<Row>,
  where: NoInfer<Exclude<Where<Row>, Sql>>,
  deletion = deletionStamp(work.now),
): Promise<void> {
  const live = { ...where, deleted_at: null } as Where<WorkEntity>;
  await update(work, entity as EntityClass<WorkEntity>, live, {
    ...deletion,
    version: NEXT_VERSION,
  });
}
