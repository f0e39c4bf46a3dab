import { projectPath } from '../../contract/pages';
import { leadIdsOf } from '../../contract/projects';
import { refreshOf, STREAMS } from '../../contract/realtime';
import type { EventType } from '../../contract/record-kinds';
import {
  type DomainEvent,
  loggedEvent,
  type Snapshot,
} from '../../platform/unit-of-work/domain-event';
import { forNotifier, type Notice, notifying } from '../../platform/unit-of-work/notice';
import { changedFields, pick } from '../../platform/utils/collections';
import { refreshInProject } from '../../records/registry/record-events';
import type { Project } from './project-views.dto';
import { staffingNotices } from './staffing-notices';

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
  'logo',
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

/** The log says that the webhook changed, but never to what. */
function webhookChange(before: Project | undefined, after: Project): Snapshot {
  const [was, is] = [before?.discord_channel_info ?? null, after.discord_channel_info];
  if (was === is) return {};
  if (!was) return { discord_webhook: 'added' };
  return { discord_webhook: is ? 'changed' : 'removed' };
}

/** A refresh, not the record: what a project shows differs between those who share its stream. */
function projectEvent(type: EventType, { id, name }: Project): DomainEvent {
  const subject = { kind: 'project', id, name, project_id: id } as const;
  return {
    ...loggedEvent(type, subject, refreshInProject(id, 'project', id)),
    changesAccess: true,
  };
}

const atInformation = ({ id }: Project, notices: Notice[]): Notice[] =>
  notices.map((notice) => ({ ...notice, url: projectPath(id, 'information') }));

export function projectCreated(project: Project): DomainEvent {
  const event = {
    ...projectEvent('project.created', project),
    after: { ...pick(project, LOGGED_FIELDS), ...webhookChange(undefined, project) },
  };
  return notifying(event, ...atInformation(project, staffingNotices(undefined, project)));
}

export function projectUpdated(before: Project, after: Project): DomainEvent {
  const event = {
    ...projectEvent('project.updated', after),
    before: pick(before, LOGGED_FIELDS),
    after: { ...pick(after, LOGGED_FIELDS), ...webhookChange(before, after) },
  };
  // Its records carry its name, logo or prefix.
  if (changedFields(before, pick(after, ['name', 'logo', 'prefix'])).length > 0)
    event.pushes.push(refreshInProject(after.id, 'all'));
  const toLeads: Notice = { action: 'UPDATE', verb: 'updated the project', to: leadIdsOf(after) };
  return forNotifier(
    notifying(event, ...atInformation(after, [...staffingNotices(before, after), toLeads])),
  );
}

/** Its hours count towards people's load, which staff outside it see too. */
function comingOrGoing(type: EventType, project: Project): DomainEvent {
  const event = projectEvent(type, project);
  event.pushes.push({ streams: [STREAMS.staff], change: refreshOf('plan') });
  return forNotifier(event);
}

export const projectDeleted = (project: Project): DomainEvent => ({
  ...comingOrGoing('project.deleted', project),
  before: pick(project, LOGGED_FIELDS),
});

export function projectRestored(project: Project): DomainEvent {
  const event = comingOrGoing('project.restored', project);
  event.pushes.push(refreshInProject(project.id, 'all'));
  return event;
}
