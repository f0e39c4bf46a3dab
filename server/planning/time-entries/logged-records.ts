import type { EntityManager } from 'typeorm';
import { msg } from '../../contract/messages';
import { PROJECT_MESSAGES } from '../../contract/projects';
import { queryValue, Sql, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors/api-error';
import { codeOf } from '../../records/registry/project-records';
import type { LoggedRecord } from './time-entry.entity';

/** As JSON, if the task or the bug is still in the project `p`. */
export const recordInProject = (id: Sql): Sql => sql`(
  SELECT jsonb_build_object('kind', kind, 'prefix_code', ${codeOf(sql`number`)}, 'name', name) FROM (
    SELECT 'task' AS kind, number, name, project_id, deleted_at FROM tasks WHERE id = ${id}
    UNION ALL SELECT 'bug', number, title, project_id, deleted_at FROM bugs WHERE id = ${id}) AS work
  WHERE work.project_id = p.id AND work.deleted_at IS NULL LIMIT 1)`;

/** A `WorkedRecord` as JSON, for a table that has `record_id` and `logged_record`. */
export const workedRecordOf = (table: Sql): Sql => sql`(
  SELECT coalesce(live, ${table}.logged_record) || jsonb_build_object('id', ${table}.record_id, 'is_gone', live IS NULL)
  FROM (SELECT ${recordInProject(sql`${table}.record_id`)} AS live OFFSET 0) AS found)`;

export async function loadLoggedRecord(
  manager: EntityManager,
  projectId: string,
  id: string | null | undefined,
): Promise<LoggedRecord | null> {
  if (!id) return null;
  const statement = sql`SELECT ${recordInProject(sql`${id}::uuid`)} FROM projects p WHERE p.id = ${projectId}`;
  const record = await queryValue<LoggedRecord | null>(manager, statement.prepared());
  if (!record)
    throw invalid('record_id', PROJECT_MESSAGES.noSuchRecord({ noun: msg('task or bug') }));
  return record;
}
