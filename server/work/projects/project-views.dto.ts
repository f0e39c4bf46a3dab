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
import { Tribe } from '../../people/tribes/tribes.dto';
import { ProjectPerson } from '../../platform/access/person';
import { Named, RecordView } from '../../platform/http/common.dto';
import { LIST, NULLABLE, Output } from '../../platform/http/fields/output-fields';

class Stakeholder extends ProjectPerson {
  @Output.boolean() invitation_pending!: boolean;
}

class MemberRoles {
  @Output.id() member_id!: string;
  @Output.ids() role_ids!: string[];
}

class ProjectMemberRelation {
  @Output.boolean() is_active!: boolean;
  @Output.id() member_id!: string;
  @Output.object(ProjectPerson) member!: ProjectPerson;
  @Output.list(Named) roles!: Named[];
}

export class ProjectLink extends Named {
  @Output.text(NULLABLE) logo!: string | null;
}

export class ProjectOption extends Named {
  @Output.text() prefix!: string;
  @Output.text(NULLABLE) logo!: string | null;
  @Output.enum(PROJECT_STATUSES) status!: ProjectStatus;
  @Output.enum(MANAGEMENT_TYPES) management_type!: ManagementType;
  @Output.boolean() tracks_time!: boolean;
  @Output.id(NULLABLE) project_manager_id!: string | null;
  @Output.id(NULLABLE) product_owner_id!: string | null;
  @Output.id(NULLABLE) tech_lead_id!: string | null;
}

class DiscordFailure {
  @Output.text() reason!: string;
  @Output.boolean({ description: 'Nothing is posted until a new address or a test.' })
  is_stopped!: boolean;
}

export class Project extends RecordView implements ProjectPeople {
  @Output.text() name!: string;
  @Output.text() prefix!: string;
  @Output.text(NULLABLE) description!: string | null;
  @Output.text(NULLABLE) logo!: string | null;
  @Output.enum(PROJECT_STATUSES) status!: ProjectStatus;
  @Output.enum(PRIORITIES) priority!: Priority;
  @Output.enum(PROJECT_TYPES) type!: ProjectType;
  @Output.enum(VISIBILITIES) visibility!: Visibility;
  @Output.enum(MANAGEMENT_TYPES) management_type!: ManagementType;
  @Output.enum(EXTRA_TASK_STATUSES, LIST) extra_statuses!: ExtraTaskStatus[];
  @Output.boolean() client_sees_estimates!: boolean;
  @Output.boolean() client_sees_backlog!: boolean;
  @Output.boolean() client_sees_credits!: boolean;
  @Output.boolean() tracks_time!: boolean;
  @Output.id(NULLABLE) tribe_id!: string | null;
  @Output.object(Tribe, NULLABLE) tribe!: Tribe | null;
  @Output.day() start_date!: Day;
  @Output.integer({ ...NULLABLE, description: 'In weeks.' }) duration!: number | null;
  @Output.id(NULLABLE) project_manager_id!: string | null;
  @Output.id(NULLABLE) product_owner_id!: string | null;
  @Output.id(NULLABLE) tech_lead_id!: string | null;
  @Output.id(NULLABLE) qc_id!: string | null;
  @Output.ids() member_ids!: string[];
  @Output.ids() freelancer_ids!: string[];
  @Output.ids() stakeholder_ids!: string[];
  @Output.boolean({ description: 'Whether any of its clients is active.' }) has_client!: boolean;
  @Output.ids() team_ids!: string[];
  @Output.list(Named) teams!: Named[];
  @Output.list(ProjectPerson) members!: ProjectPerson[];
  @Output.list(ProjectPerson) freelancers!: ProjectPerson[];
  @Output.list(Stakeholder) stakeholders!: Stakeholder[];
  @Output.list(MemberRoles) members_roles!: MemberRoles[];
  @Output.list(ProjectMemberRelation) project_member_relations!: ProjectMemberRelation[];

  @Output.text({ ...LIST, description: 'Empty for Clients.' })
  stakeholder_emails!: string[];

  @Output.text({ ...NULLABLE, description: 'Null for Clients.' })
  github_repo_name!: string | null;

  @Output.number({ ...NULLABLE, description: 'Null unless you manage the project.' })
  total_credits!: number | null;

  @Output.text({
    ...NULLABLE,
    required: false,
    description: 'A secret: null unless you manage the project, and left out of lists.',
  })
  discord_channel_info?: string | null;

  @Output.object(DiscordFailure, {
    ...NULLABLE,
    description: 'Null unless you manage the project.',
  })
  discord_failure!: DiscordFailure | null;
}
