import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';
import type { ProjectType } from '../../contract/projects';

@Entity('time_budgets')
export class TimeBudgetEntity {
  @PrimaryColumn('uuid') project_id!: string;
  @PrimaryColumn('date') week_time_id!: Day;
  @Column('numeric') hours!: number;
}

@Entity('extended_weeks')
export class ExtendedWeekEntity {
  @PrimaryColumn('uuid') project_id!: string;
  @PrimaryColumn('date') week_time_id!: Day;
  @Column('text') project_type!: ProjectType;
  @Column('text') reason!: string;
}
