import { formatMonth, monthOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { msg } from '@contract/messages';
import { decidesPayments, type Viewer } from '@contract/people';
import { withdrawIf } from '@/features/decisions/withdrawal';
import type { PaymentRequest, Schemas } from '@/lib/api/types';
import { useWrites } from '@/lib/live/writes';
import { toast, toastError } from '@/lib/toasts';
import { confirm, confirmDeletion } from '@/ui/Confirmation';
import type { Verdict } from '../decisions/DecisionButtons';

export const PAYMENT_UPDATED = t('Update Payment Request successfully');

export const isOpenToOwner = (viewer: Viewer, { member_id, status }: PaymentRequest): boolean =>
  member_id === viewer.id && status === 'IN_PROGRESS';

export const isForDecider = (viewer: Viewer, { member_id }: PaymentRequest): boolean =>
  decidesPayments(viewer) && member_id !== viewer.id;

function confirmNotPaid({ title, paid_date }: PaymentRequest): Promise<boolean> {
  const month = paid_date ? formatMonth(monthOf(paid_date)) : '';
  return confirm({
    title: t('Mark as not paid?'),
    message: t('{title} leaves the totals and the export of {month}, and is to be paid again.', {
      title,
      month,
    }),
    yes: t('Mark as not paid'),
    no: t('No, it was paid'),
    isDanger: true,
  });
}

export interface PaymentActions {
  decide: (payment: PaymentRequest, verdict: Verdict) => Promise<void>;
  takeBack: (payment: PaymentRequest, reason: string) => Promise<void>;
  /** Takes a timestamp or a date. */
  markPaid: (payment: PaymentRequest, paid_at: string) => Promise<void>;
  /** Asks for confirmation, and shows the result in a toast. */
  markNotPaid: (payment: PaymentRequest) => void;
  /** Asks for confirmation, and shows the result in a toast. */
  remove: (payment: PaymentRequest, onDone?: () => void) => void;
}

export function usePaymentActions(): PaymentActions {
  const { update, remove } = useWrites('payment-request', '/v1/payment-requests');

  // Not optimistic, because the next step needs the new version.
  const settle = async (
    payment: PaymentRequest,
    fields: Schemas['UpdatePaymentRequest'],
  ): Promise<void> => {
    const body = { ...fields, expected: { version: payment.version } };
    await update(payment, body);
    toast(PAYMENT_UPDATED);
  };

  return {
    decide: settle,
    takeBack: (payment, reason) => settle(payment, { status: 'IN_PROGRESS', reason }),
    markPaid: (payment, paid_at) => settle(payment, { paid_at }),
    markNotPaid: (payment) =>
      void confirmNotPaid(payment)
        .then((isYes) => (isYes ? settle(payment, { paid_at: null }) : undefined))
        .catch(toastError),
    remove: (payment, onDone) =>
      withdrawIf(
        confirmDeletion(
          msg('payment request'),
          t('{title} and its receipts will be gone.', { title: payment.title }),
        ),
        {
          remove: () => remove(payment),
          success: t('Payment request has been deleted.'),
          onDone,
        },
      ),
  };
}
