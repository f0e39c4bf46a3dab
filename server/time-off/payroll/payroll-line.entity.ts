import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { DatedWarning } from '../time-requests/overtime-warnings';
import type { TabFlags, PayrollEntry, PayrollLine } from './payroll-line';

/** One member's month as it was locked. Screens and exports of that month read nothing else. */
@Entity('payroll_lines')
export class PayrollLineEntity implements PayrollLine, TabFlags {
  @PrimaryColumn('uuid')
  lock_id!: string;

  @PrimaryColumn('uuid')
  member_id!: string;

  @Column('text')
  name!: string;

  @Column('text', { nullable: true })
  code!: string | null;

  @Column('boolean')
  is_staff!: boolean;

  @Column('boolean')
  has_parking!: boolean;

  @Column('jsonb')
  entries!: PayrollEntry[];

  @Column('jsonb')
  warnings!: DatedWarning[];
}
