import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { PRIORITIES, type Priority } from '../../contract/priority';
import {
  MANAGEMENT_TYPES,
  type ManagementType,
  PROJECT_STATUSES,
  PROJECT_TYPES,
  type ProjectStatus,
  type ProjectType,
  VISIBILITIES,
  type Visibility,
} from '../../contract/projects';
import { EXTRA_TASK_STATUSES, type ExtraTaskStatus } from '../../contract/tasks';
import { MembersQuery } from '../../people/members/members.dto';
import { EditOf } from '../../platform/http/edit-of';
import {
  BooleanField,
  DayField,
  EmailsField,
  EnumField,
  EnumsField,
  IdField,
  IdsField,
  NumberField,
  ObjectsField,
  TextField,
  UploadField,
} from '../../platform/http/fields/input-fields';
import { PageQuery, SortedPageQuery } from '../../platform/http/paging';
import { WebhookField } from './project-webhook';

export class MemberRolesInput {
  @IdField()
  member_id!: string;

  @IdsField({ optional: false, max: 50 })
  role_ids!: string[];
}

export class CreateProject {
  @TextField({ max: LIMITS.name })
  name!: string;

  @TextField({ max: 10, optional: true, description: 'Starts task codes. Made up if left out.' })
  prefix?: string;

  @TextField({ max: LIMITS.plainDescription, multiline: true, nullable: true })
  description?: string | null;

  @UploadField({ nullable: true })
  logo?: string | null;

  @EnumField(PROJECT_STATUSES, { optional: true })
  status?: ProjectStatus;

  @EnumField(PRIORITIES, { optional: true })
  priority?: Priority;

  @EnumField(PROJECT_TYPES, { optional: true })
  type?: ProjectType;

  @EnumField(VISIBILITIES, { optional: true })
  visibility?: Visibility;

  @EnumField(MANAGEMENT_TYPES, { optional: true })
  management_type?: ManagementType;

  @EnumsField(EXTRA_TASK_STATUSES)
  extra_statuses?: ExtraTaskStatus[];

  @BooleanField({ description: 'True by default.' })
  client_sees_estimates?: boolean;

  @BooleanField({ description: 'True by default. Bugs that a Client reported are always shown.' })
  client_sees_backlog?: boolean;

  @BooleanField({ description: 'Clients see the credits used and left. False by default.' })
  client_sees_credits?: boolean;

  @BooleanField({ description: 'Its people are asked for timesheets. False by default.' })
  tracks_time?: boolean;

  @IdField({ nullable: true })
  tribe_id?: string | null;

  @DayField({ optional: true })
  start_date?: Day;

  @NumberField({ min: 1, max: LIMITS.projectWeeks, nullable: true })
  duration?: number | null;

  @NumberField({ min: 0, max: LIMITS.credits, decimals: 2, nullable: true })
  total_credits?: number | null;

  @TextField({ max: LIMITS.name, nullable: true, label: 'Repository' })
  github_repo_name?: string | null;

  @WebhookField()
  discord_channel_info?: string | null;

  @IdField({ nullable: true, description: 'The creator, if left out on creation.' })
  project_manager_id?: string | null;

  @IdField({ nullable: true })
  product_owner_id?: string | null;

  @IdField({ nullable: true })
  tech_lead_id?: string | null;

  @IdField({ nullable: true, label: 'QC' })
  qc_id?: string | null;

  @IdsField()
  member_ids?: string[];

  @IdsField()
  freelancer_ids?: string[];

  @IdsField()
  team_ids?: string[];

  @EmailsField({ label: 'Clients' })
  stakeholder_emails?: string[];

  @ObjectsField(MemberRolesInput, { optional: true, label: 'Project roles' })
  members_roles?: MemberRolesInput[];
}

export class UpdateProject extends EditOf(CreateProject) {}

export class ProjectsQuery extends SortedPageQuery {
  @TextField({ max: LIMITS.name, optional: true })
  name?: string;

  @TextField({ max: LIMITS.name, optional: true, description: "A tribe's slug, or all-projects." })
  tribe?: string;

  @EnumField(PROJECT_STATUSES, { optional: true })
  status?: ProjectStatus;

  @EnumsField(PROJECT_STATUSES)
  statuses?: ProjectStatus[];

  @EnumsField(PRIORITIES)
  priorities?: Priority[];

  @EnumsField(PROJECT_TYPES)
  types?: ProjectType[];

  @EnumField(VISIBILITIES, { optional: true })
  visibility?: Visibility;

  @IdField({ optional: true })
  project_manager_id?: string;

  @NumberField({ min: 1, max: LIMITS.projectWeeks, optional: true })
  duration?: number;
}

export class ProjectMembersQuery extends PageQuery {
  @IdField()
  project_id!: string;
}

export class DirectoryQuery extends MembersQuery {
  @IdField({ optional: true })
  project_id?: string;
}

export class ManagedMembersQuery extends MembersQuery {
  @IdField({ optional: true, description: 'The project manager. Me by default.' })
  member_id?: string;
}
