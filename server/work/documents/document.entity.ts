import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { DocumentType } from '../../contract/documents';
import { AuthoredEntity } from '../../platform/database/record.entity';

@Entity('documents')
export class DocumentEntity extends AuthoredEntity {
  @Column('uuid', { nullable: true }) project_id!: string | null;
  @Column('text') type!: DocumentType;
  @Column('text') title!: string;
  @Column('text', { nullable: true }) content!: string | null;
  @Column('text', { nullable: true }) url!: string | null;
  @Column('boolean') is_pinned!: boolean;
  @Column('boolean') is_shared!: boolean;
  @Column('integer') revision!: number;
  @Column('uuid') edited_by!: string;
  @Column('timestamptz') edited_at!: Date;
}

@Entity('document_versions')
export class DocumentVersionEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') document_id!: string;
  @Column('integer') revision!: number;
  @Column('text') title!: string;
  @Column('text', { nullable: true }) content!: string | null;
  @Column('text', { nullable: true }) url!: string | null;
  @Column('integer', { nullable: true }) restored_from!: number | null;
  @Column('uuid') created_by!: string;
  @Column('timestamptz') created_at!: Date;
}
