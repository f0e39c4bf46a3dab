import { msg } from '../../contract/messages';
import { personWithId } from '../../platform/access/person';
import { RichRecordSource } from '../../platform/database/rich-record-source';
import { type Sql, sql } from '../../platform/database/sql';
import { ATTACHMENT_JSON } from '../../records/files/attachment';
import { DOCUMENTS_AND_PROJECTS } from './document.policy';
import type { DocumentVersion, StudioDocument } from './documents.dto';

/** An upload's url ends in its id. */
const fileAt = (url: Sql): Sql =>
  sql`(SELECT ${ATTACHMENT_JSON} FROM files f WHERE f.id = CASE WHEN d.type = 'FILE' THEN right(${url}, 36)::uuid END)`;

export const DOCUMENTS = new RichRecordSource<StudioDocument, 'content'>({
  what: msg('Document'),
  id: sql`d.id`,
  columns: sql`d.id, d.version, d.created_at, d.updated_at, d.created_by, d.project_id, d.type, d.title,
    d.url, d.is_pinned, d.is_shared, d.revision, d.edited_at, ${fileAt(sql`d.url`)} AS file,
    ${personWithId(sql`d.edited_by`)} AS edited_by,
    ${personWithId(sql`d.created_by`)} AS created_by_info`,
  text: { field: 'content', column: sql`d.content` },
  from: DOCUMENTS_AND_PROJECTS,
  exists: sql`d.deleted_at IS NULL`,
});

export const DOCUMENT_VERSIONS = new RichRecordSource<DocumentVersion, 'content'>({
  what: msg('Version'),
  id: sql`v.id`,
  columns: sql`v.id, v.document_id, v.revision, v.title, v.url, v.restored_from, v.created_at,
    ${fileAt(sql`v.url`)} AS file, ${personWithId(sql`v.created_by`)} AS created_by`,
  text: { field: 'content', column: sql`v.content` },
  from: sql`document_versions v JOIN documents d ON d.id = v.document_id`,
  exists: sql`d.deleted_at IS NULL`,
});
