import { Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';

/** A job has claimed its date, so it never runs twice for one. */
@Entity('schedule_turns')
export class ScheduleRunEntity {
  @PrimaryColumn('text') key!: string;
  @PrimaryColumn('date') date!: Day;
}
