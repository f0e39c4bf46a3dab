import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { isClient, type Viewer } from '../../contract/people';
import { isAmong, query, type Rule, ruleByValue, type Sql, sql } from '../../platform/database/sql';
import { KindRegistry } from '../registry/kind-registry';
import { RecordsReader } from '../registry/records.reader';
import { EARLIER_DESCRIPTIONS } from './file-fields';
import type { FormerFileLinkEntity, StoredFile } from './file.entity';

export interface UploadedFile extends StoredFile {
  uploader_id: string;
}

const FILE_COLUMNS = sql`f.id, f.uploader_id, f.name, f.content_type, f.size`;

@Injectable()
export class FileAccess {
  constructor(
    private readonly kinds: KindRegistry,
    private readonly records: RecordsReader,
  ) {}

  /** A file is its uploader's alone until a record links it. Then it is as visible as that record. */
  readable(manager: EntityManager, viewer: Viewer, ids: string[]): Promise<UploadedFile[]> {
    return query<UploadedFile>(
      manager,
      sql`SELECT ${FILE_COLUMNS} FROM files f
        WHERE ${isAmong(sql`f.id`, ids)} AND f.size IS NOT NULL AND CASE
          WHEN EXISTS (SELECT FROM file_links WHERE file_id = f.id)
            THEN EXISTS (SELECT FROM file_links l WHERE l.file_id = f.id AND ${this.seesOwner(viewer)})
          ELSE f.uploader_id = ${viewer.id}
        END`.prepared(),
    );
  }

  /** Of the link `l`. */
  private seesOwner(viewer: Viewer): Sql {
    const id = sql`l.owner_id`;
    const ownRules = this.kinds
      .having('files')
      .flatMap(([, { files }]) => Object.entries(files))
      .map(([owner, visibleTo]): [string, Rule] => [owner, visibleTo(viewer, id)]);
    return sql`CASE
      WHEN l.field = ${EARLIER_DESCRIPTIONS} AND ${isClient(viewer)} THEN FALSE
      WHEN l.owner_kind = ANY(${this.kinds.having('columns').map(([kind]) => kind)}) THEN ${this.records.isVisible(viewer, id)}
      ELSE ${ruleByValue(sql`l.owner_kind`, ownRules)}
    END`;
  }
}

export type FormerFile = UploadedFile & Pick<FormerFileLinkEntity, 'owner_id' | 'owner_kind'>;

/** Each of these files, once for each record that used to link it. */
export function formerFiles(manager: EntityManager, ids: string[]): Promise<FormerFile[]> {
  return query<FormerFile>(
    manager,
    sql`SELECT ${FILE_COLUMNS}, l.owner_id, l.owner_kind
      FROM files f JOIN former_file_links l ON l.file_id = f.id
      WHERE ${isAmong(sql`f.id`, ids)} AND f.size IS NOT NULL`.prepared(),
  );
}
