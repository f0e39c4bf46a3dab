import { Column, Entity, PrimaryColumn } from 'typeorm';
import { type Currency, type StatementStatus } from '../../contract/billing';
import type { Day } from '../../contract/dates';
import { RecordEntity } from '../../platform/database/record.entity';
import { Charge } from '../charges/charges.dto';

@Entity('statements')
export class StatementEntity extends RecordEntity {
  @Column('uuid') project_id!: string;
  @Column('uuid') created_by!: string;
  @Column('text') status!: StatementStatus;
  /** Given on sending, and kept if it is voided. */
  @Column('integer', { nullable: true }) number!: number | null;
  @Column('date') end_date!: Day;
  @Column('text') currency!: Currency;
  @Column('numeric', { nullable: true }) exchange_rate!: number | null;
  @Column('jsonb') lines!: Charge[];
  /** The approved hours that it covers, however they are priced. */
  @Column('numeric') hours!: number;
  @Column('bigint') total!: number;
  @Column('bigint', { nullable: true }) total_in_dong!: number | null;
  @Column('text', { nullable: true }) bill_to!: string | null;
  @Column('text', { nullable: true }) note!: string | null;
  /** Stored on sending, so that a new name does not alter it. */
  @Column('jsonb', { nullable: true }) names!: { studio: string; project: string } | null;
  /** The project's clients when it was sent. */
  @Column('uuid', { array: true }) recipient_ids!: string[];
  @Column('timestamptz', { nullable: true }) sent_at!: Date | null;
  @Column('date', { nullable: true }) sent_date!: Day | null;
  @Column('date', { nullable: true }) paid_date!: Day | null;
  @Column('date', { nullable: true }) void_date!: Day | null;
  @Column('text', { nullable: true }) reason!: string | null;
}

/** The hours of a date that a statement bills as credits. */
@Entity('stated_credits')
export class StatedCreditsEntity {
  @PrimaryColumn('uuid') statement_id!: string;
  @PrimaryColumn('date') date!: Day;
  @Column('uuid') project_id!: string;
  @Column('numeric') hours!: number;
  @Column('numeric') credit_hours!: number;
}
