import { decidesPayments, type Viewer } from '@contract/people';
import { withdrawIf } from '@/features/decisions/withdrawal';
import { byId } from '@/lib/api/client';
import type { PaymentRequest } from '@/lib/api/types';
import { useWrites } from '@/lib/live/writes';
import { toast, toastError } from '@/lib/toasts';
import { confirmDeletion } from '@/ui/Confirmation';
import type { Verdict } from '../decisions/DecisionButtons';

export const PAYMENT_UPDATED = 'Update Payment Request successfully';

export const isOpenToOwner = (viewer: Viewer, { member_id, status }: PaymentRequest): boolean =>
  member_id === viewer.id && status === 'IN_PROGRESS';

export const isForDecider = (viewer: Viewer, { member_id }: PaymentRequest): boolean =>
  decidesPayments(viewer) && member_id !== viewer.id;

export interface PaymentActions {
  decide: (payment: PaymentRequest, verdict: Verdict) => Promise<void>;
  setPaid: (payment: PaymentRequest, isPaid: boolean) => void;
  /** Asks first, and says how it went. */
  remove: (payment: PaymentRequest, onDone?: () => void) => void;
}

export function usePaymentActions(): PaymentActions {
  const { api, update, remove } = useWrites<PaymentRequest>('payment-request');

  // Shown only once answered, because the next step needs the new version.
  const settle = async (
    payment: PaymentRequest,
    fields: Verdict | { paid_at: string | null },
  ): Promise<void> => {
    const body = { ...fields, expected: { version: payment.version } };
    await update(payment, {}, () =>
      api.PUT('/v1/payment-requests/{id}', { ...byId(payment.id), body }),
    );
    toast(PAYMENT_UPDATED);
  };

  return {
    decide: settle,
    setPaid: (payment, isPaid) =>
      void settle(payment, { paid_at: isPaid ? new Date().toISOString() : null }).catch(toastError),
    remove: (payment, onDone) =>
      withdrawIf(
        confirmDeletion('payment request', `${payment.title} and its receipts will be gone.`),
        {
          remove: () =>
            remove(payment, () => api.DELETE('/v1/payment-requests/{id}', byId(payment.id))),
          success: 'Payment request has been deleted.',
          onDone,
        },
      ),
  };
}
