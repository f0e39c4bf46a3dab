import { defineMessages } from '../../contract/messages';
import { refreshOf } from '../../contract/realtime';
import { type DomainEvent, loggedEvent } from '../../platform/unit-of-work/domain-event';
import { notifying, assignmentNotices, followersNotice } from '../../platform/unit-of-work/notice';
import { uniqueIds, pick } from '../../platform/utils/collections';
import { refreshInProject, staffStreamsOf } from '../../records/registry/record-events';
import { Bug } from '../bugs/bug-views.dto';
import { subjectOfBug, followersOfBug } from '../bugs/bug.events';
import { Task } from '../tasks/task-views.dto';
import { subjectOfTask, followersOfTask } from '../tasks/task.events';
import { isBug, type Move } from './move';
import { MoveEffects } from './project-moves.dto';

const { changedProject } = defineMessages('notice', {
  changedProject: '{actor} changed the project of {record}',
});

const assigneeIdsOf = (record: Task | Bug): string[] =>
  isBug(record) ? uniqueIds([record.member_id]) : record.member_ids;

/** The line has the two codes, and not the old project's name, which the new one's people may not know. */
export function recordMoved(
  { record: before, source, target }: Move,
  after: Task | Bug,
  effects: MoveEffects,
): DomainEvent {
  const subject = isBug(after) ? subjectOfBug(after) : subjectOfTask(after);
  // Too much names the project to be pushed: comments, counts, relations, sub-tasks.
  const pushes = [source, target].map((project) => refreshInProject(project.id, 'all'));
  const own = {
    streams: staffStreamsOf(source, assigneeIdsOf(before)),
    change: refreshOf(subject.kind),
  };
  const event = {
    ...loggedEvent(
      isBug(after) ? 'bug.changed_project' : 'task.changed_project',
      subject,
      ...pushes,
      own,
    ),
    before: { code: before.prefix_code, dropped_assignees: [] },
    after: {
      code: after.prefix_code,
      dropped_assignees: effects.dropped_assignees.map((person) => pick(person, ['id', 'name'])),
    },
  };
  const followers = isBug(before) ? followersOfBug(before) : followersOfTask(before);
  return notifying(event, ...assignmentNotices(assigneeIdsOf(before), assigneeIdsOf(after)), {
    ...followersNotice('MOVE', followers, changedProject),
    isInternal: effects.changes_clients,
  });
}
