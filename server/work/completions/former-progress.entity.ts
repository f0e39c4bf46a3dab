import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';
import type { CompletionEntity } from './completion.entity';

/** A task or a bug as it was before the last change to its deadline, or its last reopening. For an undo. */
@Entity('former_progress')
export class FormerProgressEntity {
  @PrimaryColumn('uuid') record_id!: string;
  @Column('timestamptz') changed_at!: Date;
  @Column('date', { nullable: true }) deadline!: Day | null;
  @Column('date', { nullable: true }) latest_deadline!: Day | null;
  @Column('timestamptz', { nullable: true }) finished_at!: Date | null;
  @Column('uuid', { nullable: true }) finished_by!: string | null;
  @Column('jsonb', { nullable: true }) completion!: CompletionEntity | null;
  @Column('uuid', { nullable: true }) changed_by!: string | null;
}
