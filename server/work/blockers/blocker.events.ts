import { leadIdsOf, type ProjectScope } from '../../contract/projects';
import type { Abridged } from '../../platform/database/rich-record-source';
import { announced, type DomainEvent } from '../../platform/unit-of-work/domain-event';
import { notifying } from '../../platform/unit-of-work/notice';
import { pick } from '../../platform/utils/collections';
import { noticeOfChanges } from '../../records/registry/changed-fields';
import { recordEvent, refreshInProject } from '../../records/registry/record-events';
import { recordRestored } from '../../records/trash/restoring';
import { recounter } from '../projects/project-references';
import { BlockerEntity } from './blocker.entity';
import { BLOCKER_NOTICES } from './blocker.messages';
import { BLOCKERS } from './blocker.presenter';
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
const followersOfBlocker = (project: ProjectScope, blocker: Abridged<Blocker>): string[] => [
  blocker.created_by,
  ...leadIdsOf(project),
];

export function blockerCreated(project: ProjectScope, after: Blocker): DomainEvent {
  const event = announced(recordEvent('blocker.created', LOGGED_FIELDS, { after }));
  return notifying(event, {
    action: 'UPDATE',
    message: BLOCKER_NOTICES.created,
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
  const message = isCleared ? BLOCKER_NOTICES.cleared : noticeOfChanges(event, BLOCKER_NOTICES);
  return notifying(event, {
    action: 'UPDATE',
    message,
    to: followersOfBlocker(project, after),
    toFollowers: true,
  });
}

export function blockerDeleted(project: ProjectScope, before: Blocker): DomainEvent {
  const event = recordEvent('blocker.deleted', LOGGED_FIELDS, { before });
  event.pushes.push(refreshInProject(project.id, 'step'));
  return notifying(event, {
    action: 'DELETE',
    message: BLOCKER_NOTICES.deleted,
    toFollowers: true,
    to: followersOfBlocker(project, before),
  });
}

export function blockerRestored(project: ProjectScope, blocker: Abridged<Blocker>): DomainEvent {
  const to = followersOfBlocker(project, blocker);
  return recordRestored('blocker', blocker, { message: BLOCKER_NOTICES.restored, to });
}

/** A blocker shows its number of steps. */
export const recountBlockers = recounter('blocker', BlockerEntity, BLOCKERS, 'blocker_id');

export function stepCreated(project: ProjectScope, blocker: Blocker, after: Step): DomainEvent {
  return notifying(recordEvent('step.created', ['name'], { after }), {
    action: 'UPDATE',
    message: BLOCKER_NOTICES.stepAdded,
    toFollowers: true,
    to: followersOfBlocker(project, blocker),
    about: { kind: 'blocker', ...pick(blocker, ['id', 'name', 'project_id']) },
  });
}
