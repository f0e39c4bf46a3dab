import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';

@Entity('weekly_feedback')
export class FeedbackEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('timestamptz') created_at!: Date;
  @Column('uuid') created_by!: string;
  @Column('uuid') project_id!: string;
  @Column('date') week_time_id!: Day;
  @Column('text') feedback!: string;
  @Column('integer', { nullable: true }) rating!: number | null;
}
