import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { FollowChoice } from '../../contract/notifications';

@Entity('follows')
export class FollowEntity {
  @PrimaryColumn('uuid') record_id!: string;
  @PrimaryColumn('uuid') member_id!: string;
  @Column('text') choice!: Exclude<FollowChoice, 'DEFAULT'>;
}
