import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';

/** An expense that names a project, for as long as its payment request is approved. */
@Entity('project_expenses')
export class ProjectExpenseEntity {
  @PrimaryColumn('uuid') payment_id!: string;
  @PrimaryColumn('integer') ordinal!: number;
  @Column('uuid') project_id!: string;
  @Column('text') title!: string;
  @Column('date') date!: Day;
  @Column('bigint') cost!: number;
  @Column('boolean') is_billable!: boolean;
  @Column('uuid', { nullable: true }) statement_id!: string | null;
}
