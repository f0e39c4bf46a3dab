import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';
import type { DateStyle, Language } from '../../contract/locale';
import type { MemberLevel, MemberStatus, MemberType } from '../../contract/people';
import { RecordEntity } from '../../platform/database/record.entity';
import type { Generated } from '../../platform/database/tables';
import type { BankDetails } from './profile.dto';

@Entity('members')
export class MemberEntity extends RecordEntity {
  @Column('text')
  name!: string;

  /** In lower case. */
  @Column('text')
  email!: string;

  @Column('text', { nullable: true })
  avatar!: string | null;

  @Column('text', { nullable: true })
  phone!: string | null;

  @Column('date', { nullable: true })
  birthday!: Day | null;

  @Column('jsonb', { nullable: true })
  payment_information!: BankDetails | null;

  @Column('text', { nullable: true })
  employee_code!: string | null;

  /** Null until the invitation is accepted. */
  @Column('text', { nullable: true })
  password_hash!: string | null;

  /** The password was chosen with a link that an API token was shown, and not reset since. */
  @Column('boolean')
  joined_by_token_link!: Generated<boolean>;

  @Column('text')
  type!: MemberType;

  @Column('boolean')
  is_admin!: boolean;

  @Column('text')
  level!: MemberLevel;

  @Column('text')
  status!: MemberStatus;

  @Column('text', { nullable: true }) language!: Language | null;
  @Column('text', { nullable: true }) date_style!: DateStyle | null;
  @Column('text', { nullable: true }) browser_locale!: string | null;
}

@Entity('member_roles')
export class MemberRoleEntity {
  @PrimaryColumn('uuid') member_id!: string;
  @PrimaryColumn('uuid') role_id!: string;
  @Column('integer') ordinal!: number;
}

@Entity('team_members')
export class TeamMemberEntity {
  @PrimaryColumn('uuid') team_id!: string;
  @PrimaryColumn('uuid') member_id!: string;
}
