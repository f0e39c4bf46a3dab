import { Injectable } from '@nestjs/common';
import { fileIdOf, isOfKind, NOT_OF_KIND } from '../../contract/files';
import { sql } from '../../platform/database/sql';
import { pipelined } from '../../platform/database/transaction';
import { deleteFrom, insertMany, update } from '../../platform/database/writes';
import { invalid } from '../../platform/errors/api-error';
import type { SystemTransaction, Transaction } from '../../platform/unit-of-work/unit-of-work';
import { byId, omit, uniqueIds } from '../../platform/utils/collections';
import { KindRegistry } from '../registry/kind-registry';
import { FileAccess, type FormerFile, formerFiles, type UploadedFile } from './file-access';
import { EARLIER_DESCRIPTIONS, type FileField } from './file-fields';
import { FileEntity, FileLinkEntity, FormerFileLinkEntity } from './file.entity';
import { FILE_ERRORS } from './file.messages';

interface Linkable {
  actorId: string;
  readable: Map<string, UploadedFile>;
  /** Whoever edits a record may put back a file that it once held. */
  former: FormerFile[];
}

@Injectable()
export class FileLinks {
  constructor(
    private readonly access: FileAccess,
    private readonly kinds: KindRegistry,
  ) {}

  /** For new records, which have no earlier links. */
  add(tx: Transaction, fields: FileField[]): Promise<void> {
    return this.replace(
      tx,
      fields.filter(({ files }) => files.length > 0),
    );
  }

  /** Makes these files as visible as their records, and unlinks those that the fields held before. */
  async replace(tx: Transaction, fields: FileField[]): Promise<void> {
    if (fields.length === 0) return;
    const wantedIds = uniqueIds(
      fields.flatMap(({ files }) => files.map(({ url }) => fileIdOf(url))),
    );
    // First, so that a sweep either takes a file before the check below, or leaves it.
    await touch(tx, wantedIds);
    const linkable = await this.linkableAmong(tx, wantedIds);
    const links = fields.flatMap((field) => linksOf(field, linkable));

    await this.unlink(tx, fields);
    await insertMany(tx, FileLinkEntity, links);
  }

  private async unlink(tx: Transaction, fields: FileField[]): Promise<void> {
    const places = JSON.stringify(fields.map(({ owner, field }) => ({ ...owner, field })));
    const dropped = await deleteFrom(
      tx,
      FileLinkEntity,
      sql`(owner_id, owner_kind, field) IN (
        SELECT * FROM jsonb_to_recordset(${places}) AS place (id uuid, kind text, field text))`,
      { returning: ['file_id', 'owner_id', 'owner_kind', 'field'] },
    );
    const earlier = dropped
      .filter(({ field, owner_kind }) => field === 'description' && this.hasHistory(owner_kind))
      .map((link) => ({ ...link, field: EARLIER_DESCRIPTIONS, ordinal: 0 }));
    const former = dropped.map((link) => omit(link, ['field']));
    await pipelined(
      insertMany(tx, FileLinkEntity, earlier, { onConflict: 'skip' }),
      insertMany(tx, FormerFileLinkEntity, former, { onConflict: 'skip' }),
      touch(
        tx,
        dropped.map(({ file_id }) => file_id),
      ),
    );
  }

  private hasHistory(owner: string): boolean {
    return this.kinds.having('history').some(([kind]) => kind === owner);
  }

  private async linkableAmong({ manager, actor }: Transaction, ids: string[]): Promise<Linkable> {
    if (ids.length === 0) return { actorId: actor.id, readable: new Map(), former: [] };
    return {
      actorId: actor.id,
      readable: byId(await this.access.readable(manager, actor, ids)),
      former: await formerFiles(manager, ids),
    };
  }
}

/** For owners that are deleted for good. The sweep takes the files that nothing else holds. */
export async function unlinkFiles(
  tx: SystemTransaction,
  kinds: string[],
  ids: string[],
): Promise<void> {
  await deleteFrom(tx, FileLinkEntity, { owner_kind: kinds, owner_id: ids });
  await deleteFrom(tx, FormerFileLinkEntity, { owner_kind: kinds, owner_id: ids });
}

async function touch(tx: Transaction, id: string[]): Promise<void> {
  if (id.length > 0) await update(tx, FileEntity, { id }, { touched_at: tx.now });
}

function linksOf(
  { owner, field, files }: FileField,
  { actorId, readable, former }: Linkable,
): FileLinkEntity[] {
  const held = byId(
    former.filter((file) => file.owner_id === owner.id && file.owner_kind === owner.kind),
  );
  const ids = files.map(({ url, kind, mustBeOwnUpload }) => {
    const id = fileIdOf(url) ?? '';
    const file = held.get(id) ?? readable.get(id);
    if (!file) throw invalid(field, FILE_ERRORS.unknown);
    if (mustBeOwnUpload && file.uploader_id !== actorId && !held.has(id))
      throw invalid(field, FILE_ERRORS.notOwnPicture);
    if (kind && !isOfKind(file.content_type, kind)) throw invalid(field, NOT_OF_KIND[kind]);
    return file.id;
  });
  return uniqueIds(ids).map((file_id, ordinal) => ({
    owner_id: owner.id,
    owner_kind: owner.kind,
    field,
    file_id,
    ordinal,
  }));
}
