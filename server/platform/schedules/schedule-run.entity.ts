import { Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';

@Entity('schedule_turns')
export class ScheduleRunEntity {
  @PrimaryColumn('text') key!: string;
  @PrimaryColumn('date') date!: Day;
}
