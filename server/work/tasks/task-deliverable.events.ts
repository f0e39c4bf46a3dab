import { defineMessages } from '../../contract/messages';
import { leadIdsOf, type ProjectScope } from '../../contract/projects';
import type { Abridged } from '../../platform/database/rich-record-source';
import {
  type DomainEvent,
  type EventSubject,
  loggedEvent,
} from '../../platform/unit-of-work/domain-event';
import { forNotifier, notifying } from '../../platform/unit-of-work/notice';
import { assertDefined, pick } from '../../platform/utils/collections';
import type { Task } from './task-views.dto';

export const DELIVERABLE_NOTICES = defineMessages('notice.deliverable', {
  submitted: '{actor} handed in {record}',
  shared: '{actor} asks you to review {record}',
  accepted: '{actor} accepted {record}',
  changesRequested: '{actor} asked for changes to {record}',
});

export function subjectOfDeliverable({
  deliverable,
  name,
  project_id,
}: Abridged<Task>): EventSubject {
  return {
    kind: 'deliverable',
    id: assertDefined(deliverable.id),
    name: deliverable.name ?? name,
    project_id,
  };
}

export function deliverableSubmitted(
  project: ProjectScope,
  after: Abridged<Task>,
  before?: Abridged<Task>,
): DomainEvent {
  const event = {
    ...loggedEvent('deliverable.submitted', subjectOfDeliverable(after)),
    before: before?.deliverable.id ? pick(before.deliverable, ['value']) : null,
    after: pick(after.deliverable, ['value']),
  };
  return notifying(forNotifier(event), {
    action: 'UPDATE',
    message: DELIVERABLE_NOTICES.submitted,
    to: leadIdsOf(project),
    isMain: true,
  });
}

export const deliverableWithdrawn = (task: Abridged<Task>): DomainEvent =>
  forNotifier(loggedEvent('deliverable.unshared', subjectOfDeliverable(task)));

export const deliverableSharedAgain = (task: Abridged<Task>): DomainEvent =>
  forNotifier(loggedEvent('deliverable.shared', subjectOfDeliverable(task)));
