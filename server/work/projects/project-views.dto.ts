import type { Day } from '../../contract/dates';
import { PRIORITIES, type Priority } from '../../contract/priority';
import {
  MANAGEMENT_TYPES,
  type ManagementType,
  PROJECT_STATUSES,
  PROJECT_TYPES,
  type ProjectPeople,
  type ProjectStatus,
  type ProjectType,
  VISIBILITIES,
  type Visibility,
} from '../../contract/projects';
import { EXTRA_TASK_STATUSES, type ExtraTaskStatus } from '../../contract/tasks';
import { Person } from '../../people/members/members.dto';
import { Tribe } from '../../people/tribes/tribes.dto';
import { Named, RecordView } from '../../platform/http/common.dto';
import { LIST, NULLABLE, Shown } from '../../platform/http/fields/shown';

export class ProjectPerson extends Person {
  @Shown.text({ ...NULLABLE, description: 'Null for Clients.' }) email!: string | null;
}

class Stakeholder extends ProjectPerson {
  @Shown.boolean() invitation_pending!: boolean;
}

class MemberRoles {
  @Shown.id() member_id!: string;
  @Shown.ids() role_ids!: string[];
}

class ProjectMemberRelation {
  @Shown.id() member_id!: string;
  @Shown.object(ProjectPerson) member!: ProjectPerson;
  @Shown.list(Named) roles!: Named[];
}

export class ProjectLink extends Named {
  @Shown.text(NULLABLE) logo!: string | null;
}

export class ProjectOption extends Named {
  @Shown.text() prefix!: string;
  @Shown.text(NULLABLE) logo!: string | null;
  @Shown.enum(PROJECT_STATUSES) status!: ProjectStatus;
  @Shown.enum(MANAGEMENT_TYPES) management_type!: ManagementType;
  @Shown.id(NULLABLE) project_manager_id!: string | null;
  @Shown.id(NULLABLE) product_owner_id!: string | null;
  @Shown.id(NULLABLE) tech_lead_id!: string | null;
}

class DiscordFailure {
  @Shown.text() reason!: string;
  @Shown.boolean({ description: 'Nothing is posted until a new address or a test.' })
  is_stopped!: boolean;
}

export class Project extends RecordView implements ProjectPeople {
  @Shown.text() name!: string;
  @Shown.text() prefix!: string;
  @Shown.text(NULLABLE) description!: string | null;
  @Shown.text(NULLABLE) logo!: string | null;
  @Shown.enum(PROJECT_STATUSES) status!: ProjectStatus;
  @Shown.enum(PRIORITIES) priority!: Priority;
  @Shown.enum(PROJECT_TYPES) type!: ProjectType;
  @Shown.enum(VISIBILITIES) visibility!: Visibility;
  @Shown.enum(MANAGEMENT_TYPES) management_type!: ManagementType;
  @Shown.enum(EXTRA_TASK_STATUSES, LIST) extra_statuses!: ExtraTaskStatus[];
  @Shown.id(NULLABLE) tribe_id!: string | null;
  @Shown.object(Tribe, NULLABLE) tribe!: Tribe | null;
  @Shown.day() start_date!: Day;
  @Shown.integer({ ...NULLABLE, description: 'In weeks.' }) duration!: number | null;
  @Shown.id(NULLABLE) project_manager_id!: string | null;
  @Shown.id(NULLABLE) product_owner_id!: string | null;
  @Shown.id(NULLABLE) tech_lead_id!: string | null;
  @Shown.id(NULLABLE) qc_id!: string | null;
  @Shown.ids() member_ids!: string[];
  @Shown.ids() freelancer_ids!: string[];
  @Shown.ids() stakeholder_ids!: string[];
  @Shown.boolean({ description: 'Whether any of its clients is active.' }) has_client!: boolean;
  @Shown.ids() team_ids!: string[];
  @Shown.list(Named) teams!: Named[];
  @Shown.list(ProjectPerson) members!: ProjectPerson[];
  @Shown.list(ProjectPerson) freelancers!: ProjectPerson[];
  @Shown.list(Stakeholder) stakeholders!: Stakeholder[];
  @Shown.list(MemberRoles) members_roles!: MemberRoles[];
  @Shown.list(ProjectMemberRelation) project_member_relations!: ProjectMemberRelation[];

  @Shown.text({ ...LIST, description: 'Empty for Clients.' })
  stakeholder_emails!: string[];

  @Shown.text({ ...NULLABLE, description: 'Null for Clients.' })
  github_repo_name!: string | null;

  @Shown.number({ ...NULLABLE, description: 'Null unless you manage the project.' })
  total_credits!: number | null;

  @Shown.text({
    ...NULLABLE,
    required: false,
    description: 'A secret: null unless you manage the project, and left out of lists.',
  })
  discord_channel_info?: string | null;

  @Shown.object(DiscordFailure, { ...NULLABLE, description: 'Null unless you manage the project.' })
  discord_failure!: DiscordFailure | null;
}
