import type { EntityManager } from 'typeorm';
import { invalid } from '../errors/api-error';
import { REQUEST_MESSAGES } from '../errors/request.messages';
import { uniqueIds } from '../utils/collections';
import { query, type Sql, sql } from './sql';

interface Reference {
  table: Sql;
  ids: readonly (string | null | undefined)[] | undefined;
  field: string;
  /** What the ids stand for, as in "There is no such tribe". */
  what: string;
}

/** Names the field at fault, which the foreign key's own error would not. */
export async function assertExist(
  manager: EntityManager,
  { table, ids, field, what }: Reference,
): Promise<void> {
  const wanted = uniqueIds(ids ?? []);
  if (wanted.length === 0) return;
  const found = await query(manager, sql`SELECT id FROM ${table} WHERE id = ANY(${wanted})`);
  if (found.length < wanted.length) throw invalid(field, REQUEST_MESSAGES.noSuchRecord({ what }));
}

/** For a filter. A record that points to a deleted one shows no link to it, so it must not match. */
export const pointsTo = (column: Sql, table: Sql, id: string): Sql =>
  sql`${column} = (SELECT id FROM ${table} WHERE id = ${id} AND deleted_at IS NULL)`;

/** Which project each of these live records is in, for `assertInProject`. */
export async function projectsOfRecords(
  manager: EntityManager,
  table: Sql,
  ids: readonly (string | null | undefined)[],
): Promise<Map<string, string>> {
  const wanted = uniqueIds(ids);
  if (wanted.length === 0) return new Map();
  const rows = await query<{ id: string; project_id: string }>(
    manager,
    sql`SELECT id, project_id FROM ${table} WHERE id = ANY(${wanted}) AND deleted_at IS NULL`.prepared(),
  );
  return new Map(rows.map(({ id, project_id }) => [id, project_id]));
}

const NOUNS = {
  week_goal_id: 'goal',
  feature_id: 'feature',
  milestone_id: 'milestone',
  release_item_id: 'release item',
};

export function assertInProject(
  projects: Map<string, string>,
  projectId: string,
  field: keyof typeof NOUNS,
  id: string | null | undefined,
): void {
  if (id && projects.get(id) !== projectId)
    throw invalid(field, `There is no such ${NOUNS[field]} in this project`);
}
