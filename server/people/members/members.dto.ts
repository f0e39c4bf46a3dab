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
import { Person } from '../../platform/access/person';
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
import { LIST, NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';

export class JobRole extends Named {
  @Output.text() code!: string;
}

/** What anyone who shares a project with a member may know of them. */
export class MemberOption extends Person {
  @Output.text() email!: string;
  @Output.enum(SYSTEM_ROLES, LIST) permissions!: SystemRole[];
}

export class Member extends RecordView {
  @Output.text() name!: string;
  @Output.text() email!: string;
  @Output.text(NULLABLE) avatar!: string | null;
  @Output.enum(SYSTEM_ROLES, LIST) permissions!: SystemRole[];
  @Output.enum(MEMBER_STATUSES) status!: MemberStatus;
  @Output.enum(MEMBER_LEVELS) level!: MemberLevel;
  @Output.text(NULLABLE) phone!: string | null;
  @Output.text({ ...NULLABLE, description: '`MM-DD`.' }) birthday_day!: string | null;
  @Output.boolean() invitation_pending!: boolean;
  @Output.list(JobRole) roles!: JobRole[];
  @Output.ids() role_ids!: string[];
  @Output.list(Named) teams!: Named[];
  @Output.ids() team_ids!: string[];

  @Output.object(JobRole, { ...NULLABLE, description: 'The first of `roles`.' })
  role!: JobRole | null;
}

export class InvitedMember extends Member {
  @Output.text() invitation_url!: string;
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
