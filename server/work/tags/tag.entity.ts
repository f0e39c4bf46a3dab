import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { TagColor } from '../../contract/tags';
import { RecordEntity } from '../../platform/database/record.entity';

@Entity('tags')
export class TagEntity extends RecordEntity {
  @Column('uuid') created_by!: string;
  /** Null for a studio-wide tag. */
  @Column('uuid', { nullable: true }) project_id!: string | null;
  @Column('text') name!: string;
  /** Keeps names unique. PostgreSQL's own `lower` depends on the database's collation. */
  @Column('text') lower_name!: string;
  @Column('text') color!: TagColor;
}

/** Of a task or a bug. */
@Entity('record_tags')
export class RecordTagEntity {
  @PrimaryColumn('uuid') record_id!: string;
  @PrimaryColumn('uuid') tag_id!: string;
}
