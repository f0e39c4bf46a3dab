import { Injectable } from '@nestjs/common';
import { FILE_MESSAGES, fileIdOf, isOfKind } from '../../contract/files';
import { insertRows, query, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/http/api-error';
import { byId, uniqueIds } from '../../platform/records';
import {
  EARLIER_DESCRIPTIONS,
  type FileField,
  FileLinks,
  OWNERS_WITH_HISTORY,
} from '../../platform/storage/file-links';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { type FormerFile, formerFiles, readableFiles, type UploadedFile } from './file-access';

interface Linkable {
  actorId: string;
  readable: Map<string, UploadedFile>;
  /** Whoever edits a record may put back a file that it once held. */
  former: FormerFile[];
}

@Injectable()
export class FileLinker extends FileLinks {
  async replace(work: Work, fields: FileField[]): Promise<void> {
    if (fields.length === 0) return;
    const { manager, now } = work;
    const wantedIds = uniqueIds(
      fields.flatMap(({ files }) => files.map(({ url }) => fileIdOf(url))),
    );
    // First, so that a sweep either takes a file before the check below, or leaves it.
    await touch(work, wantedIds);
    const linkable = await linkableAmong(work, wantedIds);
    const links = fields.flatMap((field) => linksOf(field, linkable));

    const places = fields.map(({ owner, field }) => ({
      owner_id: owner.id,
      owner_kind: owner.kind,
      field,
    }));
    await query(
      manager,
      sql`WITH dropped AS (
          DELETE FROM file_links l
          USING jsonb_populate_recordset(NULL::file_links, ${JSON.stringify(places)}) AS place
          WHERE (l.owner_id, l.owner_kind, l.field) = (place.owner_id, place.owner_kind, place.field)
          RETURNING l.file_id, l.owner_id, l.owner_kind, l.field
        ), kept AS (
          INSERT INTO file_links (file_id, owner_id, owner_kind, field, ordinal)
          SELECT file_id, owner_id, owner_kind, ${EARLIER_DESCRIPTIONS}, 0 FROM dropped
          WHERE field = 'description' AND owner_kind = ANY(${OWNERS_WITH_HISTORY}) ON CONFLICT DO NOTHING
        ), remembered AS (
          INSERT INTO former_file_links (file_id, owner_id, owner_kind)
          SELECT file_id, owner_id, owner_kind FROM dropped ON CONFLICT DO NOTHING
        )
        UPDATE files SET touched_at = ${now} WHERE id IN (SELECT file_id FROM dropped)`,
    );
    await insertRows(manager, sql`file_links`, links);
  }
}

async function touch({ manager, now }: Work, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await query(manager, sql`UPDATE files SET touched_at = ${now} WHERE id = ANY(${ids})`);
}

async function linkableAmong({ manager, actor }: Work, ids: string[]): Promise<Linkable> {
  if (ids.length === 0) return { actorId: actor.id, readable: new Map(), former: [] };
  return {
    actorId: actor.id,
    readable: byId(await readableFiles(manager, actor, ids)),
    former: await formerFiles(manager, ids),
  };
}

function linksOf(
  { owner, field, files }: FileField,
  { actorId, readable, former }: Linkable,
): object[] {
  const held = byId(
    former.filter((file) => file.owner_id === owner.id && file.owner_kind === owner.kind),
  );
  const ids = files.map(({ url, kind, mustBeOwnUpload }) => {
    const id = fileIdOf(url) ?? '';
    const file = held.get(id) ?? readable.get(id);
    if (!file) throw invalid(field, 'There is no such file. Upload it again.');
    if (mustBeOwnUpload && file.uploader_id !== actorId && !held.has(id))
      throw invalid(field, 'Choose a picture that you have uploaded yourself');
    if (kind && !isOfKind(file.content_type, kind))
      throw invalid(field, FILE_MESSAGES.notOfKind[kind]);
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
