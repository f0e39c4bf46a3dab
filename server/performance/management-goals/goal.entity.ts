import { Column, Entity } from 'typeorm';
import type { Day } from '../../contract/dates';
import { WorkEntity } from '../../platform/database/record.entity';

@Entity('management_goals')
export class ManagementGoalEntity extends WorkEntity {
  @Column('uuid') owner_id!: string;
  @Column('uuid', { nullable: true }) assignee_id!: string | null;
  @Column('text') name!: string;
  @Column('text', { nullable: true }) description!: string | null;
  @Column('text') status!: string;
  @Column('date') due_date!: Day;
  @Column('text') impact_type!: string;
  @Column('uuid', { nullable: true }) project_id!: string | null;
  @Column('uuid', { nullable: true }) team_id!: string | null;
}

@Entity('goal_logs')
export class GoalLogEntity extends WorkEntity {
  @Column('uuid') goal_id!: string;
  @Column('text') description!: string;
}
