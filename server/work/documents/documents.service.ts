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
import type { Work } from '../../platform/unit-of-work/unit-of-work';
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

  async create(work: Work, input: CreateDocument): Promise<StudioDocument> {
    if (input.project_id) await this.access.lockForWork(work, input.project_id);
    else if (!isStaff(work.actor)) throw forbidden(DOCUMENT_MESSAGES.notStaff);
    const fields = this.withStoredUrl(input);
    const row = {
      ...fields,
      ...authorStamp(work),
      ...editColumns(work, 1),
      type: fields.type ?? typeOfUrl(fields.url),
      is_pinned: fields.is_pinned ?? false,
      is_shared: fields.is_shared ?? false,
    };
    assertValidDocument(row);
    await insertOne(work, DocumentEntity, row);

    const after = await DOCUMENTS.load(work.manager, row.id);
    await this.saveVersion(work, after);
    work.emit(documentEvent('document.created', { after }));
    return after;
  }

  async update(work: Work, id: string, input: UpdateDocument): Promise<StudioDocument> {
    const before = await this.lock(work, id);
    return this.applyChanges(
      work,
      before,
      changesAsked(before, this.withStoredUrl(input), ['content']),
    );
  }

  /** As a new version, so that nothing is lost by it. */
  async restore(
    work: Work,
    id: string,
    { revision, expected }: RestoreVersion,
  ): Promise<StudioDocument> {
    const before = await this.lock(work, id);
    assertExpected(before, { expected }, ['content']);
    const [version] = await DOCUMENT_VERSIONS.where(
      work.manager,
      sql`v.document_id = ${id} AND v.revision = ${revision}`,
    );
    if (!version) throw invalid('revision', DOCUMENT_MESSAGES.noSuchVersion);
    return this.applyChanges(
      work,
      before,
      changesTo<Partial<CreateDocument>>(before, pick(version, VERSIONED_FIELDS)),
      revision,
    );
  }

  async remove(work: Work, id: string): Promise<void> {
    const before = await this.lock(work, id);
    await moveToTrash(work, DocumentEntity, { ...before, kind: 'document', name: before.title });
    work.emit(documentEvent('document.deleted', { before }));
  }

  private async applyChanges(
    work: Work,
    before: StudioDocument,
    changes: Partial<CreateDocument>,
    restoredFrom?: number,
  ): Promise<StudioDocument> {
    if (isEmpty(changes)) return before;
    assertKeepsProjectAndType(changes);
    assertValidDocument({ ...before, ...changes });
    await updateRecord(work, DocumentEntity, before.id, {
      ...changes,
      ...(makesVersion(changes) && editColumns(work, before.revision + 1)),
    });

    const after = await DOCUMENTS.load(work.manager, before.id);
    if (makesVersion(changes)) await this.saveVersion(work, after, restoredFrom);
    work.emit(
      documentEvent(restoredFrom ? 'document.reverted' : 'document.updated', { before, after }),
    );
    return after;
  }

  private async saveVersion(
    work: Work,
    document: StudioDocument,
    restoredFrom?: number,
  ): Promise<void> {
    await this.files.replace(work, documentFiles(document));
    await this.files.add(work, [versionFiles(document)]);
    await insertOne(work, DocumentVersionEntity, {
      ...pick(document, ['revision', ...VERSIONED_FIELDS]),
      id: crypto.randomUUID(),
      created_by: work.actor.id,
      created_at: work.now,
      document_id: document.id,
      restored_from: restoredFrom,
    });
  }

  /** A project's document is locked with its project, and a global one by its own row. */
  private async lock(work: Work, id: string): Promise<StudioDocument> {
    const { manager, actor } = work;
    const document = await DOCUMENTS.load(manager, id, documentVisibleTo(actor));
    if (document.project_id) {
      await this.access.lockForWork(work, document.project_id, msg('Document'));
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
  { actor, now }: Work,
  revision: number,
): Pick<DocumentEntity, 'revision' | 'edited_by' | 'edited_at'> {
  return { revision, edited_by: actor.id, edited_at: now };
}
