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
