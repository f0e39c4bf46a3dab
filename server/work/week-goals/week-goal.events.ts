import type { ChangeKind } from '../../contract/realtime';
import type { Abridged } from '../../platform/database/rich-record-source';
import type { DomainEvent, Push } from '../../platform/unit-of-work/domain-event';
import { followersNotice, notifying } from '../../platform/unit-of-work/notice';
import { upsertOf } from '../../platform/unit-of-work/pushes';
import { verbOfChanges } from '../../records/registry/changed-fields';
import { pushInProject, recordEvent, refreshInProject } from '../../records/registry/record-events';
import type { Goal } from './week-goals.dto';

const LOGGED_FIELDS = [
  'name',
  'description',
  'type',
  'status',
  'priority',
  'week_time_id',
  'milestone',
  'repeat_frequency',
] as const;

const refreshesOf = (goal: Goal, ...kinds: ChangeKind[]): Push[] =>
  kinds.map((kind) => refreshInProject(goal.project_id, kind));

export const goalCreated = (after: Abridged<Goal>): DomainEvent =>
  recordEvent('goal.created', LOGGED_FIELDS, { after });

export function goalUpdated(before: Goal, after: Goal): DomainEvent {
  const event = recordEvent('goal.updated', LOGGED_FIELDS, { before, after });
  // These carry their goal's name, and tasks its type too.
  if (before.name !== after.name)
    event.pushes.push(...refreshesOf(after, 'task', 'bug', 'blocker'));
  else if (before.type !== after.type) event.pushes.push(...refreshesOf(after, 'task'));
  const notice =
    before.week_time_id === after.week_time_id
      ? followersNotice('UPDATE', [after.created_by], verbOfChanges(event))
      : followersNotice('MOVE', [after.created_by], 'moved the goal');
  return notifying(event, { ...notice, isMain: true });
}

export function goalDeleted(before: Goal): DomainEvent {
  const event = recordEvent('goal.deleted', LOGGED_FIELDS, { before });
  event.pushes.push(...refreshesOf(before, 'bug', 'blocker'));
  const notice = followersNotice('DELETE', [before.created_by], 'deleted the goal');
  return notifying(event, { ...notice, isMain: true });
}

export const goalRecounted = (goal: Abridged<Goal>): Push =>
  pushInProject(goal.project_id, upsertOf('goal', goal, goal));
