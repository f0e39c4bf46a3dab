import { Column, Entity } from 'typeorm';
import type { BugPriority, BugSeverity, BugStatus } from '../../contract/bugs';
import type { FormerTask } from '../../contract/conversions';
import type { Day } from '../../contract/dates';
import { AuthoredEntity } from '../../platform/database/record.entity';

@Entity('bugs')
export class BugEntity extends AuthoredEntity {
  @Column('uuid') project_id!: string;
  @Column('integer') number!: number;
  @Column('text') title!: string;
  @Column('text', { nullable: true }) description!: string | null;
  @Column('text', { nullable: true }) expected_result!: string | null;
  @Column('text', { nullable: true }) record_link!: string | null;
  @Column('text', { array: true }) image_links!: string[];
  @Column('text', { array: true }) video_links!: string[];
  @Column('text') status!: BugStatus;
  /** While it is cancelled, the status that it had. A trigger keeps it. */
  @Column('text', { nullable: true }) cancelled_from!: BugStatus | null;
  @Column('text') severity!: BugSeverity;
  @Column('text') priority!: BugPriority;
  @Column('uuid') feature_id!: string;
  @Column('uuid', { nullable: true }) week_goal_id!: string | null;
  @Column('uuid', { nullable: true }) release_item_id!: string | null;
  @Column('uuid', { nullable: true }) member_id!: string | null;
  @Column('numeric') estimate_hour!: number;
  @Column('date') deadline!: Day;
  @Column('uuid', { nullable: true }) resolved_by!: string | null;
  @Column('timestamptz', { nullable: true }) resolved_at!: Date | null;
  /** What it keeps of the task that it was, for converting back. */
  @Column('jsonb', { nullable: true }) former_task!: FormerTask | null;
}
