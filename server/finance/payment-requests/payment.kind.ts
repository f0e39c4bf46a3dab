import { asList, asMoney, defineMessages, msg } from '../../contract/messages';
import { PAYMENTS_PATH } from '../../contract/pages';
import { PAYMENT_STATUS_LABELS } from '../../contract/payments';
import { decidesPayments } from '../../contract/people';
import {
  Kind,
  type RecordKind,
  type RecordRef,
  type VisibilityRule,
} from '../../records/registry/kind';
import { seesPayment } from './payment.policy';

@Kind('payment-request')
export class PaymentRequestKind implements RecordKind {
  readonly visibleTo: VisibilityRule = (viewer, id) =>
    decidesPayments(viewer) || seesPayment(viewer, id);
  readonly link = ({ id }: RecordRef): string => `${PAYMENTS_PATH}/${id}`;
  readonly files = { payment: seesPayment };
  readonly log = {
    lines: defineMessages('log', {
      'payment_request.decided': '{actor} decided the payment request {record}',
      'payment_request.reopened': '{actor} reopened the payment request {record}',
      'payment_request.paid': '{actor} paid the payment request {record}',
    }),
    labels: defineMessages('logField', {
      expenses: 'Expenses',
      advance: 'Advance',
      rejected_reason: 'Rejected reason',
      reopened_reason: 'Reopened reason',
      paid_at: 'Paid',
      paid_date: 'Paid date',
    }),
    choices: {
      status: {
        ...PAYMENT_STATUS_LABELS,
        IN_PROGRESS: msg({ context: 'paymentStatus', template: 'In progress' }),
      },
    },
    formats: {
      advance: asMoney,
      paid_at: () => msg('Yes'),
      expenses: ({ title, cost }: { title: string; cost: number }) =>
        asList([title, asMoney(cost)], ' '),
    },
  };
}
