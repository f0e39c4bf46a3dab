import { defineMessages } from '../../contract/messages';
import type { ChangeKind } from '../../contract/realtime';
import type { Abridged } from '../../platform/database/rich-record-source';
import type { DomainEvent, Push } from '../../platform/unit-of-work/domain-event';
import { followersNotice, notifying } from '../../platform/unit-of-work/notice';
import { noticeOfChanges } from '../../records/registry/changed-fields';
import { recordEvent, refreshInProject } from '../../records/registry/record-events';
import { recounter } from '../projects/project-references';
import { WeekGoalEntity } from './week-goal.entity';
import { GOALS } from './week-goal.presenter';
import type { Goal } from './week-goals.dto';

export const GOAL_NOTICES = defineMessages('notice.goal', {
  moved: '{actor} moved the goal {record}',
  deleted: '{actor} deleted the goal {record}',
  restored: '{actor} restored the goal {record}',
});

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
      ? followersNotice('UPDATE', [after.created_by], noticeOfChanges(event))
      : followersNotice('MOVE', [after.created_by], GOAL_NOTICES.moved);
  return notifying(event, { ...notice, isMain: true });
}

export function goalDeleted(before: Goal): DomainEvent {
  const event = recordEvent('goal.deleted', LOGGED_FIELDS, { before });
  event.pushes.push(...refreshesOf(before, 'bug', 'blocker'));
  const notice = followersNotice('DELETE', [before.created_by], GOAL_NOTICES.deleted);
  return notifying(event, { ...notice, isMain: true });
}

/** A goal shows its numbers of tasks and open blockers. */
export const recountGoals = recounter('goal', WeekGoalEntity, GOALS, 'week_goal_id');
