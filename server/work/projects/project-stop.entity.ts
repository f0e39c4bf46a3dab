import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';

/** A time in which a project was completed or closed. */
@Entity('project_stops')
export class ProjectStopEntity {
  @PrimaryColumn('uuid') project_id!: string;
  @PrimaryColumn('date') start_date!: Day;
  /** The day on which it was reopened. */
  @Column('date', { nullable: true }) end_date!: Day | null;
}
