import { dayIn, isDay, startOfDayIn } from '../../contract/dates';
import { DECISION_MESSAGES } from '../../contract/payments';
import { loadSettings } from '../../people/settings/studio-settings';
import { queryOne, sql } from '../../platform/database/sql';
import { conflict, invalid } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import type { PaidNames, PaymentRequestEntity } from './payment.entity';
import { PAYMENT_ERRORS } from './payment.messages';
import type { PaymentRequest, UpdatePaymentRequest } from './payments.dto';

type PaidMark = Pick<PaymentRequestEntity, 'paid_at' | 'paid_date' | 'paid_names'>;

/** Room for a caller whose clock or time zone is ahead. */
const PAID_AT_SLACK_MS = 24 * 60 * 60 * 1000;

/** For statements that name the payment requests `pay`. */
export const CURRENT_NAMES = sql`(SELECT jsonb_build_object(
    'member', m.name, 'employee_code', m.employee_code, 'payer', NULL,
    'approver', (SELECT name FROM members WHERE id = pay.moderated_by))
  FROM members m WHERE m.id = pay.member_id)`;

/** The columns that set or clear the paid mark, if a PUT asks for that. Only deciders can load another's request. */
export async function paidMarkIn(
  { manager, actor, now }: Transaction,
  before: PaymentRequest,
  { paid_at: sent }: UpdatePaymentRequest,
): Promise<PaidMark | undefined> {
  if (sent === undefined) return undefined;
  const { time_zone } = await loadSettings(manager);
  const paid_at = isDay(sent) ? startOfDayIn(time_zone, sent).toISOString() : sent;
  if (paid_at === before.paid_at) return undefined;

  if (before.member_id === actor.id) throw conflict(PAYMENT_ERRORS.markOwnPaid);
  if (before.status !== 'APPROVED') throw conflict(PAYMENT_ERRORS.notApproved);
  if (!paid_at) return { paid_at: null, paid_date: null, paid_names: null };
  if (before.paid_at) throw conflict(PAYMENT_ERRORS.alreadyPaid);
  if (Date.parse(paid_at) > now.getTime() + PAID_AT_SLACK_MS)
    throw invalid('paid_at', PAYMENT_ERRORS.paidInFuture);

  const { names, payer } = await queryOne<{ names: PaidNames; payer: string }>(
    manager,
    sql`SELECT ${CURRENT_NAMES} AS names, (SELECT name FROM members WHERE id = ${actor.id}) AS payer
      FROM payment_requests pay WHERE pay.id = ${before.id}`,
  );
  const at = new Date(paid_at);
  return { paid_at: at, paid_date: dayIn(time_zone, at), paid_names: { ...names, payer } };
}

/** The columns that take a decision back, if a PUT asks for that. Only deciders can load another's request. */
export function reopeningIn(
  { actor }: Transaction,
  before: PaymentRequest,
  { status, reason, paid_at }: UpdatePaymentRequest,
): Partial<PaymentRequestEntity> | undefined {
  if (status !== 'IN_PROGRESS') return undefined;
  const isOwn = before.member_id === actor.id;
  if (before.status === 'IN_PROGRESS') {
    if (reason && !isOwn) throw conflict(PAYMENT_ERRORS.alreadyInProgress);
    return undefined;
  }

  if (isOwn) throw conflict(DECISION_MESSAGES.own);
  if (before.paid_at) throw conflict(PAYMENT_ERRORS.reopenPaid);
  if (paid_at) throw conflict(PAYMENT_ERRORS.notApproved);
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
