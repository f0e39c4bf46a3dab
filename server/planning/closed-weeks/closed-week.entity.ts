import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';

@Entity('closed_weeks')
export class ClosedWeekEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('timestamptz') created_at!: Date;
  @Column('uuid') created_by!: string;
  @Column('uuid') project_id!: string;
  @Column('date') week_time_id!: Day;
}

@Entity('carried_tasks')
export class CarriedTaskEntity {
  @PrimaryColumn('uuid') project_id!: string;
  @PrimaryColumn('date') week_time_id!: Day;
  @PrimaryColumn('uuid') task_id!: string;
  @Column('uuid', { nullable: true }) week_goal_id!: string | null;
}
