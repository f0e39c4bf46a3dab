import { Column, Entity } from 'typeorm';
import type { Day } from '../../contract/dates';
import { WorkEntity } from '../../platform/database/record.entity';
import type { Generated } from '../../platform/database/tables';

@Entity('time_requests')
export class TimeRequestEntity extends WorkEntity {
  @Column('uuid') member_id!: string;
  @Column('uuid', { nullable: true }) moderated_by!: string | null;
  @Column('timestamptz', { nullable: true }) moderated_at!: Date | null;
  @Column('text', { nullable: true }) rejected_reason!: string | null;
  @Column('text', { nullable: true }) note!: string | null;
  @Column('uuid') batch_id!: string;
  @Column('bigint') turn!: Generated<number>;
  @Column('text') type!: string;
  @Column('text') status!: string;
  @Column('date') date!: Day;
  @Column('text', { nullable: true }) time_range!: string | null;
  @Column('jsonb', { nullable: true }) time_off!: object | null;
  @Column('numeric', { nullable: true }) ot_hours!: number | null;
  @Column('text', { nullable: true }) leave_type!: string | null;
  @Column('numeric') billable_days!: Generated<number>;
  @Column('numeric') insured_days!: Generated<number>;
  @Column('numeric') annual_days!: Generated<number>;
  @Column('boolean') keeps_pay!: Generated<boolean>;
}
