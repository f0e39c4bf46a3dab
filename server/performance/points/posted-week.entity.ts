import { Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';

@Entity('posted_weeks')
export class PostedWeekEntity {
  @PrimaryColumn('date') week_time_id!: Day;
}
