import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { NodeRole, QueueName } from '../../contract/operations';

/** A running API or worker, as it last reported. */
@Entity('nodes')
export class NodeEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') role!: NodeRole;
  @Column('text') host!: string;
  @Column('integer') pid!: number;
  @Column('text') version!: string;
  @Column('text', { array: true }) queues!: readonly QueueName[];
  @Column('integer', { nullable: true }) concurrency!: number | null;
  @Column('integer', { nullable: true }) sockets!: number | null;
  @Column('bigint') memory_bytes!: number;
  @Column('text', { nullable: true }) problem!: string | null;
  @Column('timestamptz') started_at!: Date;
  @Column('timestamptz') seen_at!: Date;
}
