import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Generated } from '../../platform/database/tables';

@Entity('one_time_links')
export class OneTimeLinkEntity {
  @PrimaryColumn('bytea') token_hash!: Buffer;
  @Column('text') purpose!: string;
  @Column('uuid', { nullable: true }) member_id!: string | null;
  @Column('timestamptz') expires_at!: Date;
  @Column('uuid') id!: Generated<string>;
  @Column('uuid', { nullable: true }) api_token_id!: string | null;
  @Column('boolean') has_unknown_origin!: Generated<boolean>;
}
