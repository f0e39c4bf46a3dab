import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';
import type { EmploymentPeriod } from '../../contract/employment';
import type { Generated } from '../../platform/database/tables';

/** A member's periods never overlap. Someone without any has never been employed. */
@Entity('employment_periods')
export class EmploymentPeriodEntity implements EmploymentPeriod {
  @PrimaryColumn('uuid')
  id!: Generated<string>;

  @Column('uuid')
  member_id!: string;

  @Column('date', { nullable: true })
  start_date!: Day | null;

  @Column('date', { nullable: true })
  end_date!: Day | null;

  @Column('integer', { array: true, nullable: true })
  work_days!: number[] | null;

  @Column('numeric', { nullable: true })
  work_hours!: number | null;
}
