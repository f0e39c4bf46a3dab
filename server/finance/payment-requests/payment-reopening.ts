import { DECISION_MESSAGES } from '../../contract/payments';
import { conflict, invalid } from '../../platform/errors/api-error';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import type { PaymentRequest, UpdatePaymentRequest } from './payments.dto';

export const NOT_REOPENED = { reopened_by: null, reopened_reason: null };

type Reopening = Pick<
  PaymentRequest,
  'status' | 'moderated_by' | 'rejected_reason' | 'reopened_by' | 'reopened_reason'
> & { moderated_at: null };

/** The columns that take a decision back, if a PUT asks for that. Whoever sees another's request is a decider. */
export function reopeningIn(
  { actor }: Work,
  before: PaymentRequest,
  { status, reason, paid_at }: UpdatePaymentRequest,
): Reopening | undefined {
  if (status !== 'IN_PROGRESS') return undefined;
  const isOwn = before.member_id === actor.id;
  if (before.status === 'IN_PROGRESS') {
    if (reason && !isOwn) throw conflict('This request is already in progress');
    return undefined;
  }

  if (isOwn) throw conflict(DECISION_MESSAGES.own);
  if (before.paid_at) throw conflict('This request has been paid, so its approval stands');
  if (paid_at) throw conflict('Only an approved request can be marked as paid');
  if (!reason) throw invalid('reason', DECISION_MESSAGES.reasonRequired);
  return {
    status,
    moderated_by: null,
    moderated_at: null,
    rejected_reason: null,
    reopened_by: actor.id,
    reopened_reason: reason,
  };
}
