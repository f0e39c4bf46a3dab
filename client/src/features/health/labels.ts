import { t } from '@contract/message-text';
import type { QueueName } from '@contract/operations';

export const QUEUE_LABELS: Record<QueueName, string> = {
  notifications: t('Notifications'),
  activity: t('Activity log'),
  mail: t('Mail'),
  discord: 'Discord',
  schedules: t('Schedules'),
};
