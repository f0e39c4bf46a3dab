import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Generated } from '../database/tables';

@Entity('idempotency_keys')
export class IdempotencyKeyEntity {
  @PrimaryColumn('uuid') member_id!: string;
  @PrimaryColumn('bytea') key_hash!: Buffer;
  @Column('bytea') fingerprint!: Buffer;
  @Column('bytea', { nullable: true }) answer!: Buffer | null;
  @Column('timestamptz') created_at!: Generated<Date>;
}
