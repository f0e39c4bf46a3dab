import { defineMessages, type Message } from './messages';

/** The leading number makes the values sort by urgency. */
export const PRIORITIES = ['40URGENT', '30HIGH', '20MEDIUM', '10LOW'] as const;
export type Priority = (typeof PRIORITIES)[number];

export const DEFAULT_PRIORITY: Priority = '20MEDIUM';

export const PRIORITY_LABELS: Record<Priority, Message> = defineMessages('priority', {
  '40URGENT': 'Urgent',
  '30HIGH': 'High',
  '20MEDIUM': 'Medium',
  '10LOW': 'Low',
});
