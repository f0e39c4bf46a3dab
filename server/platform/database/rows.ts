import type { EntityManager } from 'typeorm';
import { uniqueIds } from '../records';
import { deletionStamp } from './record.entity';
import { isAmong, query, type Sql, sql } from './sql';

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
