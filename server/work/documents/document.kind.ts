import { editsAllGlobalDocuments } from '../../contract/documents';
import { defineMessages } from '../../contract/messages';
import { documentPath } from '../../contract/pages';
import { isClient, isStaff, type Viewer } from '../../contract/people';
import type { WorkEntity } from '../../platform/database/record.entity';
import { exists, type Rule, sql, type Sql } from '../../platform/database/sql';
import type { Where } from '../../platform/database/writes';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import {
  Kind,
  type RecordKind,
  type RecordRef,
  type TrashRules,
  type VisibilityRule,
} from '../../records/registry/kind';
import { undelete } from '../../records/trash/restoring';
import { seesVersionsOf } from './document-sql';
import { DocumentEntity } from './document.entity';
import { documentEvent } from './document.events';
import { DOCUMENTS } from './document.presenter';

async function restore(work: Work, where: Where<WorkEntity>): Promise<void> {
  const ids = await undelete(work, DocumentEntity, where);
  for (const after of await DOCUMENTS.loadAll(work.manager, ids))
    work.emit(documentEvent('document.restored', { after }));
}

const restorableBy: VisibilityRule = (viewer, id) =>
  isStaff(viewer) &&
  (editsAllGlobalDocuments(viewer) ||
    exists(sql`documents WHERE id = ${id} AND created_by = ${viewer.id}`));

@Kind('document')
export class DocumentKind implements RecordKind {
  readonly entity = DocumentEntity;
  readonly columns = { name: sql`r.title` };
  readonly link = ({ id, project_id }: RecordRef): string | undefined =>
    project_id ? undefined : documentPath(id);
  readonly files = { 'document-version': seesVersionsOf };
  readonly search = {
    recentEntries: 200,
    richText: sql`r.content`,
    plainText: sql`web_addresses(ARRAY[r.url])`,
  };
  readonly trash: TrashRules = {
    restore: ({ work, project, deletionIds }) =>
      restore(work, sql`project_id = ${project.id} AND deletion_id = ANY(${deletionIds})`),
    studio: { restorableBy, restore: (work, id) => restore(work, { id }) },
  };
  readonly log = {
    lines: defineMessages('log', {
      'document.reverted': '{actor} restored a version of the document {record}',
    }),
    labels: { revision: 'Version', url: 'Link or file' },
  };

  /** Global ones are for staff. A project's clients see its documents only while they are shared. */
  visibleTo(viewer: Viewer, id: Sql): Rule {
    const isOpen = isClient(viewer) ? sql`is_shared` : sql`TRUE`;
    return (
      isStaff(viewer) ||
      exists(sql`documents WHERE id = ${id} AND project_id IS NOT NULL AND ${isOpen}`)
    );
  }
}
