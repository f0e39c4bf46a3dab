import { defineMessages } from '../../contract/messages';
import { documentPath } from '../../contract/pages';
import { sql, type Sql } from '../../platform/database/sql';
import { type StoredEvent } from '../../platform/unit-of-work/domain-event';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import {
  Kind,
  type RecordKind,
  type RecordRef,
  type TrashRules,
} from '../../records/registry/kind';
import { undelete } from '../../records/trash/restoring';
import { DocumentEntity } from './document.entity';
import { documentEvent } from './document.events';
import { documentRestorableBy, knowsOfDocument, seesVersionsOf } from './document.policy';
import { DOCUMENTS } from './document.presenter';

async function restore(tx: Transaction, where: Sql): Promise<void> {
  const ids = await undelete(tx, DocumentEntity, where);
  for (const after of await DOCUMENTS.loadAll(tx.manager, ids))
    tx.emit(documentEvent('document.restored', { after }));
}

@Kind('document')
export class DocumentKind implements RecordKind {
  readonly entity = DocumentEntity;
  readonly visibleTo = knowsOfDocument;
  readonly columns = { name: sql`r.title` };
  readonly link = ({ id, project_id }: RecordRef): string | undefined =>
    project_id ? undefined : documentPath(id);
  readonly notifications = {
    outdatedBy: ({ subject, before, after }: StoredEvent): Sql | undefined =>
      subject.kind === 'document' && before?.is_shared !== after?.is_shared
        ? sql`n.entity_id = ${subject.id}`
        : undefined,
  };
  readonly files = { 'document-version': seesVersionsOf };
  readonly search = {
    recentEntries: 200,
    richText: sql`r.content`,
    plainText: sql`web_addresses(ARRAY[r.url])`,
  };
  readonly trash: TrashRules = {
    restore: ({ tx, project, deletionIds }) =>
      restore(tx, sql`project_id = ${project.id} AND deletion_id = ANY(${deletionIds})`),
    studio: {
      restorableBy: documentRestorableBy,
      restore: (tx, ids) => restore(tx, sql`id = ANY(${ids})`),
    },
  };
  readonly log = {
    lines: defineMessages('log', {
      'document.reverted': '{actor} restored a version of the document {record}',
    }),
    labels: defineMessages('logField', {
      url: 'Link or file',
      is_pinned: 'Pinned',
      is_shared: 'Shared',
      revision: 'Version',
    }),
  };
}
