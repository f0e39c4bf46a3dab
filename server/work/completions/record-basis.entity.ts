import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';
import type { CompletionEntity } from './completion.entity';

/** What holds for whoever is assigned to a task or a bug, now or later. Most records have no row. */
@Entity('record_basis')
export class RecordBasisEntity {
  @PrimaryColumn('uuid') record_id!: string;
  /** Its hours before a Client changed its estimate. */
  @Column('numeric', { nullable: true }) confirmed_estimate!: number | null;
  /** A bug is filed as due that day. In the backlog nobody has chosen that, so it binds nobody. */
  @Column('date', { nullable: true }) default_deadline!: Day | null;
  /** When a bug became ready to test, unless it has been sent back since. */
  @Column('date', { nullable: true }) fixed_on!: Day | null;
  /** While it is cancelled: when that was, or when it was finished if sooner. No later deadline is missed. */
  @Column('date', { nullable: true }) cancelled_on!: Day | null;
  @Column('date', { nullable: true }) reopened_on!: Day | null;
  /** It holds again if the record is completed on the day that it was reopened. */
  @Column('jsonb', { nullable: true }) former_completion!: CompletionEntity | null;
}
