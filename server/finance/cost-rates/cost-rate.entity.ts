import { Column, Entity } from 'typeorm';
import type { Day } from '../../contract/dates';
import { RecordEntity } from '../../platform/database/record.entity';

/** What an hour of a member's work costs the studio, in đồng, from a date until their next rate. */
@Entity('cost_rates')
export class CostRateEntity extends RecordEntity {
  @Column('uuid') member_id!: string;
  @Column('date') effective_from!: Day;
  @Column('bigint') rate!: number;
}
