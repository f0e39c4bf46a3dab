import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Generated } from '../../platform/database/tables';

@Entity('one_time_links')
export class OneTimeLinkEntity {
  @PrimaryColumn('bytea') token_hash!: Buffer;
  @Column('text') purpose!: 'SET_UP' | 'INVITATION' | 'RESET';
  @Column('uuid', { nullable: true }) member_id!: string | null;
  @Column('timestamptz') expires_at!: Date;
  @Column('uuid') id!: Generated<string>;
  /** The API token that was shown the link, if one was. The link is deleted with it. */
  @Column('uuid', { nullable: true }) api_token_id!: string | null;
  /** Made by 0.1.0, which did not record who was shown a link. */
  @Column('boolean') has_unknown_origin!: Generated<boolean>;
}
