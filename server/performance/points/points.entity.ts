import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';
import type { StoredWorking } from './points.dto';

@Entity('point_entries')
export class PointEntryEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('timestamptz') created_at!: Date;
  @Column('uuid') member_id!: string;
  @Column('date') week_time_id!: Day;
  @Column('numeric') points!: number;
  @Column('numeric') base!: number;
  @Column('numeric') multiplier!: number;
  /** Null in an adjustment, which has a reason instead. */
  @Column('jsonb', { nullable: true }) working!: StoredWorking | null;
  @Column('text', { nullable: true }) reason!: string | null;
  /** Who adjusted or confirmed. Null in the entry that posting the week made. */
  @Column('uuid', { nullable: true }) created_by!: string | null;
  @Column('text') member_name!: string;
  @Column('boolean') is_engineer!: boolean;
}

@Entity('posted_weeks')
export class PostedWeekEntity {
  @PrimaryColumn('date') week_time_id!: Day;
}

/** One member's share of a task or a bug, as it stood when its week was posted. A trigger refuses changes. */
@Entity('posted_lines')
export class PostedLineEntity {
  @PrimaryColumn('uuid') member_id!: string;
  @PrimaryColumn('date') week_time_id!: Day;
  @PrimaryColumn('uuid') record_id!: string;
  @Column('text') kind!: 'task' | 'bug';
  @Column('text') name!: string;
  @Column('text') prefix!: string;
  @Column('integer') number!: number;
  @Column('uuid') project_id!: string;
  @Column('text') project_name!: string;
  @Column('numeric') hours!: number;
  @Column('numeric') confirmed_hours!: number;
  /** Null unless it was due in this week. */
  @Column('numeric', { nullable: true }) due_hours!: number | null;
  @Column('date', { nullable: true }) due_date!: Day | null;
  @Column('date', { nullable: true }) completed_on!: Day | null;
  /** In this week. */
  @Column('boolean') is_completed!: boolean;
  @Column('boolean') is_late!: boolean;
  @Column('boolean') is_planned!: boolean;
  @Column('boolean') is_carried_over!: boolean;
}
