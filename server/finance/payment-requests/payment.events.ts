import type { EventType } from '../../contract/events';
import { STREAMS } from '../../contract/realtime';
import { known, pick } from '../../platform/records';
import {
  type DomainEvent,
  loggedEvent,
  type Snapshot,
  snapshotsOf,
  type States,
} from '../../platform/unit-of-work/domain-event';
import { type Notice, notifying } from '../../platform/unit-of-work/notice';
import { deletionOf, upsertOf } from '../../platform/unit-of-work/pushes';
import { wordsOfDecision } from '../../people/decisions';
import type { PaymentRequest } from './payments.dto';

/** Never the bank details. */
const snapshotOf = (payment: PaymentRequest): Snapshot =>
  pick(payment, [
    'member_id',
    'title',
    'status',
    'expenses',
    'advance',
    'rejected_reason',
    'paid_at',
  ]);

export function paymentEvent(
  type: EventType,
  { before, after }: States<PaymentRequest>,
  ...notices: Notice[]
): DomainEvent {
  const payment = known(after ?? before);
  const change = after
    ? upsertOf('payment-request', after, before)
    : deletionOf('payment-request', payment);
  const subject = {
    kind: 'payment-request',
    id: payment.id,
    name: payment.title,
    project_id: null,
  } as const;
  const event = loggedEvent(type, subject, {
    streams: [STREAMS.member(payment.member_id), STREAMS.finance],
    change,
  });
  return notifying(
    {
      ...event,
      ...snapshotsOf({ before, after }, snapshotOf),
    },
    ...notices,
  );
}

export function paymentRevised(before: PaymentRequest, after: PaymentRequest): DomainEvent {
  const toMember = ({ action, verb }: Pick<Notice, 'action' | 'verb'>): Notice => ({
    action,
    verb: `${verb} your payment request`,
    to: [after.member_id],
  });

  if (before.status !== after.status)
    return paymentEvent(
      'payment_request.decided',
      { before, after },
      toMember(wordsOfDecision(after)),
    );
  if (before.paid_at === after.paid_at)
    return paymentEvent('payment_request.updated', { before, after });
  const verb = after.paid_at ? 'settled' : 'took the paid mark off';
  return paymentEvent(
    'payment_request.paid',
    { before, after },
    toMember({ action: 'UPDATE', verb }),
  );
}
