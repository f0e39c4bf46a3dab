import { Injectable } from '@nestjs/common';
import { canEditGlobalDocument } from '../../contract/documents';
import { storedUrlOf } from '../../contract/files';
import { isStaff } from '../../contract/people';
import { Config } from '../../platform/config/config';
import { authorStamp } from '../../platform/database/record.entity';
import { lockRow, updateRecord } from '../../platform/database/rows';
import { insertRows, sql } from '../../platform/database/sql';
import { forbidden, invalid } from '../../platform/errors/api-error';
import { assertExpected, changesAsked } from '../../platform/http/expected';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { changesTo, isEmpty, pick } from '../../platform/utils/collections';
import { FileLinks } from '../../records/files/file-links';
import { moveToTrash } from '../../records/trash/move-to-trash';
import { ProjectAccess } from '../projects/project-access';
import {
  assertKeepsItsKind,
  assertSound,
  documentFiles,
  makesVersion,
  typeOfUrl,
  VERSIONED_FIELDS,
  versionFiles,
} from './document-rules';
import { documentVisibleTo } from './document-sql';
import { DocumentEntity } from './document.entity';
import { documentEvent } from './document.events';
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
    else if (!isStaff(work.actor)) throw forbidden('Only staff can add a global document');
    const fields = this.withStoredUrl(input);
    const row = {
      ...fields,
      ...authorStamp(work),
      ...editStamp(work, 1),
      type: fields.type ?? typeOfUrl(fields.url),
      is_pinned: fields.is_pinned ?? false,
      is_shared: fields.is_shared ?? false,
    };
    assertSound(row);
    await work.manager.insert(DocumentEntity, row);

    const after = await DOCUMENTS.load(work.manager, row.id);
    await this.keepVersion(work, after);
    work.emit(documentEvent('document.created', { after }));
    return after;
  }

  async update(work: Work, id: string, input: UpdateDocument): Promise<StudioDocument> {
    const before = await this.lock(work, id);
    return this.revise(work, before, changesAsked(before, this.withStoredUrl(input), ['content']));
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
    if (!version) throw invalid('revision', 'This document has no such version');
    return this.revise(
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

  private async revise(
    work: Work,
    before: StudioDocument,
    changes: Partial<CreateDocument>,
    restoredFrom?: number,
  ): Promise<StudioDocument> {
    if (isEmpty(changes)) return before;
    assertKeepsItsKind(changes);
    assertSound({ ...before, ...changes });
    await updateRecord(work, DocumentEntity, before.id, {
      ...changes,
      ...(makesVersion(changes) && editStamp(work, before.revision + 1)),
    });

    const after = await DOCUMENTS.load(work.manager, before.id);
    if (makesVersion(changes)) await this.keepVersion(work, after, restoredFrom);
    work.emit(
      documentEvent(restoredFrom ? 'document.reverted' : 'document.updated', { before, after }),
    );
    return after;
  }

  private async keepVersion(
    work: Work,
    document: StudioDocument,
    restoredFrom?: number,
  ): Promise<void> {
    await this.files.replace(work, documentFiles(document));
    await this.files.add(work, [versionFiles(document)]);
    const version = {
      ...pick(document, ['revision', ...VERSIONED_FIELDS]),
      ...authorStamp(work),
      document_id: document.id,
      restored_from: restoredFrom,
    };
    await insertRows(work.manager, sql`document_versions`, [version]);
  }

  /** A project's document is locked with its project, and a global one by its own row. */
  private async lock(work: Work, id: string): Promise<StudioDocument> {
    const { manager, actor } = work;
    const seen = await DOCUMENTS.load(manager, id, documentVisibleTo(actor));
    if (seen.project_id) {
      await this.access.lockForWork(work, seen.project_id, 'Document');
    } else {
      if (!canEditGlobalDocument(actor, seen))
        throw forbidden('Only its author, HR, execs and admins can change a global document');
      await lockRow(manager, sql`documents`, id);
    }
    return DOCUMENTS.load(manager, id);
  }

  private withStoredUrl<Input extends UpdateDocument>(input: Input): Input {
    return { ...input, url: input.url && storedUrlOf(input.url, this.config.publicUrl) };
  }
}

function editStamp(
  { actor, now }: Work,
  revision: number,
): Pick<DocumentEntity, 'revision' | 'edited_by' | 'edited_at'> {
  return { revision, edited_by: actor.id, edited_at: now };
}
