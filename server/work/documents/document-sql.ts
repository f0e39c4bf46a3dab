import { isClient, isStaff, type Viewer } from '../../contract/people';
import { allOf, sql, type Sql } from '../../platform/database/sql';
import { visibleTo } from '../projects/project-sql';

// Pieces for statements that name the documents table `d`.

export const DOCUMENTS_AND_PROJECTS = sql`documents d LEFT JOIN projects p ON p.id = d.project_id`;

/** Staff see global documents. A project's are seen with it, but by its clients only while shared. */
export const documentVisibleTo = (viewer: Viewer): Sql =>
  sql`CASE WHEN d.project_id IS NULL THEN ${isStaff(viewer) ? sql`TRUE` : sql`FALSE`}
    ELSE ${allOf(visibleTo(viewer), isClient(viewer) && sql`d.is_shared`)} END`;

export const seesDocument = (viewer: Viewer, id: Sql): Sql =>
  sql`EXISTS (SELECT FROM ${DOCUMENTS_AND_PROJECTS}
    WHERE d.id = ${id} AND d.deleted_at IS NULL AND ${documentVisibleTo(viewer)})`;

/** Earlier versions may hold what was taken out before sharing, so no Client reads them. */
export const seesVersionsOf = (viewer: Viewer, id: Sql): Sql =>
  isClient(viewer) ? sql`FALSE` : seesDocument(viewer, id);
