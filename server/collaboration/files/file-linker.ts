import { Injectable } from '@nestjs/common';
import { FILE_MESSAGES, fileIdOf, fileKindOf } from '../../contract/files';
import { insertRows, query, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/http/api-error';
import { byId, uniqueIds } from '../../platform/records';
import { type FileField, FileLinks } from '../../platform/storage/file-links';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { readableFiles } from './file-access';
import type { StoredFile } from './file.entity';

@Injectable()
export class FileLinker extends FileLinks {
  async replace(work: Work, fields: FileField[]): Promise<void> {
    if (fields.length === 0) return;
    const { manager, actor, now } = work;
    const wantedIds = uniqueIds(
      fields.flatMap(({ files }) => files.map(({ url }) => fileIdOf(url))),
    );
    // First, so that a sweep either takes a file before the check below, or leaves it.
    await touch(work, wantedIds);
    const readable = byId(
      wantedIds.length > 0 ? await readableFiles(manager, actor, wantedIds) : [],
    );
    const links = fields.flatMap((field) => linksOf(field, readable));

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
          RETURNING l.file_id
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

function linksOf({ owner, field, files }: FileField, readable: Map<string, StoredFile>): object[] {
  const ids = files.map(({ url, kind }) => {
    const file = readable.get(fileIdOf(url) ?? '');
    if (!file) throw invalid(field, 'There is no such file. Upload it again.');
    if (kind && fileKindOf(file.content_type) !== kind)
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
