import { defineMessages } from '../../contract/messages';
import { projectPath } from '../../contract/pages';
import { leadIdsOf, peopleIdsOf } from '../../contract/projects';
import { refreshOf, STREAMS } from '../../contract/realtime';
import type { EventType } from '../../contract/record-kinds';
import {
  type DomainEvent,
  loggedEvent,
  type Push,
  type Snapshot,
} from '../../platform/unit-of-work/domain-event';
import { forNotifier, type Notice, notifying } from '../../platform/unit-of-work/notice';
import { changedFields, missingFrom, pick } from '../../platform/utils/collections';
import { refreshInProject } from '../../records/registry/record-events';
import type { Project } from './project-views.dto';

const PROJECT_NOTICES = defineMessages('notice.project', {
  madeManager: '{actor} made you project manager of {record}',
  madeProductOwner: '{actor} made you product owner of {record}',
  madeTechLead: '{actor} made you tech lead of {record}',
  madeQc: '{actor} made you QC of {record}',
  added: '{actor} added you to {record}',
  removed: '{actor} removed you from {record}',
  updated: '{actor} updated the project {record}',
});

const CLIENT_CHOICES = ['client_sees_estimates', 'client_sees_backlog'] as const;

/** A change to these may change who sees the project, or how notifications name it. */
export const VISIBILITY_FIELDS = [
  'visibility',
  'project_manager_id',
  'product_owner_id',
  'tech_lead_id',
  'qc_id',
  'member_ids',
  'freelancer_ids',
  'stakeholder_emails',
  'name',
  ...CLIENT_CHOICES,
] as const;

const LOGGED_FIELDS = [
  ...VISIBILITY_FIELDS,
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
  'client_sees_credits',
  'tracks_time',
  'github_repo_name',
  'members_roles',
] as const;

/** Pins and shared views name projects, and show in tabs that watch none. */
export const VIEWS_CHANGED: Push = { streams: [STREAMS.studio], change: refreshOf('view') };

/** The studio's figures include projects that their reader is not in, and whose streams they do not hear. */
export const STUDIO_MONEY_CHANGED: Push = {
  streams: [STREAMS.finance],
  change: refreshOf('money'),
};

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

const ROLE_NOTICES = [
  { field: 'project_manager_id', action: 'ASSIGN_PM', message: PROJECT_NOTICES.madeManager },
  { field: 'product_owner_id', action: 'ASSIGN_PO', message: PROJECT_NOTICES.madeProductOwner },
  { field: 'tech_lead_id', action: 'ASSIGN_TECH_LEAD', message: PROJECT_NOTICES.madeTechLead },
  { field: 'qc_id', action: 'ASSIGN_QC', message: PROJECT_NOTICES.madeQc },
] as const;

function staffingNotices(before: Project | undefined, after: Project): Notice[] {
  const [earlier, now] = [before ? peopleIdsOf(before) : [], peopleIdsOf(after)];
  const changed = ROLE_NOTICES.filter(({ field }) => before?.[field] !== after[field]);
  return [
    ...changed.map(({ field, ...notice }) => ({ ...notice, to: [after[field]] })),
    { action: 'ASSIGN_MEMBER', message: PROJECT_NOTICES.added, to: missingFrom(earlier, now) },
    { action: 'UNASSIGN_MEMBER', message: PROJECT_NOTICES.removed, to: missingFrom(now, earlier) },
  ];
}

const linkedToInformation = ({ id }: Project, notices: Notice[]): Notice[] =>
  notices.map((notice) => ({ ...notice, url: projectPath(id, 'information') }));

export function projectCreated(project: Project): DomainEvent {
  const event = {
    ...projectEvent('project.created', project),
    after: { ...pick(project, LOGGED_FIELDS), ...webhookChange(undefined, project) },
  };
  return notifying(event, ...linkedToInformation(project, staffingNotices(undefined, project)));
}

export function projectUpdated(before: Project, after: Project): DomainEvent {
  const event = {
    ...projectEvent('project.updated', after),
    before: pick(before, LOGGED_FIELDS),
    after: { ...pick(after, LOGGED_FIELDS), ...webhookChange(before, after) },
  };
  // Its records carry these.
  if (changedFields(before, pick(after, ['name', 'logo', 'prefix', ...CLIENT_CHOICES])).length > 0)
    event.pushes.push(refreshInProject(after.id, 'all'));
  if (changedFields(before, pick(after, [...VISIBILITY_FIELDS, 'logo'])).length > 0)
    event.pushes.push(VIEWS_CHANGED);
  if (before.visibility !== after.visibility) event.pushes.push(STUDIO_MONEY_CHANGED);
  const toLeads: Notice = {
    action: 'UPDATE',
    message: PROJECT_NOTICES.updated,
    toFollowers: true,
    to: leadIdsOf(after),
  };
  return forNotifier(
    notifying(event, ...linkedToInformation(after, [...staffingNotices(before, after), toLeads])),
  );
}

/** Its hours count towards people's load, which staff outside it see too. */
function deletedOrRestored(type: EventType, project: Project): DomainEvent {
  const event = projectEvent(type, project);
  event.pushes.push({ streams: [STREAMS.staff], change: refreshOf('plan') });
  // Its work may block that of any other project.
  event.pushes.push(VIEWS_CHANGED, { streams: [STREAMS.studio], change: refreshOf('relation') });
  return forNotifier(event);
}

export const projectDeleted = (project: Project): DomainEvent => ({
  ...deletedOrRestored('project.deleted', project),
  before: pick(project, LOGGED_FIELDS),
});

export function projectRestored(project: Project): DomainEvent {
  const event = deletedOrRestored('project.restored', project);
  event.pushes.push(refreshInProject(project.id, 'all'));
  return event;
}
