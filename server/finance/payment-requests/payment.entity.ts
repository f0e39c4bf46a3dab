import { Column, Entity } from 'typeorm';
import type { Day } from '../../contract/dates';
import type { PaymentStatus } from '../../contract/payments';
import { BankDetails } from '../../people/members/profile.dto';
import { AuthoredEntity } from '../../platform/database/record.entity';
import { type Expense } from './payments.dto';

/** Stored when a request is marked as paid, so that later changes to members do not alter it. */
export interface PaidNames {
  member: string;
  employee_code: string | null;
  approver: string | null;
  /** Who marked it as paid. */
  payer: string | null;
}

@Entity('payment_requests')
export class PaymentRequestEntity extends AuthoredEntity {
  @Column('uuid') member_id!: string;
  @Column('uuid', { nullable: true }) moderated_by!: string | null;
  @Column('timestamptz', { nullable: true }) moderated_at!: Date | null;
  @Column('text', { nullable: true }) rejected_reason!: string | null;
  @Column('text', { nullable: true }) note!: string | null;
  @Column('text') title!: string;
  @Column('text') status!: PaymentStatus;
  @Column('jsonb') expenses!: Expense[];
  @Column('bigint') advance!: number;
  @Column('jsonb') payment_information!: BankDetails;
  @Column('timestamptz', { nullable: true }) paid_at!: Date | null;
  /** Who took the last decision back, until the next one. */
  @Column('uuid', { nullable: true }) reopened_by!: string | null;
  @Column('text', { nullable: true }) reopened_reason!: string | null;
  /** The studio's date at `paid_at`. */
  @Column('date', { nullable: true }) paid_date!: Day | null;
  @Column('jsonb', { nullable: true }) paid_names!: PaidNames | null;
}
