import type { EventType } from '../../contract/events';
import { workerIdsOf } from '../../contract/projects';
import { bothStreamsOf, type Change, STREAMS } from '../../contract/realtime';
import { changedFields, pick } from '../../platform/records';
import {
  loggedEvent,
  type DomainEvent,
  type Push,
  type Snapshot,
} from '../../platform/unit-of-work/domain-event';
import { deletionOf, upsertOf } from '../../platform/unit-of-work/pushes';
import type { ProjectScope } from '../projects/project-access';
import type { Task } from './task-views.dto';

function snapshotOf(task: Task): Snapshot {
  return {
    ...pick(task, [
      'name',
      'description',
      'status',
      'priority',
      'label',
      'deadline',
      'estimate_hour',
      'week_time_id',
    ]),
    week_goal: task.week_goal && pick(task.week_goal, ['id', 'name']),
    assignees: task.assignees.map((person) => pick(person, ['id', 'name'])),
  };
}

/** An assignee who has left the project keeps the task in name, but hears no more of it. */
function pushOf(project: ProjectScope, change: Change, ...states: Task[]): Push {
  const workerIds = workerIdsOf(project);
  const assigneeIds = states
    .flatMap((task) => task.member_ids)
    .filter((id) => workerIds.includes(id));
  return { streams: [...bothStreamsOf(project.id), ...assigneeIds.map(STREAMS.member)], change };
}

function taskEvent(type: EventType, task: Task, push: Push): DomainEvent {
  return loggedEvent(type, { kind: 'task', ...pick(task, ['id', 'name', 'project_id']) }, push);
}

export const taskCreated = (project: ProjectScope, task: Task): DomainEvent => ({
  ...taskEvent('task.created', task, pushOf(project, upsertOf('task', task), task)),
  after: snapshotOf(task),
});

/** For a task that changed with a relative, or only changed places: nothing for its history. */
export const taskRedrawn = (project: ProjectScope, before: Task, after: Task): Push =>
  pushOf(project, upsertOf('task', after, before), before, after);

export function isWorthLogging(before: Task, after: Task): boolean {
  return changedFields(snapshotOf(before), snapshotOf(after)).length > 0;
}

export function taskUpdated(project: ProjectScope, before: Task, after: Task): DomainEvent {
  const hasMoved =
    before.week_time_id !== after.week_time_id || before.week_goal_id !== after.week_goal_id;
  // A long description is stored with the events that change it, not with every tick and drag.
  const unchanged = before.description === after.description ? { description: undefined } : {};
  return {
    ...taskEvent(
      hasMoved ? 'task.moved' : 'task.updated',
      after,
      taskRedrawn(project, before, after),
    ),
    before: { ...snapshotOf(before), ...unchanged },
    after: { ...snapshotOf(after), ...unchanged },
  };
}

export const taskDeleted = (project: ProjectScope, task: Task): DomainEvent => ({
  ...taskEvent('task.deleted', task, pushOf(project, deletionOf('task', task), task)),
  before: snapshotOf(task),
});
