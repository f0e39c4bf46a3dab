import { defineMessages } from '../../contract/messages';

export const PAYMENT_ERRORS = defineMessages('payment', {
  markOwnPaid: 'Nobody marks their own request as paid',
  notApproved: 'Only an approved request can be marked as paid',
  alreadyPaid: 'This request has already been paid',
  paidInFuture: 'A payment cannot be dated in the future',
  alreadyInProgress: 'This request is already in progress',
  reopenPaid: 'This request has been paid, so its approval stands',
  billedWithoutProject: 'An expense that is billed on must name its project',
  expenseInFuture: 'An expense cannot be dated in the future',
  billedOn: '{title} is on a statement, so this approval stands until that is deleted or voided',
  notOwn: 'Only its member can change a payment request',
  decided:
    'This request has been {status, select, APPROVED {approved} other {rejected}}, and can no longer be changed',
});
