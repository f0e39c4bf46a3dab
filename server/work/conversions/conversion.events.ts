import { defineMessages } from '../../contract/messages';
import type { ProjectScope } from '../../contract/projects';
import {
  type DomainEvent,
  loggedEvent,
  type Snapshot,
} from '../../platform/unit-of-work/domain-event';
import { assignmentNotices, followersNotice, notifying } from '../../platform/unit-of-work/notice';
import { idsOf, pick, uniqueIds } from '../../platform/utils/collections';
import type { Bug } from '../bugs/bug-views.dto';
import {
  announcedIfCritical,
  bugRemoved,
  bugAdded,
  followersOfBug,
  snapshotOfBug,
  subjectOfBug,
} from '../bugs/bug.events';
import { contributorsAmong } from '../projects/project-rules';
import type { Task } from '../tasks/task-views.dto';
import {
  followersOfTask,
  snapshotOfTask,
  subjectOfTask,
  taskAdded,
  taskRemoved,
} from '../tasks/task.events';
import type { RestorableBug } from './kept-fields';

// The new record is pushed before the old one's deletion, so that a screen can follow it at once.
// `before` is the whole old record. `after` holds its outcome and, when converting back, the fields that were kept for it.

const CONVERSION_NOTICES = defineMessages('notice.conversion', {
  toBug: '{actor} made a bug of {record}',
  toTask: '{actor} made a task of {record}',
});

const KEPT_OF_BUG = [
  'release_item',
  'expected_result',
  'record_link',
  'image_links',
  'video_links',
];
const KEPT_OF_TASK = ['assignees', 'label', 'is_deliverable', 'repeat_frequency'];

/** The new status, and the assignees who were dropped because they have left the project. */
function outcomeOf(project: ProjectScope, status: string, assignees: Task['assignees']): Snapshot {
  const stayingIds = contributorsAmong(project, idsOf(assignees));
  const dropped = assignees.filter(({ id }) => !stayingIds.includes(id));
  return { status, dropped_assignees: dropped.map((person) => pick(person, ['id', 'name'])) };
}

/** Leaves out a feature or a severity that was chosen anew. */
function restoredValuesOf(task: Task, bug: Bug, former: RestorableBug): Snapshot {
  return pick(snapshotOfBug(bug), [
    ...KEPT_OF_BUG,
    ...(bug.feature_id === former.feature_id ? ['feature'] : []),
    ...(bug.severity === task.former_severity ? ['severity'] : []),
  ]);
}

export function taskConverted(
  project: ProjectScope,
  task: Task,
  bug: Bug,
  former: RestorableBug | undefined,
): DomainEvent {
  const pushes = [...bugAdded(project, bug), ...taskRemoved(project, task)];
  const event = loggedEvent('task.converted', subjectOfBug(bug), ...pushes);
  const after = {
    ...outcomeOf(project, bug.status, task.assignees),
    ...(former && restoredValuesOf(task, bug, former)),
  };
  return notifying(
    announcedIfCritical({ ...event, before: snapshotOfTask(task), after }, bug),
    ...assignmentNotices(task.member_ids, uniqueIds([bug.member_id])),
    followersNotice('UPDATE', followersOfTask(task), CONVERSION_NOTICES.toBug),
  );
}

export function bugConverted(
  project: ProjectScope,
  bug: Bug,
  task: Task,
  isConvertedBack: boolean,
): DomainEvent {
  const pushes = [...taskAdded(project, task), ...bugRemoved(project, bug)];
  const event = loggedEvent('bug.converted', subjectOfTask(task), ...pushes);
  const after = {
    ...outcomeOf(project, task.status, bug.member ? [bug.member] : []),
    ...(isConvertedBack && pick(snapshotOfTask(task), KEPT_OF_TASK)),
  };
  return notifying(
    { ...event, before: snapshotOfBug(bug), after },
    ...assignmentNotices(uniqueIds([bug.member_id]), task.member_ids),
    followersNotice('UPDATE', followersOfBug(bug), CONVERSION_NOTICES.toTask),
  );
}
