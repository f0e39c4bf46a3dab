import { editsAllGlobalDocuments } from '../../contract/documents';
import { isClient, isStaff, type Viewer } from '../../contract/people';
import { allOf, exists, sql, type Sql } from '../../platform/database/sql';
import type { VisibilityRule } from '../../records/registry/kind';
import { visibleTo } from '../projects/project-sql';

// Pieces for statements that name the documents table `d`.

export const DOCUMENTS_AND_PROJECTS = sql`documents d LEFT JOIN projects p ON p.id = d.project_id`;

/** Staff see global documents. A project's are seen with it, but by its clients only while shared. */
export const documentVisibleTo = (viewer: Viewer): Sql =>
  sql`CASE WHEN d.project_id IS NULL THEN ${isStaff(viewer) ? sql`TRUE` : sql`FALSE`}
    ELSE ${allOf(visibleTo(viewer), isClient(viewer) && sql`d.is_shared`)} END`;

const seesDocument = (viewer: Viewer, id: Sql): Sql =>
  sql`EXISTS (SELECT FROM ${DOCUMENTS_AND_PROJECTS}
    WHERE d.id = ${id} AND d.deleted_at IS NULL AND ${documentVisibleTo(viewer)})`;

/** Earlier versions may hold what was taken out before sharing, so no Client reads them. */
export const seesVersionsOf = (viewer: Viewer, id: Sql): Sql =>
  isClient(viewer) ? sql`FALSE` : seesDocument(viewer, id);

/** For the trash of global documents: the contract's `canEditGlobalDocument`, as a condition. */
export const documentRestorableBy: VisibilityRule = (viewer, id) =>
  isStaff(viewer) &&
  (editsAllGlobalDocuments(viewer) ||
    exists(sql`documents WHERE id = ${id} AND created_by = ${viewer.id}`));

/** `documentVisibleTo` by id, for someone who sees the document's project if it has one. */
export const knowsOfDocument: VisibilityRule = (viewer, id) =>
  isStaff(viewer) ||
  exists(
    sql`documents WHERE id = ${id} AND project_id IS NOT NULL AND ${allOf(isClient(viewer) && sql`is_shared`)}`,
  );
