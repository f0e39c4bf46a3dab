import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';
import type { Frequency } from '../../contract/recurrence';
import { AuthoredEntity } from '../../platform/database/record.entity';

@Entity('working_processes')
export class ProcessEntity extends AuthoredEntity {
  @Column('uuid') owner_id!: string;
  @Column('uuid', { nullable: true }) project_id!: string | null;
  @Column('text') name!: string;
  @Column('text') frequency!: Frequency;
  @Column('integer') interval!: number;
  @Column('integer') day_of_week!: number;
  /** Null while it is stopped. */
  @Column('date', { nullable: true }) next_run_date!: Day | null;
}

@Entity('process_participants')
export class ProcessParticipantEntity {
  @PrimaryColumn('uuid') process_id!: string;
  @PrimaryColumn('uuid') member_id!: string;
  @Column('integer') ordinal!: number;
  @Column('numeric', { nullable: true }) working_hours!: number | null;
  @Column('text', { nullable: true }) deliver_label!: string | null;
  /** The hours that someone else has confirmed. Null until the participant changes their own. */
  @Column('numeric', { nullable: true }) confirmed_hours!: number | null;
}

@Entity('process_runs')
export class ProcessRunEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('timestamptz') created_at!: Date;
  @Column('uuid') process_id!: string;
  @Column('uuid') project_id!: string;
  @Column('date') date!: Day;
  /** Null for a run on schedule. */
  @Column('uuid', { nullable: true }) started_by!: string | null;
  @Column('uuid', { nullable: true }) goal_id!: string | null;
  @Column('uuid', { array: true }) task_ids!: string[];
}
