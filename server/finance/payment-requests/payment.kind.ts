import { formatMoney } from '../../contract/numbers';
import { PAYMENTS_PATH } from '../../contract/pages';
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
    labels: { paid_at: 'Paid' },
    formats: {
      advance: formatMoney,
      paid_at: () => 'Yes',
      expenses: ({ title, cost }: { title: string; cost: number }) =>
        `${title} ${formatMoney(cost)}`,
    },
  };
}
