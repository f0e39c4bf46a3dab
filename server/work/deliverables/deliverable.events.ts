import { type DeliverableStatus, isDecision } from '../../contract/deliverables';
import { leadIdsOf, type ProjectScope } from '../../contract/projects';
import type { EventType } from '../../contract/record-kinds';
import { type DomainEvent, loggedEvent } from '../../platform/unit-of-work/domain-event';
import { forNotifier, type Notice, notifying } from '../../platform/unit-of-work/notice';
import { DELIVERABLE_NOTICES, subjectOfDeliverable } from '../tasks/task-deliverable.events';
import type { Task } from '../tasks/task-views.dto';
import { followersOfTask, taskChanged } from '../tasks/task.events';
import type { Deliverable } from './deliverables.dto';

/** `before` and `after` are the deliverable's task, which shows its status. */
export function deliverableReviewed(
  project: ProjectScope,
  before: Task,
  after: Task,
  { status, feedback, submitted_by }: Deliverable,
): DomainEvent {
  const team = [submitted_by.id, ...followersOfTask(after), ...leadIdsOf(project)];
  const outcomes: Record<DeliverableStatus, [EventType, Notice?]> = {
    SUBMITTED: ['deliverable.unshared'],
    SHARED: [
      'deliverable.shared',
      { action: 'UPDATE', message: DELIVERABLE_NOTICES.shared, to: project.stakeholder_ids },
    ],
    ACCEPTED: [
      'deliverable.accepted',
      { action: 'APPROVED', message: DELIVERABLE_NOTICES.accepted, to: team },
    ],
    CHANGES_REQUESTED: [
      'deliverable.changes_requested',
      { action: 'REJECTED', message: DELIVERABLE_NOTICES.changesRequested, to: team },
    ],
  };
  const [type, notice] = outcomes[status];
  const event = forNotifier({
    ...loggedEvent(type, subjectOfDeliverable(after), ...taskChanged(project, before, after)),
    before: { status: before.deliverable.status, feedback: null },
    after: { status, feedback: isDecision(status) ? feedback : null },
  });
  return notice ? notifying(event, { ...notice, toFollowers: true }) : event;
}
