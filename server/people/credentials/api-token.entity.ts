import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Generated } from '../../platform/database/tables';

@Entity('api_tokens')
export class ApiTokenEntity {
  @PrimaryColumn('uuid') id!: Generated<string>;
  @Column('uuid') member_id!: string;
  @Column('text') name!: string;
  @Column('bytea') token_hash!: Buffer;
  @Column('timestamptz') created_at!: Date;
  @Column('timestamptz', { nullable: true }) last_used_at!: Date | null;
  @Column('timestamptz', { nullable: true }) expires_at!: Date | null;
}
