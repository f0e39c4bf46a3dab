import { fileIdOf } from './files';
import { defineMessages, type Message } from './messages';
import { webAddressOf } from './text';

export const DELIVERABLE_TYPES = ['LINK', 'FILE', 'TEXT'] as const;
export type DeliverableType = (typeof DELIVERABLE_TYPES)[number];

export const DELIVERABLE_STATUSES = [
  'SUBMITTED',
  'SHARED',
  'ACCEPTED',
  'CHANGES_REQUESTED',
] as const;
export type DeliverableStatus = (typeof DELIVERABLE_STATUSES)[number];

export const DELIVERABLE_STATUS_LABELS: Record<DeliverableStatus, Message> = defineMessages(
  'deliverableStatus',
  {
    SUBMITTED: 'Not shared',
    SHARED: 'Waiting for the client',
    ACCEPTED: 'Accepted',
    CHANGES_REQUESTED: 'Changes requested',
  },
);

/** In place of Accepted, while the task is open again. */
export const { REOPENED: REOPENED_LABEL } = defineMessages('deliverableStatus', {
  REOPENED: 'Accepted, then reopened',
});

export const DELIVERABLE_MESSAGES = defineMessages('deliverable', {
  empty: 'Deliverable cannot be empty',
  feedbackRequired: 'Say what should change',
  notAskedFor: 'This task does not ask for a deliverable',
  taskIsOpen: 'Its task is open. It can be shared once the task is completed.',
  accepted: 'The client has accepted this deliverable. Reopen the task to change it.',
  notClient: "Only the project's clients decide on a deliverable",
  notLead: "Only a project's leads can share a deliverable",
  statusChanged: 'This deliverable is now marked "{status}"',
});

export const isShared = (status: DeliverableStatus | null): boolean =>
  status !== null && status !== 'SUBMITTED';

export const isDecision = (status: DeliverableStatus): boolean =>
  status === 'ACCEPTED' || status === 'CHANGES_REQUESTED';

export function deliverableTypeOf(value: string): DeliverableType {
  if (fileIdOf(value)) return 'FILE';
  return webAddressOf(value) === value ? 'LINK' : 'TEXT';
}
