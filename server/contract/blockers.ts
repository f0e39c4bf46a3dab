import { defineMessages, type Message } from './messages';
import type { Sort } from './sorting';

export const BLOCKER_STATUSES = ['10CREATED', '20IN_PROGRESS', '30COMPLETED'] as const;
export type BlockerStatus = (typeof BLOCKER_STATUSES)[number];

export const OPEN_BLOCKER_STATUSES: BlockerStatus[] = ['10CREATED', '20IN_PROGRESS'];

export const BLOCKER_STATUS_LABELS: Record<BlockerStatus, Message> = defineMessages(
  'blockerStatus',
  {
    '10CREATED': 'Created',
    '20IN_PROGRESS': 'In progress',
    '30COMPLETED': 'Completed',
  },
);

export const BLOCKER_SORTS = [
  'priority',
  'expected_solve_date',
  'status',
  'created_at',
  'updated_at',
] as const;
export type BlockerSort = (typeof BLOCKER_SORTS)[number];
export const URGENT_BLOCKERS_FIRST: Sort<BlockerSort> = { field: 'priority', direction: 'DESC' };

export const BLOCKER_MESSAGES = defineMessages('blocker', {
  nameRequired: 'Name is required',
  descriptionRequired: 'Description is required',
  priorityRequired: 'Priority is required',
  dueDateRequired: 'Due date is required',
  unsavedStep: 'Your steps have not been saved yet. Please Create it before pressing Save',
});
