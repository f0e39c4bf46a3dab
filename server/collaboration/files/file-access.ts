import type { EntityManager } from 'typeorm';
import { isStaff, type Viewer } from '../../contract/people';
import { query, type Sql, sql } from '../../platform/database/sql';
import { seesPayment } from '../../requests/payment-requests/payment.presenter';
import { hasWorker, STAKEHOLDERS, visibleTo } from '../../work/projects/project-sql';
import { recordVisibleTo, recordWithId } from '../../work/records/work-records';
import { commentOpenTo } from '../comments/comment-sql';
import type { StoredFile } from './file.entity';

/** Staff have the directory. Others know the people who are in their projects, or have acted there. */
function knows(viewer: Viewer, memberId: Sql): Sql {
  if (isStaff(viewer)) return sql`TRUE`;
  return sql`${memberId} = ${viewer.id} OR EXISTS (
    SELECT FROM projects p WHERE ${visibleTo(viewer)} AND (
      ${hasWorker(memberId)}
      OR EXISTS (SELECT FROM ${STAKEHOLDERS} AND m.id = ${memberId})
      OR EXISTS (SELECT FROM activity_logs WHERE invoker_id = ${memberId} AND project_id = p.id)))`;
}

const seesAnOwner = (viewer: Viewer): Sql => sql`EXISTS (
  SELECT FROM file_links l LEFT JOIN comments c ON l.owner_kind = 'comment' AND c.id = l.owner_id
  WHERE l.file_id = f.id AND CASE
    WHEN l.owner_kind = 'member' THEN ${knows(viewer, sql`l.owner_id`)}
    WHEN l.owner_kind = 'payment' THEN ${seesPayment(viewer, sql`l.owner_id`)}
    WHEN c.id IS NOT NULL AND NOT (${commentOpenTo(viewer)}) THEN FALSE
    ELSE EXISTS (
      SELECT FROM ${recordWithId(sql`coalesce(c.entity_id, l.owner_id)`)} WHERE ${recordVisibleTo(viewer)})
  END)`;

/** A file is its uploader's alone until a record links it. Then it is as visible as that record. */
export function readableFiles(
  manager: EntityManager,
  viewer: Viewer,
  ids: string[],
): Promise<StoredFile[]> {
  return query<StoredFile>(
    manager,
    sql`SELECT f.id, f.name, f.content_type, f.size FROM files f
      WHERE f.id = ANY(${ids}) AND f.size IS NOT NULL AND CASE
        WHEN EXISTS (SELECT FROM file_links WHERE file_id = f.id) THEN ${seesAnOwner(viewer)}
        ELSE f.uploader_id = ${viewer.id}
      END`.prepared(),
  );
}
