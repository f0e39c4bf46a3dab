import { Column, Entity } from 'typeorm';
import type { Day } from '../../contract/dates';
import type { TimesheetStatus } from '../../contract/timesheets';
import { RecordEntity } from '../../platform/database/record.entity';

/** One member's week in one project. It is made with its first entry. */
@Entity('timesheets')
export class TimesheetEntity extends RecordEntity {
  @Column('uuid') project_id!: string;
  @Column('uuid') member_id!: string;
  @Column('date') week_time_id!: Day;
  @Column('text') status!: TimesheetStatus;
  /** The member's job roles when they first submitted it. Its hours are priced by these, whatever they become. */
  @Column('uuid', { array: true }) role_ids!: string[];
  @Column('timestamptz', { nullable: true }) submitted_at!: Date | null;
  @Column('uuid', { nullable: true }) moderated_by!: string | null;
  @Column('timestamptz', { nullable: true }) moderated_at!: Date | null;
  @Column('text', { nullable: true }) reason!: string | null;
}
