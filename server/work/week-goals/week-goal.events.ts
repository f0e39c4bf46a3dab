import type { EventType } from '../../contract/events';
import { bothStreamsOf, type Change } from '../../contract/realtime';
import { pick } from '../../platform/records';
import { loggedEvent, type DomainEvent, type Push } from '../../platform/unit-of-work/domain-event';
import { deletionOf, upsertOf } from '../../platform/unit-of-work/pushes';
import { refreshInProject } from '../projects/project.events';
import type { Goal } from './week-goals.dto';

const LOGGED_FIELDS = [
  'name',
  'description',
  'type',
  'status',
  'priority',
  'week_time_id',
] as const;

const pushOf = (goal: Goal, change: Change): Push => ({
  streams: bothStreamsOf(goal.project_id),
  change,
});

function goalEvent(type: EventType, goal: Goal, change: Change): DomainEvent {
  const subject = pick(goal, ['id', 'name', 'project_id']);
  return loggedEvent(type, { kind: 'goal', ...subject }, pushOf(goal, change));
}

export const goalCreated = (goal: Goal): DomainEvent => ({
  ...goalEvent('goal.created', goal, upsertOf('goal', goal)),
  after: pick(goal, LOGGED_FIELDS),
});

export function goalUpdated(before: Goal, after: Goal): DomainEvent {
  const event = goalEvent('goal.updated', after, upsertOf('goal', after, before));
  // Tasks carry their goal's name and type.
  if (before.name !== after.name || before.type !== after.type) {
    event.pushes.push(refreshInProject(after.project_id, 'task'));
  }
  return { ...event, before: pick(before, LOGGED_FIELDS), after: pick(after, LOGGED_FIELDS) };
}

export const goalDeleted = (goal: Goal): DomainEvent => ({
  ...goalEvent('goal.deleted', goal, deletionOf('goal', goal)),
  before: pick(goal, LOGGED_FIELDS),
});

export const goalRecounted = (goal: Goal): Push => pushOf(goal, upsertOf('goal', goal, goal));
