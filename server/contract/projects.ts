import { defineMessages, type Message } from './messages';
import {
  isAdmin,
  isClient,
  isExec,
  isStaff,
  seesCosts,
  type Viewer,
  type ViewerRule,
} from './people';
import { foldText } from './text';

export const PROJECT_STATUSES = ['TO_DO', 'IN_PROGRESS', 'PENDING', 'COMPLETED', 'CLOSE'] as const;
export type ProjectStatus = (typeof PROJECT_STATUSES)[number];

export const PROJECT_STATUS_LABELS: Record<ProjectStatus, Message> = defineMessages(
  'projectStatus',
  {
    TO_DO: 'To do',
    IN_PROGRESS: 'In progress',
    PENDING: 'Pending',
    COMPLETED: 'Completed',
    CLOSE: 'Closed',
  },
);

export const PROJECT_TYPES = ['EXTERNAL', 'INTERNAL'] as const;
export type ProjectType = (typeof PROJECT_TYPES)[number];

export const PROJECT_TYPE_LABELS: Record<ProjectType, Message> = defineMessages('projectType', {
  EXTERNAL: 'External',
  INTERNAL: 'Internal',
});

export const VISIBILITIES = ['PUBLIC', 'PRIVATE'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export const MANAGEMENT_TYPES = ['GOAL', 'TASK'] as const;
export type ManagementType = (typeof MANAGEMENT_TYPES)[number];

export const PROJECT_SORTS = [
  'name',
  'priority',
  'tier',
  'start_date',
  'created_at',
  'updated_at',
] as const;
export type ProjectSort = (typeof PROJECT_SORTS)[number];

export const PREFIX_PATTERN = /^[A-Z][A-Z0-9]{1,9}$/;

export const PROJECT_MESSAGES = defineMessages('project', {
  nameRequired: 'Name is required',
  prefixShape: 'Prefix must be 2 to 10 letters or digits, starting with a letter',
  outsider: 'Only people in this project can change its work',
  closed: 'This project is closed, so it is read-only. Reopen it to make changes.',
  noClient: 'This project has no client. Invite one on its Information tab.',
  notLead: "Only a project's leads can change it",
  notLeadToInvite: "Only a project's leads can invite its clients",
  notOverseer: 'Only admins and execs can delete a project',
  hasWork: 'How a project is managed cannot change once it has goals or tasks',
  hasNoGoals: 'This project is managed by tasks, and has no goals',
  prefixTaken: 'The prefix {prefix} is taken',
  notAssignable: 'Only people in this project can be assigned',
  roleForOutsider: 'Only people in the project can have a project role',
  wrongMemberType: '{name} is a {type}, not a {wanted}',
  clientNotListed: "Add {email} to the project's clients first",
  clientListedElsewhere: 'Ask an admin to invite {email}',
  clientInvited: '{email} is already invited. An admin can make a new link.',
  noSuchRecord: 'There is no such {noun} in this project',
  recordCannotMove: 'A {noun} cannot move to another project',
});

/** What permission rules know of a project. */
export interface ProjectPeople {
  visibility: Visibility;
  status: ProjectStatus;
  project_manager_id: string | null;
  product_owner_id: string | null;
  tech_lead_id: string | null;
  qc_id: string | null;
  member_ids: readonly string[];
  freelancer_ids: readonly string[];
  stakeholder_ids: readonly string[];
}

export type ProjectLeads = Pick<
  ProjectPeople,
  'project_manager_id' | 'product_owner_id' | 'tech_lead_id'
>;

const isId = (id: string | null): id is string => id !== null;

export function leadIdsOf(project: ProjectLeads): string[] {
  return [project.project_manager_id, project.product_owner_id, project.tech_lead_id].filter(isId);
}

/** Everyone who works on the project, and so can be given its tasks. */
export function contributorIdsOf(project: ProjectPeople): string[] {
  const { qc_id, member_ids, freelancer_ids } = project;
  const ids = [...leadIdsOf(project), qc_id, ...member_ids, ...freelancer_ids];
  return [...new Set(ids.filter(isId))];
}

/** Its contributors and its clients. */
export const peopleIdsOf = (project: ProjectPeople): string[] => [
  ...contributorIdsOf(project),
  ...project.stakeholder_ids,
];

export const overseesAllProjects: ViewerRule = (viewer) => isAdmin(viewer) || isExec(viewer);

export const canCreateProjects: ViewerRule = (viewer) =>
  overseesAllProjects(viewer) || (isStaff(viewer) && viewer.level !== 'Personal');

export function canManageProject(viewer: Viewer, project: ProjectLeads): boolean {
  return overseesAllProjects(viewer) || (isStaff(viewer) && leadIdsOf(project).includes(viewer.id));
}

/** Its hours, credits, revenue and statements, for someone who sees the project. */
export const canBillProject = (viewer: Viewer, project: ProjectLeads): boolean =>
  seesCosts(viewer) || canManageProject(viewer, project);

export function canWorkInProject(viewer: Viewer, project: ProjectPeople): boolean {
  if (isClient(viewer)) return false;
  return overseesAllProjects(viewer) || contributorIdsOf(project).includes(viewer.id);
}

export function canSeeProject(viewer: Viewer, project: ProjectPeople): boolean {
  if (isClient(viewer)) return project.stakeholder_ids.includes(viewer.id);
  return canWorkInProject(viewer, project) || (isStaff(viewer) && project.visibility === 'PUBLIC');
}

export const isClosed = (project: Pick<ProjectPeople, 'status'>): boolean =>
  project.status === 'CLOSE';

/** Completed or closed: no more of its plan will be worked. */
export const isOver = ({ status }: { status: ProjectStatus }): boolean =>
  status === 'COMPLETED' || status === 'CLOSE';

export const OPEN_PROJECT_STATUSES = PROJECT_STATUSES.filter((status) => !isClosed({ status }));

/** "Storefront" gives STOR and "Delivery Route Planner" gives DRP. */
export function suggestPrefix(name: string): string {
  const words = foldText(name).match(/[a-z][a-z0-9]*/g) ?? [];
  const letters = words.length > 2 ? words.map((word) => word[0]) : words;
  const prefix = letters.join('').slice(0, 4).toUpperCase();
  return PREFIX_PATTERN.test(prefix) ? prefix : 'PRJ';
}

/** What a write needs to know of the project that it happens in. */
export interface ProjectScope extends ProjectPeople {
  id: string;
  management_type: ManagementType;
  has_client: boolean;
  client_sees_estimates: boolean;
  client_sees_backlog: boolean;
  client_sees_credits: boolean;
}
