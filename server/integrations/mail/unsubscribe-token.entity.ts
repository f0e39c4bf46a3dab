import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('unsubscribe_tokens')
export class UnsubscribeTokenEntity {
  @PrimaryColumn('uuid') member_id!: string;
  @PrimaryColumn('text') email!: string;
  @Column('text') token!: string;
}
