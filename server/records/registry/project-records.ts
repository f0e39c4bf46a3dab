import { isClosed, PROJECT_MESSAGES, type ProjectScope } from '../../contract/projects';
import { type Sql, sql } from '../../platform/database/sql';
import { type EntityClass, tableOf } from '../../platform/database/tables';
import { conflict } from '../../platform/errors/api-error';

// For any record in a project. Statements name the projects table `p`.

/** A task's or a bug's, such as SHOP-42. */
export const codeOf = (number: Sql): Sql => sql`p.prefix || '-' || ${number}`;

/** A subquery for the id of the project that has this prefix, or once had it. */
export const projectWithPrefix = (prefix: Sql | string): Sql => sql`(
  SELECT id FROM projects WHERE prefix = ${prefix}
  UNION ALL SELECT project_id FROM former_prefixes WHERE prefix = ${prefix} LIMIT 1)`;

/** For `ProjectAccess.lock`: the project of a record that is not deleted. */
export const projectOf = (entity: EntityClass<{ project_id: string | null }>, id: string): Sql =>
  sql`SELECT project_id FROM ${tableOf(entity)} WHERE id = ${id} AND deleted_at IS NULL`;

export function unlessClosed(project: ProjectScope): ProjectScope {
  if (isClosed(project)) throw conflict(PROJECT_MESSAGES.closed);
  return project;
}
