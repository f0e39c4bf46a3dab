import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The id is also the file's key in storage. */
@Entity('files')
export class FileEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') uploader_id!: string;
  @Column('text') name!: string;
  @Column('text') content_type!: string;
  @Column('timestamptz') created_at!: Date;
  @Column('timestamptz') touched_at!: Date;

  /** Null while the bytes are on their way in, or on their way out. */
  @Column('bigint', { nullable: true }) size!: number | null;
}

export interface StoredFile {
  id: string;
  name: string;
  content_type: string;
  size: number;
}

@Entity('file_links')
export class FileLinkEntity {
  @PrimaryColumn('uuid') owner_id!: string;
  @PrimaryColumn('text') owner_kind!: string;
  @PrimaryColumn('text') field!: string;
  @PrimaryColumn('uuid') file_id!: string;
  @Column('integer') ordinal!: number;
}

@Entity('former_file_links')
export class FormerFileLinkEntity {
  @PrimaryColumn('uuid') file_id!: string;
  @PrimaryColumn('uuid') owner_id!: string;
  @PrimaryColumn('text') owner_kind!: string;
}
