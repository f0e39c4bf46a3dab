import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';

/** When a task or a bug was completed. What an import completes has no row, and earns nothing. */
@Entity('completions')
export class CompletionEntity {
  @PrimaryColumn('uuid') record_id!: string;
  @Column('date') day!: Day;
  /** Its deadline on that day. */
  @Column('date', { nullable: true }) due_date!: Day | null;
  @Column('uuid', { nullable: true }) completed_by!: string | null;
  /** Who had set that deadline, and when. Null if it had been given to them since. */
  @Column('uuid', { nullable: true }) dated_by!: string | null;
  @Column('date', { nullable: true }) dated_on!: Day | null;
}
