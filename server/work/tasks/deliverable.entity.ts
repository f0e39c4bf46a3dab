import { Column, Entity } from 'typeorm';
import type { DeliverableStatus } from '../../contract/deliverables';
import { RecordEntity } from '../../platform/database/record.entity';
import type { Generated } from '../../platform/database/tables';

@Entity('deliverables')
export class DeliverableEntity extends RecordEntity {
  @Column('uuid') task_id!: string;
  @Column('text') value!: string;
  @Column('text') status!: DeliverableStatus;
  @Column('uuid') submitted_by!: string;
  @Column('timestamptz') submitted_at!: Date;
  @Column('uuid', { nullable: true }) decided_by!: string | null;
  @Column('timestamptz', { nullable: true }) decided_at!: Date | null;
  @Column('text', { nullable: true }) feedback!: string | null;
  /** Its name when the client accepted it. */
  @Column('text', { nullable: true }) accepted_name!: string | null;
  /** For an undo: how it was before its task was last reopened, and last completed. */
  @Column('jsonb') former_states!: Generated<Partial<Record<'reopening' | 'completion', object>>>;
}
