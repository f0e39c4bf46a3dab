import type { QueueName } from '@contract/operations';

export const QUEUE_LABELS: Record<QueueName, string> = {
  notifications: 'Notifications',
  activity: 'Activity log',
  mail: 'Mail',
  discord: 'Discord',
  schedules: 'Schedules',
};
