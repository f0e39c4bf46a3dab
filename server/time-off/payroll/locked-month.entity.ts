import { Column, Entity } from 'typeorm';
import type { Month } from '../../contract/dates';
import { RecordEntity } from '../../platform/database/record.entity';

/** One locking of a month. The row stays after an unlock, with the lines that were paid from. */
@Entity('locked_months')
export class LockedMonthEntity extends RecordEntity {
  @Column('uuid')
  created_by!: string;

  @Column('text')
  month!: Month;

  @Column('timestamptz', { nullable: true })
  unlocked_at!: Date | null;
}
