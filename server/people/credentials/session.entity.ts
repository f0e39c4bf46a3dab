import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Generated } from '../../platform/database/tables';

@Entity('sessions')
export class SessionEntity {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('uuid')
  member_id!: string;

  @Column('bytea')
  token_hash!: Buffer;

  @Column('bytea', { nullable: true })
  file_token_hash!: Buffer | null;

  /** In words, such as "Chrome on Windows". */
  @Column('text')
  device!: Generated<string>;

  @Column('timestamptz')
  created_at!: Date;

  @Column('timestamptz')
  last_used_at!: Generated<Date>;

  @Column('timestamptz')
  expires_at!: Date;
}
