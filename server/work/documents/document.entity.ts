import { Column, Entity } from 'typeorm';
import type { DocumentType } from '../../contract/documents';
import { WorkEntity } from '../../platform/database/record.entity';

@Entity('documents')
export class DocumentEntity extends WorkEntity {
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
