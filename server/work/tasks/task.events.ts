import { isShared } from '../../contract/deliverables';
import { type Message } from '../../contract/messages';
import type { ProjectScope } from '../../contract/projects';
import { bothStreamsOf, type Change, refreshOf, STREAMS } from '../../contract/realtime';
import { type TaskStatus } from '../../contract/tasks';
import type { Abridged } from '../../platform/database/rich-record-source';
import {
  type DomainEvent,
  type EventSubject,
  loggedEvent,
  type Push,
  type Snapshot,
  snapshotsOfUpdate,
} from '../../platform/unit-of-work/domain-event';
import {
  assignmentNotices,
  followersNotice,
  NOTICES,
  notifying,
} from '../../platform/unit-of-work/notice';
import { deletionOf, upsertOf } from '../../platform/unit-of-work/pushes';
import { changedFields, pick } from '../../platform/utils/collections';
import { noticeOfChanges } from '../../records/registry/changed-fields';
import { staffStreamsOf } from '../../records/registry/record-events';
import { namesOfTags } from '../tags/tag.presenter';
import { pushesToClients } from '../client-sight/client-pushes';
import type { Task } from './task-views.dto';
import { taskForClients } from './task.presenter';
import { noticesOfEdit } from '../client-sight/client-notices';

export function snapshotOfTask(task: Abridged<Task>): Snapshot {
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
      'is_deliverable',
      'repeat_frequency',
      'release_item',
    ]),
    tags: namesOfTags(task.tags),
    week_goal: task.week_goal && pick(task.week_goal, ['id', 'name']),
    assignees: task.assignees.map((person) => pick(person, ['id', 'name'])),
  };
}

/** Leaves out what an audience may not see. */
type Redact = (task: Abridged<Task>) => Abridged<Task>;

function pushesOf(
  project: ProjectScope,
  states: Abridged<Task>[],
  changeFor: (redact: Redact) => Change,
): Push[] {
  const assigneeIds = states.flatMap((task) => task.member_ids);
  return [
    { streams: staffStreamsOf(project, assigneeIds), change: changeFor((task) => task) },
    ...pushesToClients(project.id, states, changeFor(taskForClients)),
    ...deliverableRefreshes(states),
  ];
}

/** A deliverable shows its task, and clients hear only of those that are shared. */
function deliverableRefreshes(states: Abridged<Task>[]): Push[] {
  const delivered = states.find((task) => task.deliverable.id);
  if (!delivered) return [];
  const isSharedWithClients = states.some((task) => isShared(task.deliverable.status));
  const streams = isSharedWithClients
    ? bothStreamsOf(delivered.project_id)
    : [STREAMS.project(delivered.project_id)];
  return [{ streams, change: refreshOf('deliverable', delivered.deliverable.id) }];
}

export const subjectOfTask = (task: Abridged<Task>): EventSubject => ({
  kind: 'task',
  ...pick(task, ['id', 'name', 'project_id', 'prefix_code']),
});

export const followersOfTask = (task: Abridged<Task>): string[] => [
  task.created_by,
  ...task.member_ids,
];

export const taskAdded = (project: ProjectScope, task: Abridged<Task>): Push[] =>
  pushesOf(project, [task], (redact) => upsertOf('task', redact(task)));

export const taskRemoved = (project: ProjectScope, task: Abridged<Task>): Push[] =>
  pushesOf(project, [task], (redact) => deletionOf('task', redact(task)));

/** Pushed alone, with no event, for a task that followed a relative or was only reordered. */
export const taskChanged = (
  project: ProjectScope,
  before: Abridged<Task>,
  after: Abridged<Task>,
): Push[] =>
  pushesOf(project, [before, after], (redact) => upsertOf('task', redact(after), redact(before)));

export function taskCreated(project: ProjectScope, task: Abridged<Task>): DomainEvent {
  const event = loggedEvent('task.created', subjectOfTask(task), ...taskAdded(project, task));
  return notifying(
    { ...event, after: snapshotOfTask(task) },
    ...assignmentNotices([], task.member_ids),
  );
}

export function isWorthLogging(before: Abridged<Task>, after: Abridged<Task>): boolean {
  return changedFields(snapshotOfTask(before), snapshotOfTask(after)).length > 0;
}

const CLOSING_NOTICES: Partial<Record<TaskStatus, Message>> = {
  COMPLETED: NOTICES.completed,
  CANCELLED: NOTICES.cancelled,
};

export function taskUpdated(
  project: ProjectScope,
  before: Abridged<Task>,
  after: Abridged<Task>,
): DomainEvent {
  const hasMoved =
    before.week_time_id !== after.week_time_id || before.week_goal_id !== after.week_goal_id;
  const closing = before.status === after.status ? undefined : CLOSING_NOTICES[after.status];
  const event = {
    ...loggedEvent(
      hasMoved ? 'task.moved' : 'task.updated',
      subjectOfTask(after),
      ...taskChanged(project, before, after),
    ),
    ...snapshotsOfUpdate(snapshotOfTask(before), snapshotOfTask(after)),
  };
  return notifying(
    event,
    ...assignmentNotices(before.member_ids, after.member_ids),
    ...noticesOfEdit(event, after, (shown) =>
      followersNotice(
        hasMoved ? 'MOVE' : 'UPDATE',
        followersOfTask(after),
        closing ?? (hasMoved ? NOTICES.moved : noticeOfChanges(shown)),
      ),
    ),
  );
}

export function taskDeleted(project: ProjectScope, task: Abridged<Task>): DomainEvent {
  const event = loggedEvent('task.deleted', subjectOfTask(task), ...taskRemoved(project, task));
  return notifying(
    { ...event, before: snapshotOfTask(task) },
    followersNotice('DELETE', followersOfTask(task)),
  );
}
