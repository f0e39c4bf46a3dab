import type { EntityManager } from 'typeorm';
import { PROJECT_MESSAGES } from '../../contract/projects';
import type { VersionedRecord } from '../../contract/realtime';
import { type KindName, nounOf } from '../../contract/record-kinds';
import type { RecordEntity, AuthoredEntity } from '../../platform/database/record.entity';
import { bumpVersions } from '../../platform/database/rows';
import { query, type Sql, sql } from '../../platform/database/sql';
import { type EntityClass, tableOf } from '../../platform/database/tables';
import { pipelined } from '../../platform/database/transaction';
import { type ApiError, invalid } from '../../platform/errors/api-error';
import { upsertOf } from '../../platform/unit-of-work/pushes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { uniqueIds } from '../../platform/utils/collections';
import { pushInProject } from '../../records/registry/record-events';

// For records of one project that point to each other.

type Id = string | null | undefined;

/** For a filter. A record that points to a deleted one shows no link to it, so it must not match. */
export const pointsTo = (column: Sql, entity: EntityClass<AuthoredEntity>, id: string): Sql =>
  sql`${column} = (SELECT id FROM ${tableOf(entity)} WHERE id = ${id} AND deleted_at IS NULL)`;

/** The project of each of these records, by the record's id. Deleted records are left out. */
export async function projectsOfRecords(
  { manager }: Transaction,
  entity: EntityClass<AuthoredEntity & { project_id: string }>,
  ids: readonly Id[],
): Promise<Map<string, string>> {
  const wanted = uniqueIds(ids);
  if (wanted.length === 0) return new Map();
  const rows = await query<{ id: string; project_id: string }>(
    manager,
    sql`SELECT id, project_id FROM ${tableOf(entity)} WHERE id = ANY(${wanted}) AND deleted_at IS NULL`.prepared(),
  );
  return new Map(rows.map(({ id, project_id }) => [id, project_id]));
}

const KIND_OF_FIELD = {
  week_goal_id: 'goal',
  feature_id: 'feature',
  milestone_id: 'milestone',
  release_id: 'release',
  release_item_id: 'release-item',
  parent_id: 'task',
  after_id: 'task',
} as const;

export const notInProject = (field: keyof typeof KIND_OF_FIELD): ApiError =>
  invalid(field, PROJECT_MESSAGES.noSuchRecord({ noun: nounOf(KIND_OF_FIELD[field]) }));

/** `projects` comes from `projectsOfRecords`. */
export function assertInProject(
  projects: Map<string, string>,
  projectId: string,
  field: keyof typeof KIND_OF_FIELD,
  id: Id,
): void {
  if (id && projects.get(id) !== projectId) throw notInProject(field);
}

export function assertStaysInProject(kind: KindName, changes: { project_id?: Id }): void {
  if (changes.project_id !== undefined)
    throw invalid('project_id', PROJECT_MESSAGES.recordCannotMove({ noun: nounOf(kind) }));
}

interface Source {
  loadAll(
    manager: EntityManager,
    ids: string[],
  ): Promise<(VersionedRecord & { project_id: string })[]>;
}

/**
 * Makes a function for when a kind's counts have changed. It takes the counted records, and pushes those
 * that their `field` points to. It bumps their versions, or clients would ignore the pushes.
 */
export function recounter<Field extends string>(
  kind: KindName,
  entity: EntityClass<RecordEntity>,
  source: Source,
  field: Field,
) {
  return async (tx: Transaction, counted: Partial<Record<Field, Id>>[]): Promise<void> => {
    const ids = uniqueIds(counted.map((record) => record[field]));
    const [, records] = await pipelined(
      bumpVersions(tx, entity, ids),
      source.loadAll(tx.manager, ids),
    );
    for (const record of records)
      tx.push(pushInProject(record.project_id, upsertOf(kind, record, record)));
  };
}
