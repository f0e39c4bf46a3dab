import { leadIdsOf, type ProjectScope } from '../../contract/projects';
import type { Abridged } from '../../platform/database/rich-record-source';
import { announced, type DomainEvent } from '../../platform/unit-of-work/domain-event';
import { notifying } from '../../platform/unit-of-work/notice';
import { pick } from '../../platform/utils/collections';
import { verbOfChanges } from '../../records/registry/changed-fields';
import { recordEvent, refreshInProject } from '../../records/registry/record-events';
import type { Blocker } from './blockers.dto';
import type { Step } from './steps.dto';

const LOGGED_FIELDS = [
  'name',
  'description',
  'priority',
  'status',
  'expected_solve_date',
  'week_goal',
] as const;

/** A blocker has no assignee: clearing it is the leads' job. */
export const followersOfBlocker = (project: ProjectScope, blocker: Abridged<Blocker>): string[] => [
  blocker.created_by,
  ...leadIdsOf(project),
];

export function blockerCreated(project: ProjectScope, after: Blocker): DomainEvent {
  const event = announced(recordEvent('blocker.created', LOGGED_FIELDS, { after }));
  return notifying(event, {
    action: 'UPDATE',
    verb: 'raised the blocker',
    to: followersOfBlocker(project, after),
  });
}

export function blockerUpdated(
  project: ProjectScope,
  before: Blocker,
  after: Blocker,
): DomainEvent {
  const event = recordEvent('blocker.updated', LOGGED_FIELDS, { before, after });
  const isCleared = before.status !== after.status && after.status === '30COMPLETED';
  const verb = isCleared ? 'cleared the blocker' : `${verbOfChanges(event)} the blocker`;
  return notifying(event, { action: 'UPDATE', verb, to: followersOfBlocker(project, after) });
}

export function blockerDeleted(project: ProjectScope, before: Blocker): DomainEvent {
  const event = recordEvent('blocker.deleted', LOGGED_FIELDS, { before });
  event.pushes.push(refreshInProject(project.id, 'step'));
  return notifying(event, {
    action: 'DELETE',
    verb: 'deleted the blocker',
    to: followersOfBlocker(project, before),
  });
}

export function stepCreated(project: ProjectScope, blocker: Blocker, after: Step): DomainEvent {
  return notifying(recordEvent('step.created', ['name'], { after }), {
    action: 'UPDATE',
    verb: 'added a step to',
    to: followersOfBlocker(project, blocker),
    about: { kind: 'blocker', ...pick(blocker, ['id', 'name', 'project_id']) },
  });
}
