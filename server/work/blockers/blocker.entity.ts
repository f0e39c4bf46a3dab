import { Column, Entity } from 'typeorm';
import type { BlockerStatus } from '../../contract/blockers';
import type { Day } from '../../contract/dates';
import type { Priority } from '../../contract/priority';
import { AuthoredEntity } from '../../platform/database/record.entity';

@Entity('blockers')
export class BlockerEntity extends AuthoredEntity {
  @Column('uuid') project_id!: string;
  @Column('uuid', { nullable: true }) week_goal_id!: string | null;
  /** The goal that it was in before a closed week last carried it over. */
  @Column('uuid', { nullable: true }) carried_from_id!: string | null;
  @Column('text') name!: string;
  @Column('text') description!: string;
  @Column('text') priority!: Priority;
  @Column('text') status!: BlockerStatus;
  @Column('date') expected_solve_date!: Day;
}

@Entity('blocker_steps')
export class StepEntity extends AuthoredEntity {
  @Column('uuid') project_id!: string;
  @Column('uuid') blocker_id!: string;
  @Column('text') name!: string;
}
