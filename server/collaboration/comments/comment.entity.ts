import { Column, Entity } from 'typeorm';
import type { CommentEntityType } from '../../contract/comments';
import { WorkEntity } from '../../platform/database/record.entity';
import type { WorkKind } from '../../work/records/work-records';

/** Every comment on a bug is internal, so one rule keeps both from clients. */
@Entity('comments')
export class CommentEntity extends WorkEntity {
  @Column('uuid') project_id!: string;
  @Column('text') entity_type!: CommentEntityType;
  @Column('uuid') entity_id!: string;
  @Column('uuid', { nullable: true }) parent_comment_id!: string | null;
  @Column('text') content!: string;
  @Column('boolean') is_internal!: boolean;
  @Column('timestamptz', { nullable: true }) edited_at!: Date | null;
}

export const ENTITY_TYPE_OF: Partial<Record<WorkKind, CommentEntityType>> = {
  task: 'TASK',
  bug: 'ISSUE',
  goal: 'GOAL',
  project: 'PROJECT',
};
