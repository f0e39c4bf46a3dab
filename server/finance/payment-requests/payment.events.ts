import { defineMessages, type Message } from '../../contract/messages';
import { PAYMENTS_PATH } from '../../contract/pages';
import { STREAMS } from '../../contract/realtime';
import type { EventType } from '../../contract/record-kinds';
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

const { nameInLog } = defineMessages('payment', { nameInLog: '{title}, for {member}' });

const PAYMENT_NOTICES = defineMessages('notice.payment', {
  sent: '{actor} sent the payment request {record}',
  changed: '{actor} changed the payment request {record}',
  deleted: '{actor} deleted the payment request {record}',
  decided:
    '{actor} {status, select, APPROVED {approved} other {rejected}} your payment request {record}',
  reopened:
    '{actor} took back the {status, select, APPROVED {approval} other {rejection}} of your payment request {record}',
  paid: '{actor} settled your payment request {record}',
  unpaid: '{actor} took the paid mark off your payment request {record}',
});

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

function paymentEvent(
  type: EventType,
  states: States<PaymentRequest>,
  notice: Notice,
): DomainEvent {
  const { before, after } = states;
  const payment = assertDefined(after ?? before);
  const { id, title, member } = payment;
  const change = after
    ? upsertOf('payment-request', after, before)
    : deletionOf('payment-request', payment);
  const about = { kind: 'payment-request', id, name: title, project_id: null } as const;
  const subject = { ...about, name: nameInLog({ title, member: member.name }) };
  const push = { streams: [STREAMS.member(payment.member_id), STREAMS.finance], change };
  const event = { ...loggedEvent(type, subject, push), ...snapshotsOf(states, snapshotOf) };
  return notifying(event, { ...notice, about });
}

export function paymentCreated(after: PaymentRequest, to: string[]): DomainEvent {
  const notice = { action: 'UPDATE', message: PAYMENT_NOTICES.sent, to } as const;
  return paymentEvent('payment_request.created', { after }, notice);
}

/** Whoever took a decision back is told when the member then deletes or edits the request. */
export function paymentDeleted(before: PaymentRequest): DomainEvent {
  const notice = { message: PAYMENT_NOTICES.deleted, to: [before.reopened_by], url: PAYMENTS_PATH };
  return paymentEvent('payment_request.deleted', { before }, { action: 'DELETE', ...notice });
}

export function paymentUpdated(before: PaymentRequest, after: PaymentRequest): DomainEvent {
  const event = (type: EventType, message: Message, notice?: Partial<Notice>): DomainEvent =>
    paymentEvent(
      type,
      { before, after },
      { action: 'UPDATE', message, to: [after.member_id], ...notice },
    );
  const { status, paid_at, reopened_by } = after;
  if (before.status !== status) {
    if (status === 'IN_PROGRESS')
      return event('payment_request.reopened', PAYMENT_NOTICES.reopened({ status: before.status }));
    return event('payment_request.decided', PAYMENT_NOTICES.decided({ status }), {
      action: status,
    });
  }
  if (before.paid_at === paid_at)
    return event('payment_request.updated', PAYMENT_NOTICES.changed, { to: [reopened_by] });
  return event('payment_request.paid', paid_at ? PAYMENT_NOTICES.paid : PAYMENT_NOTICES.unpaid);
}
