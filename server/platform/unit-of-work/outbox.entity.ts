import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { EventType } from '../../contract/record-kinds';
import type { Generated } from '../database/tables';
import type { Consumer, EventPayload, StoredEvent } from './domain-event';

@Entity('events')
export class EventEntity {
  @PrimaryColumn('bigint') id!: Generated<number>;
  @Column('text') type!: EventType;
  @Column('jsonb', { nullable: true }) actor!: StoredEvent['actor'];
  @Column('jsonb') payload!: EventPayload;
  @Column('text', { array: true }) consumers!: Consumer[];
  @Column('timestamptz') occurred_at!: Date;
}

@Entity('deliveries')
export class DeliveryEntity {
  @PrimaryColumn('bigint') id!: Generated<number>;
  @Column('bigint') event_id!: number;
  @Column('text') consumer!: Consumer;
  @Column('timestamptz') due_at!: Generated<Date>;
  @Column('integer') attempts!: Generated<number>;
  @Column('text', { nullable: true }) last_error!: string | null;
  @Column('timestamptz', { nullable: true }) parked_at!: Date | null;
  @Column('bigint', { array: true }) event_ids!: number[];
  @Column('uuid', { nullable: true }) parking_id!: string | null;
}

@Entity('streams')
export class StreamEntity {
  @PrimaryColumn('text') name!: string;
  @Column('bigint') version!: number;
}
