import type { EntityManager } from 'typeorm';
import { isClient, isStaff, type Viewer } from '../../contract/people';
import { seesGoalLogWithId, seesGoalWithId } from '../../performance/goals/goal-sql';
import { isAmong, query, type Sql, sql } from '../../platform/database/sql';
import { EARLIER_DESCRIPTIONS } from '../../platform/storage/file-links';
import { seesCertificateOf } from '../../time-off/time-requests/time-request.presenter';
import { seesPayment } from '../../finance/payment-requests/payment.presenter';
import { seesDocument, seesVersionsOf } from '../../work/documents/document-sql';
import { hasPerson, visibleTo } from '../../work/projects/project-sql';
import { recordVisibleTo, recordWithId } from '../../work/records/work-records';
import { commentOpenTo } from '../comments/comment-sql';
import type { StoredFile } from './file.entity';

export interface UploadedFile extends StoredFile {
  uploader_id: string;
}

const FILE_COLUMNS = sql`f.id, f.uploader_id, f.name, f.content_type, f.size`;

/** Staff have the directory. Others know the people who are in their projects, or have acted there. */
function knows(viewer: Viewer, memberId: Sql): Sql {
  if (isStaff(viewer)) return sql`TRUE`;
  return sql`${memberId} = ${viewer.id} OR EXISTS (
    SELECT FROM projects p WHERE ${visibleTo(viewer)} AND (
      ${hasPerson(memberId)}
      OR EXISTS (SELECT FROM activity_logs WHERE invoker_id = ${memberId} AND project_id = p.id)))`;
}

const seesAnOwner = (viewer: Viewer): Sql => sql`EXISTS (
  SELECT FROM file_links l LEFT JOIN comments c ON l.owner_kind = 'comment' AND c.id = l.owner_id
  WHERE l.file_id = f.id AND CASE
    WHEN l.field = ${EARLIER_DESCRIPTIONS} AND ${isClient(viewer)} THEN FALSE
    WHEN l.owner_kind = 'member' THEN ${knows(viewer, sql`l.owner_id`)}
    WHEN l.owner_kind = 'management-goal' THEN ${seesGoalWithId(viewer, sql`l.owner_id`)}
    WHEN l.owner_kind = 'goal-log' THEN ${seesGoalLogWithId(viewer, sql`l.owner_id`)}
    WHEN l.owner_kind = 'payment' THEN ${seesPayment(viewer, sql`l.owner_id`)}
    WHEN l.owner_kind = 'time-request' THEN ${seesCertificateOf(viewer, sql`l.owner_id`)}
    WHEN l.owner_kind = 'document' THEN ${seesDocument(viewer, sql`l.owner_id`)}
    WHEN l.owner_kind = 'document-version' THEN ${seesVersionsOf(viewer, sql`l.owner_id`)}
    WHEN c.id IS NOT NULL AND NOT (${commentOpenTo(viewer)}) THEN FALSE
    ELSE EXISTS (
      SELECT FROM ${recordWithId(sql`coalesce(c.entity_id, l.owner_id)`)} WHERE ${recordVisibleTo(viewer)})
  END)`;

/** A file is its uploader's alone until a record links it. Then it is as visible as that record. */
export function readableFiles(
  manager: EntityManager,
  viewer: Viewer,
  ids: string[],
): Promise<UploadedFile[]> {
  return query<UploadedFile>(
    manager,
    sql`SELECT ${FILE_COLUMNS} FROM files f
      WHERE ${isAmong(sql`f.id`, ids)} AND f.size IS NOT NULL AND CASE
        WHEN EXISTS (SELECT FROM file_links WHERE file_id = f.id) THEN ${seesAnOwner(viewer)}
        ELSE f.uploader_id = ${viewer.id}
      END`.prepared(),
  );
}

export interface FormerFile extends UploadedFile {
  owner_id: string;
  owner_kind: string;
}

/** Each of these files, once for each record that has let go of it. */
export function formerFiles(manager: EntityManager, ids: string[]): Promise<FormerFile[]> {
  return query<FormerFile>(
    manager,
    sql`SELECT ${FILE_COLUMNS}, l.owner_id, l.owner_kind
      FROM files f JOIN former_file_links l ON l.file_id = f.id
      WHERE ${isAmong(sql`f.id`, ids)} AND f.size IS NOT NULL`.prepared(),
  );
}
