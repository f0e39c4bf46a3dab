import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';

/**
 * PASSED: the deadline went by. CARRIED: the task was moved out of the week in which it was due.
 * POSTPONED: the member moved a deadline that they were given, or gave up the work. It counts once it has passed.
 * UPHELD: the same, and a lead has declined the move.
 */
export type MissCause = 'PASSED' | 'CARRIED' | 'POSTPONED' | 'UPHELD';

/** A deadline that counts against a member, unless the record was completed by then. */
@Entity('misses')
export class MissEntity {
  @PrimaryColumn('uuid') record_id!: string;
  @PrimaryColumn('uuid') member_id!: string;
  @PrimaryColumn('date') deadline!: Day;
  /** The week that it counts in. */
  @Column('date') week_time_id!: Day;
  @Column('numeric') hours!: number;
  @Column('text') cause!: MissCause;
}
