import type { NotificationAction } from './notifications';

/** Which kinds of notification are also mailed, until a member chooses otherwise. */
export const DEFAULT_MAIL_CHOICES = {
  mentions: true,
  assignments: true,
  approvals: true,
  comments: false,
  changes: false,
};
export type MailTopic = keyof typeof DEFAULT_MAIL_CHOICES;

const DECIDED_RECORDS = [
  'time_request',
  'payment_request',
  'deliverable',
  'client_report',
  'timesheet',
  'statement',
  'release',
];

export function mailTopicOf(notification: {
  action: NotificationAction;
  entity_type: string;
}): MailTopic {
  const { action, entity_type } = notification;
  if (action === 'MENTIONED') return 'mentions';
  if (action === 'COMMENT') return 'comments';
  if (action.includes('ASSIGN') || action === 'REMIND') return 'assignments';
  const isDecision = action === 'APPROVED' || action === 'REJECTED';
  return isDecision || DECIDED_RECORDS.includes(entity_type) ? 'approvals' : 'changes';
}

export const SAMPLE_DOMAIN = 'sample.example';

/** The sample studio's people are made up, and never mailed. */
export const isSampleAddress = (email: string): boolean => email.endsWith(`@${SAMPLE_DOMAIN}`);
