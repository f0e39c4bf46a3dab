import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import {
  MEMBER_LEVELS,
  MEMBER_STATUSES,
  type MemberLevel,
  type MemberStatus,
  SYSTEM_ROLES,
  type SystemRole,
} from '../../contract/people';
import { Named, RecordView } from '../../platform/http/common.dto';
import { Edit } from '../../platform/http/edit-of';
import {
  BooleanField,
  DayField,
  EmailField,
  EnumField,
  EnumsField,
  IdField,
  IdsField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { LIST, NULLABLE, Shown } from '../../platform/http/fields/shown';
import { PageQuery } from '../../platform/http/paging';
import { JobRole } from '../roles/roles.dto';

/** What anyone who shares a project with a member may know of them. */
export class Person extends Named {
  @Shown.text(NULLABLE) avatar!: string | null;
}

export class MemberOption extends Person {
  @Shown.text() email!: string;
  @Shown.enum(SYSTEM_ROLES, LIST) permissions!: SystemRole[];
}

export class Member extends RecordView {
  @Shown.text() name!: string;
  @Shown.text() email!: string;
  @Shown.text(NULLABLE) avatar!: string | null;
  @Shown.enum(SYSTEM_ROLES, LIST) permissions!: SystemRole[];
  @Shown.enum(MEMBER_STATUSES) status!: MemberStatus;
  @Shown.enum(MEMBER_LEVELS) level!: MemberLevel;
  @Shown.text(NULLABLE) phone!: string | null;
  @Shown.text({ ...NULLABLE, description: '`MM-DD`.' }) birthday_day!: string | null;
  @Shown.boolean() invitation_pending!: boolean;
  @Shown.list(JobRole) roles!: JobRole[];
  @Shown.ids() role_ids!: string[];
  @Shown.list(Named) teams!: Named[];
  @Shown.ids() team_ids!: string[];

  @Shown.object(JobRole, { ...NULLABLE, description: 'The first of `roles`.' })
  role!: JobRole | null;
}

export class InvitedMember extends Member {
  @Shown.text() invitation_url!: string;
}

export class Invitee {
  @TextField({ max: LIMITS.name })
  name!: string;

  @EmailField()
  email!: string;
}

export class SetRoles extends Edit {
  @IdsField({ optional: false, label: 'Job roles', description: 'The first is their main one.' })
  role_ids!: string[];
}

export class InviteMember extends Invitee {
  @EnumsField(SYSTEM_ROLES, { description: 'Member by default. Admin is added to Member.' })
  permissions?: SystemRole[];

  @EnumField(MEMBER_LEVELS, { optional: true })
  level?: MemberLevel;

  @IdsField()
  role_ids?: string[];

  @IdsField()
  team_ids?: string[];

  @DayField({
    nullable: true,
    description: 'Their first day. Without one, a year of leave is whole.',
  })
  start_date?: Day | null;
}

export class MembersQuery extends PageQuery {
  @TextField({ max: LIMITS.email, optional: true, description: 'Part of a name or an address.' })
  name?: string;

  @IdsField()
  member_ids?: string[];

  @IdsField()
  team_ids?: string[];

  @IdField({ optional: true })
  role_id?: string;
  @TextField({ max: LIMITS.code, optional: true }) role_code?: string;
  @EnumsField(SYSTEM_ROLES, { description: 'Keeps those who have any of these.' })
  permissions?: SystemRole[];

  @EnumField(MEMBER_STATUSES, { optional: true })
  status?: MemberStatus;

  @BooleanField({ description: 'Whether they have yet to join.' })
  invitation_pending?: boolean;
}
