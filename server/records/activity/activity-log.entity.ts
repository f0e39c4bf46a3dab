import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Words } from '../../contract/messages';
import type { EventType, KindName } from '../../contract/record-kinds';
import type { Snapshot } from '../../platform/unit-of-work/domain-event';

@Entity('activity_logs')
export class ActivityLogEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('bigint') event_id!: number;
  @Column('text') action!: EventType;
  @Column('text') entity_type!: KindName;
  @Column('uuid') entity_id!: string;
  @Column('text') entity_name!: string;
  @Column('uuid', { nullable: true }) project_id!: string | null;
  @Column('uuid', { nullable: true }) invoker_id!: string | null;
  @Column('text', { nullable: true }) invoker_name!: string | null;
  @Column('jsonb', { nullable: true }) old_data!: Snapshot | null;
  @Column('jsonb', { nullable: true }) data!: Snapshot | null;
  @Column('timestamptz') created_at!: Date;
  @Column('uuid', { nullable: true }) owner_id!: string | null;
  @Column('jsonb', { nullable: true }) entity_message!: Words | null;
}
