import { Column, Entity } from 'typeorm';
import type { Day } from '../../contract/dates';
import { RecordEntity } from '../../platform/database/record.entity';

/** A task or a bug as it was named then. It is shown if the record is later deleted, or moved to another project. */
export interface LoggedRecord {
  kind: 'task' | 'bug';
  prefix_code: string;
  name: string;
}

@Entity('time_entries')
export class TimeEntryEntity extends RecordEntity {
  @Column('uuid') timesheet_id!: string;
  @Column('uuid') project_id!: string;
  @Column('uuid') member_id!: string;
  @Column('uuid', { nullable: true }) record_id!: string | null;
  @Column('jsonb', { nullable: true }) logged_record!: LoggedRecord | null;
  @Column('date') date!: Day;
  @Column('numeric') hours!: number;
  @Column('text', { nullable: true }) note!: string | null;
  @Column('boolean') is_billable!: boolean;
  /** The one draft, sent or paid statement that holds it. */
  @Column('uuid', { nullable: true }) statement_id!: string | null;
}
