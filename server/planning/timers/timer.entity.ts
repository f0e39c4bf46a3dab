import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { LoggedRecord } from '../time-entries/time-entry.entity';

/** A member has at most one. It becomes time entries when it is stopped. */
@Entity('timers')
export class TimerEntity {
  @PrimaryColumn('uuid') member_id!: string;
  @Column('uuid') id!: string;
  @Column('uuid') project_id!: string;
  @Column('uuid', { nullable: true }) record_id!: string | null;
  @Column('jsonb', { nullable: true }) logged_record!: LoggedRecord | null;
  @Column('timestamptz') started_at!: Date;
}
