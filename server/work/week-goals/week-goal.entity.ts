import { Column, Entity } from 'typeorm';
import type { Day } from '../../contract/dates';
import type { Priority } from '../../contract/priority';
import type { Frequency } from '../../contract/recurrence';
import type { GoalStatus, GoalType } from '../../contract/week-goals';
import { AuthoredEntity } from '../../platform/database/record.entity';
import type { Generated } from '../../platform/database/tables';

@Entity('week_goals')
export class WeekGoalEntity extends AuthoredEntity {
  @Column('uuid') project_id!: string;
  @Column('integer') number!: number;
  @Column('date') week_time_id!: Day;
  @Column('uuid', { nullable: true }) milestone_id!: string | null;
  @Column('text') name!: string;
  @Column('text', { nullable: true }) description!: string | null;
  @Column('text') type!: GoalType;
  @Column('text') status!: GoalStatus;
  @Column('text') priority!: Priority;
  @Column('text', { nullable: true }) repeat_frequency!: Frequency | null;
  @Column('uuid', { nullable: true }) series_id!: string | null;
  @Column('date', { nullable: true }) series_date!: Day | null;
  /** Shared by a goal and the goals that it was carried into. */
  @Column('uuid', { nullable: true }) carry_group_id!: string | null;
  /** The tasks that stayed in the backlog when it was last deleted. */
  @Column('uuid', { array: true, nullable: true }) backlog_task_ids!: string[] | null;
  /** Triggers keep these two. */
  @Column('integer') total_tasks!: Generated<number>;
  @Column('integer') completed_tasks!: Generated<number>;
}
