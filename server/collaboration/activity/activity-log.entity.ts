import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { EventType } from '../../contract/events';

@Entity('activity_logs')
export class ActivityLogEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('bigint') event_id!: number;
  @Column('text') action!: EventType;
  @Column('text') entity_type!: string;
  @Column('uuid') entity_id!: string;
  @Column('text') entity_name!: string;
  @Column('uuid', { nullable: true }) project_id!: string | null;
  @Column('uuid', { nullable: true }) invoker_id!: string | null;
  @Column('text', { nullable: true }) invoker_name!: string | null;
  @Column('jsonb', { nullable: true }) old_data!: object | null;
  @Column('jsonb', { nullable: true }) data!: object | null;
  @Column('timestamptz') created_at!: Date;
}
