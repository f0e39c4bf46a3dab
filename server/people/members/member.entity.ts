import { Column, Entity } from 'typeorm';
import type { MemberLevel, MemberStatus, MemberType } from '../../contract/people';
import { RecordEntity } from '../../platform/database/record.entity';

@Entity('members')
export class MemberEntity extends RecordEntity {
  @Column('text')
  name!: string;

  /** In lower case. */
  @Column('text')
  email!: string;

  @Column('text', { nullable: true })
  avatar!: string | null;

  /** Null until the invitation is accepted. */
  @Column('text', { nullable: true })
  password_hash!: string | null;

  @Column('text')
  type!: MemberType;

  @Column('boolean')
  is_admin!: boolean;

  @Column('text')
  level!: MemberLevel;

  @Column('text')
  status!: MemberStatus;
}
