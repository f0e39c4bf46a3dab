import { PAYMENTS_PATH } from '../../contract/pages';
import { STREAMS } from '../../contract/realtime';
import type { EventType } from '../../contract/record-kinds';
import { wordsOfDecision } from '../../people/decisions';
import {
  type DomainEvent,
  loggedEvent,
  type Snapshot,
  snapshotsOf,
  type States,
} from '../../platform/unit-of-work/domain-event';
import { type Notice, notifying } from '../../platform/unit-of-work/notice';
import { deletionOf, upsertOf } from '../../platform/unit-of-work/pushes';
import { assertDefined, pick } from '../../platform/utils/collections';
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
    'reopened_reason',
    'paid_at',
    'paid_date',
  ]);

export function paymentEvent(
  type: EventType,
  { before, after }: States<PaymentRequest>,
  ...notices: Notice[]
): DomainEvent {
  const payment = assertDefined(after ?? before);
  const change = after
    ? upsertOf('payment-request', after, before)
    : deletionOf('payment-request', payment);
  const subject = {
    kind: 'payment-request',
    id: payment.id,
    name: payment.title,
    project_id: null,
  } as const;
  const logged = { ...subject, name: `${payment.title}, for ${payment.member.name}` };
  const event = loggedEvent(type, logged, {
    streams: [STREAMS.member(payment.member_id), STREAMS.finance],
    change,
  });
  return notifying(
    {
      ...event,
      ...snapshotsOf({ before, after }, snapshotOf),
    },
    ...notices.map((notice) => ({ ...notice, about: subject })),
  );
}

/** Whoever took a decision back is waiting for what the member does next. */
const toReopener = ({ reopened_by }: PaymentRequest, notice: Omit<Notice, 'to'>): Notice => ({
  ...notice,
  to: [reopened_by],
});

export function paymentDeleted(before: PaymentRequest): DomainEvent {
  return paymentEvent(
    'payment_request.deleted',
    { before },
    toReopener(before, {
      action: 'DELETE',
      verb: 'deleted the payment request',
      url: PAYMENTS_PATH,
    }),
  );
}

export function paymentRevised(before: PaymentRequest, after: PaymentRequest): DomainEvent {
  const toMember = ({ action, verb }: Pick<Notice, 'action' | 'verb'>): Notice => ({
    action,
    verb: `${verb} your payment request`,
    to: [after.member_id],
  });

  if (before.status !== 'IN_PROGRESS' && after.status === 'IN_PROGRESS') {
    const verb = `took back the ${before.status === 'APPROVED' ? 'approval' : 'rejection'} of`;
    return paymentEvent(
      'payment_request.reopened',
      { before, after },
      toMember({ action: 'UPDATE', verb }),
    );
  }
  if (before.status !== after.status)
    return paymentEvent(
      'payment_request.decided',
      { before, after },
      toMember(wordsOfDecision(after)),
    );
  if (before.paid_at === after.paid_at)
    return paymentEvent(
      'payment_request.updated',
      { before, after },
      toReopener(after, { action: 'UPDATE', verb: 'changed the payment request' }),
    );
  const verb = after.paid_at ? 'settled' : 'took the paid mark off';
  return paymentEvent(
    'payment_request.paid',
    { before, after },
    toMember({ action: 'UPDATE', verb }),
  );
}
