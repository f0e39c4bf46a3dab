import { Column, Entity } from 'typeorm';
import type { Day } from '../../contract/dates';
import { WorkEntity } from '../../platform/database/record.entity';

@Entity('payment_requests')
export class PaymentRequestEntity extends WorkEntity {
  @Column('uuid') member_id!: string;
  @Column('uuid', { nullable: true }) moderated_by!: string | null;
  @Column('timestamptz', { nullable: true }) moderated_at!: Date | null;
  @Column('text', { nullable: true }) rejected_reason!: string | null;
  @Column('text', { nullable: true }) note!: string | null;
  @Column('text') title!: string;
  @Column('text') status!: string;
  @Column('jsonb') expenses!: object;
  @Column('bigint') advance!: number;
  @Column('jsonb') payment_information!: object;
  @Column('timestamptz', { nullable: true }) paid_at!: Date | null;
  @Column('uuid', { nullable: true }) reopened_by!: string | null;
  @Column('text', { nullable: true }) reopened_reason!: string | null;
  @Column('date', { nullable: true }) paid_date!: Day | null;
  @Column('jsonb', { nullable: true }) paid_names!: object | null;
}
