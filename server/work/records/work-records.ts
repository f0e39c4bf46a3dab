import type { EntityManager } from 'typeorm';
import type { DrawerKind } from '../../contract/pages';
import { isClient, type Viewer } from '../../contract/people';
import { allOf, isAmong, query, type Sql, sql } from '../../platform/database/sql';
import { conflict, notFound } from '../../platform/http/api-error';
import { codeOf, visibleTo } from '../projects/project-sql';

export type WorkKind = DrawerKind | 'project' | 'release';

/** What any record in a project has, for the things that can be attached to one. */
export interface WorkRecord {
  kind: WorkKind;
  id: string;
  project_id: string;
  name: string;
  prefix_code: string | null;
  /** Who made it, and who works on it. */
  follower_ids: (string | null)[];
}

/** For a FROM clause: the live record with this id as `w`, and its project as `p`. */
export function recordWithId(id: string | Sql): Sql {
  const isIt = sql`id = ${id} AND deleted_at IS NULL`;
  return sql`(
    SELECT 'task' AS kind, id, project_id, name, number, TRUE AS is_for_clients,
      created_by || ARRAY(SELECT member_id FROM task_assignees WHERE task_id = tasks.id) AS follower_ids
    FROM tasks WHERE ${isIt}
    UNION ALL SELECT 'bug', id, project_id, title, number, TRUE, ARRAY[created_by, member_id]
    FROM bugs WHERE ${isIt}
    UNION ALL SELECT 'goal', id, project_id, name, NULL, TRUE, ARRAY[created_by]
    FROM week_goals WHERE ${isIt}
    UNION ALL SELECT 'blocker', id, project_id, name, NULL, TRUE, ARRAY[created_by]
    FROM blockers WHERE ${isIt}
    UNION ALL SELECT 'release', id, project_id, name, NULL, TRUE, ARRAY[created_by]
    FROM releases WHERE ${isIt}
    UNION ALL SELECT 'release-item', id, project_id, content, NULL, TRUE, ARRAY[created_by]
    FROM release_items WHERE ${isIt}
    UNION ALL SELECT 'document', id, project_id, title, NULL, is_shared, ARRAY[created_by]
    FROM documents WHERE ${isIt}
    UNION ALL SELECT 'project', id, id, name, NULL, TRUE, ARRAY[created_by, project_manager_id]
    FROM projects WHERE ${isIt}
    UNION ALL SELECT 'deliverable', d.id, t.project_id, t.name, NULL, d.status <> 'SUBMITTED', ARRAY[d.submitted_by]
    FROM deliverables d JOIN tasks t ON t.id = d.task_id WHERE d.id = ${id} AND t.deleted_at IS NULL
  ) AS w JOIN projects p ON p.id = w.project_id`;
}

export const recordVisibleTo = (viewer: Viewer): Sql =>
  allOf(visibleTo(viewer), isClient(viewer) && sql`w.is_for_clients`);

export async function findRecord(
  manager: EntityManager,
  viewer: Viewer,
  id: string,
): Promise<WorkRecord> {
  const [record] = await query<WorkRecord>(
    manager,
    sql`SELECT w.kind, w.id, w.project_id, w.name, ${codeOf(sql`w.number`)} AS prefix_code, w.follower_ids
      FROM ${recordWithId(id)} WHERE ${recordVisibleTo(viewer)}`.prepared(),
  );
  if (!record) throw notFound('Record');
  return record;
}

/** Comments, files, search and history find a record by its id alone, so a chosen id must never have been another's. */
export async function assertUnusedIds(manager: EntityManager, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const taken = await query(
    manager,
    sql`SELECT FROM (
        SELECT id FROM bugs UNION ALL SELECT id FROM week_goals UNION ALL SELECT id FROM blockers
        UNION ALL SELECT id FROM deliverables UNION ALL SELECT id FROM projects
        UNION ALL SELECT id FROM releases UNION ALL SELECT id FROM release_items
        UNION ALL SELECT id FROM documents
        UNION ALL SELECT id FROM tasks UNION ALL SELECT id FROM comments UNION ALL SELECT id FROM members
        UNION ALL SELECT entity_id FROM activity_logs
      ) AS records WHERE ${isAmong(sql`id`, ids)}`.prepared(),
  );
  if (taken.length > 0) throw conflict('This id is taken', 'id');
}
