import { Injectable } from '@nestjs/common';
import { canEditGlobalDocument, DOCUMENT_MESSAGES } from '../../contract/documents';
import { storedUrlOf } from '../../contract/files';
import { msg } from '../../contract/messages';
import { isStaff } from '../../contract/people';
import { Config } from '../../platform/config/config';
import { authorStamp } from '../../platform/database/record.entity';
import { lockRow, updateRecord } from '../../platform/database/rows';
import { sql } from '../../platform/database/sql';
import { insertOne } from '../../platform/database/writes';
import { forbidden, invalid } from '../../platform/errors/api-error';
import { assertExpected, changesAsked } from '../../platform/http/expected';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { changesTo, isEmpty, pick } from '../../platform/utils/collections';
import { FileLinks } from '../../records/files/file-links';
import { moveToTrash } from '../../records/trash/move-to-trash';
import { ProjectAccess } from '../projects/project-access';
import {
  assertKeepsProjectAndType,
  assertValidDocument,
  documentFiles,
  makesVersion,
  typeOfUrl,
  VERSIONED_FIELDS,
  versionFiles,
} from './document-rules';
import { DocumentEntity, DocumentVersionEntity } from './document.entity';
import { documentEvent } from './document.events';
import { documentVisibleTo } from './document.policy';
import { DOCUMENT_VERSIONS, DOCUMENTS } from './document.presenter';
import type {
  CreateDocument,
  RestoreVersion,
  StudioDocument,
  UpdateDocument,
} from './documents.dto';

@Injectable()
export class DocumentsService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly files: FileLinks,
    private readonly config: Config,
  ) {}

  async create(tx: Transaction, input: CreateDocument): Promise<StudioDocument> {
    if (input.project_id) await this.access.lockForWork(tx, input.project_id);
    else if (!isStaff(tx.actor)) throw forbidden(DOCUMENT_MESSAGES.notStaff);
    const fields = this.withStoredUrl(input);
    const row = {
      ...fields,
      ...authorStamp(tx),
      ...editColumns(tx, 1),
      type: fields.type ?? typeOfUrl(fields.url),
      is_pinned: fields.is_pinned ?? false,
      is_shared: fields.is_shared ?? false,
    };
    assertValidDocument(row);
    await insertOne(tx, DocumentEntity, row);

    const after = await DOCUMENTS.load(tx.manager, row.id);
    await this.saveVersion(tx, after);
    tx.emit(documentEvent('document.created', { after }));
    return after;
  }

  async update(tx: Transaction, id: string, input: UpdateDocument): Promise<StudioDocument> {
    const before = await this.lock(tx, id);
    return this.applyChanges(
      tx,
      before,
      changesAsked(before, this.withStoredUrl(input), ['content']),
    );
  }

  /** As a new version, so that nothing is lost by it. */
  async restore(
    tx: Transaction,
    id: string,
    { revision, expected }: RestoreVersion,
  ): Promise<StudioDocument> {
    const before = await this.lock(tx, id);
    assertExpected(before, { expected }, ['content']);
    const [version] = await DOCUMENT_VERSIONS.where(
      tx.manager,
      sql`v.document_id = ${id} AND v.revision = ${revision}`,
    );
    if (!version) throw invalid('revision', DOCUMENT_MESSAGES.noSuchVersion);
    return this.applyChanges(
      tx,
      before,
      changesTo<Partial<CreateDocument>>(before, pick(version, VERSIONED_FIELDS)),
      revision,
    );
  }

  async remove(tx: Transaction, id: string): Promise<void> {
    const before = await this.lock(tx, id);
    await moveToTrash(tx, DocumentEntity, { ...before, kind: 'document', name: before.title });
    tx.emit(documentEvent('document.deleted', { before }));
  }

  private async applyChanges(
    tx: Transaction,
    before: StudioDocument,
    changes: Partial<CreateDocument>,
    restoredFrom?: number,
  ): Promise<StudioDocument> {
    if (isEmpty(changes)) return before;
    assertKeepsProjectAndType(changes);
    assertValidDocument({ ...before, ...changes });
    await updateRecord(tx, DocumentEntity, before.id, {
      ...changes,
      ...(makesVersion(changes) && editColumns(tx, before.revision + 1)),
    });

    const after = await DOCUMENTS.load(tx.manager, before.id);
    if (makesVersion(changes)) await this.saveVersion(tx, after, restoredFrom);
    tx.emit(
      documentEvent(restoredFrom ? 'document.reverted' : 'document.updated', { before, after }),
    );
    return after;
  }

  private async saveVersion(
    tx: Transaction,
    document: StudioDocument,
    restoredFrom?: number,
  ): Promise<void> {
    await this.files.replace(tx, documentFiles(document));
    await this.files.add(tx, [versionFiles(document)]);
    await insertOne(tx, DocumentVersionEntity, {
      ...pick(document, ['revision', ...VERSIONED_FIELDS]),
      id: crypto.randomUUID(),
      created_by: tx.actor.id,
      created_at: tx.now,
      document_id: document.id,
      restored_from: restoredFrom,
    });
  }

  /** A project's document is locked with its project, and a global one by its own row. */
  private async lock(tx: Transaction, id: string): Promise<StudioDocument> {
    const { manager, actor } = tx;
    const document = await DOCUMENTS.load(manager, id, documentVisibleTo(actor));
    if (document.project_id) {
      await this.access.lockForWork(tx, document.project_id, msg('Document'));
    } else {
      if (!canEditGlobalDocument(actor, document)) throw forbidden(DOCUMENT_MESSAGES.notEditor);
      await lockRow(manager, DocumentEntity, id);
    }
    return DOCUMENTS.load(manager, id);
  }

  private withStoredUrl<Input extends UpdateDocument>(input: Input): Input {
    return { ...input, url: input.url && storedUrlOf(input.url, this.config.publicUrl) };
  }
}

function editColumns(
  { actor, now }: Transaction,
  revision: number,
): Pick<DocumentEntity, 'revision' | 'edited_by' | 'edited_at'> {
  return { revision, edited_by: actor.id, edited_at: now };
}
