import { LIMITS } from './limits';
import { defineMessages, type Message } from './messages';
import { sumOf } from './numbers';

export const PAYMENT_STATUSES = ['IN_PROGRESS', 'APPROVED', 'REJECTED'] as const;
export type PaymentStatus = (typeof PAYMENT_STATUSES)[number];

export const PAYMENT_STATUS_LABELS: Record<PaymentStatus, Message> = defineMessages(
  'paymentStatus',
  {
    IN_PROGRESS: 'In Progress',
    APPROVED: 'Approved',
    REJECTED: 'Rejected',
  },
);

const MESSAGES = defineMessages('payment', {
  titleRequired: 'Title is required',
  informationRequired: 'Information is required',
  advanceRequired: 'Advance is required',
  expensesRequired: 'Expenses is required',
  costRequired: 'Cost is required',
  tooManyAttachments: 'Maximum {max} attachments per request',
});

export const PAYMENT_MESSAGES = {
  ...MESSAGES,
  tooManyAttachments: MESSAGES.tooManyAttachments({ max: LIMITS.attachments }),
};

export const DECISION_MESSAGES = defineMessages('decision', {
  own: 'Nobody decides their own request',
  reasonRequired: 'Reason is required',
});

export const totalOf = (expenses: readonly { cost: number | null }[]): number =>
  sumOf(expenses.map(({ cost }) => cost ?? 0));
