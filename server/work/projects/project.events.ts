import type { EventType } from '../../contract/events';
import { bothStreamsOf, type ChangeKind, refreshOf } from '../../contract/realtime';
import { pick } from '../../platform/records';
import { loggedEvent, type DomainEvent, type Push } from '../../platform/unit-of-work/domain-event';
import type { Project } from './project-views.dto';

const LOGGED_FIELDS = [
  'visibility',
  'project_manager_id',
  'product_owner_id',
  'tech_lead_id',
  'qc_id',
  'member_ids',
  'freelancer_ids',
  'stakeholder_emails',
  'name',
  'prefix',
  'description',
  'status',
  'priority',
  'type',
  'management_type',
  'extra_statuses',
  'tribe',
  'teams',
  'start_date',
  'duration',
  'total_credits',
  'github_repo_name',
  'members_roles',
] as const;

export const refreshInProject = (projectId: string, kind: ChangeKind, id?: string): Push => ({
  streams: bothStreamsOf(projectId),
  change: refreshOf(kind, id),
});

/** A refresh, not the record: what a project shows differs between those who share its stream. */
function projectEvent(type: EventType, { id, name }: Project): DomainEvent {
  const subject = { kind: 'project', id, name, project_id: id } as const;
  return {
    ...loggedEvent(type, subject, refreshInProject(id, 'project', id)),
    changesAccess: true,
  };
}

export const projectCreated = (project: Project): DomainEvent => ({
  ...projectEvent('project.created', project),
  after: pick(project, LOGGED_FIELDS),
});

export function projectUpdated(before: Project, after: Project): DomainEvent {
  const event = projectEvent('project.updated', after);
  // Goals carry the project's name, and tasks its prefix.
  if (before.name !== after.name) event.pushes.push(refreshInProject(after.id, 'goal'));
  if (before.prefix !== after.prefix) event.pushes.push(refreshInProject(after.id, 'task'));
  return {
    ...event,
    before: pick(before, LOGGED_FIELDS),
    after: pick(after, LOGGED_FIELDS),
  };
}

export const projectDeleted = (project: Project): DomainEvent => ({
  ...projectEvent('project.deleted', project),
  before: pick(project, LOGGED_FIELDS),
});
