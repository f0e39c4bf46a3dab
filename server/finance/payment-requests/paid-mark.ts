import { type Day, dayIn, isDay, startOfDayIn } from '../../contract/dates';
import { loadSettings } from '../../people/settings/studio-settings';
import { queryOne, sql } from '../../platform/database/sql';
import { conflict, invalid } from '../../platform/errors/api-error';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import type { PaymentRequest, UpdatePaymentRequest } from './payments.dto';

/** Stored when a request is marked as paid, so that later changes to members do not reach it. */
export interface PaidNames {
  member: string;
  employee_code: string | null;
  approver: string | null;
  /** Who marked it as paid. */
  payer: string | null;
}

interface PaidMark {
  paid_at: string | null;
  paid_date: Day | null;
  paid_names: PaidNames | null;
}

/** Room for a caller whose clock or time zone is ahead. */
const PAID_AT_SLACK_MS = 24 * 60 * 60 * 1000;

/** For statements that name the payment requests `pay`. */
export const CURRENT_NAMES = sql`(SELECT jsonb_build_object(
    'member', m.name, 'employee_code', m.employee_code, 'payer', NULL,
    'approver', (SELECT name FROM members WHERE id = pay.moderated_by))
  FROM members m WHERE m.id = pay.member_id)`;

/** The columns that set or clear the paid mark, if a PUT asks for that. Whoever sees another's request is a decider. */
export async function paidMarkIn(
  { manager, actor, now }: Work,
  before: PaymentRequest,
  { paid_at: sent }: UpdatePaymentRequest,
): Promise<PaidMark | undefined> {
  if (sent === undefined) return undefined;
  const { time_zone } = await loadSettings(manager);
  const paid_at = isDay(sent) ? startOfDayIn(time_zone, sent).toISOString() : sent;
  if (paid_at === before.paid_at) return undefined;

  if (before.member_id === actor.id) throw conflict('Nobody marks their own request as paid');
  if (before.status !== 'APPROVED')
    throw conflict('Only an approved request can be marked as paid');
  if (!paid_at) return { paid_at: null, paid_date: null, paid_names: null };
  if (before.paid_at) throw conflict('This request has already been paid');
  if (Date.parse(paid_at) > now.getTime() + PAID_AT_SLACK_MS)
    throw invalid('paid_at', 'A payment cannot be dated in the future');

  const { names, payer } = await queryOne<{ names: PaidNames; payer: string }>(
    manager,
    sql`SELECT ${CURRENT_NAMES} AS names, (SELECT name FROM members WHERE id = ${actor.id}) AS payer
      FROM payment_requests pay WHERE pay.id = ${before.id}`,
  );
  return {
    paid_at,
    paid_date: dayIn(time_zone, new Date(paid_at)),
    paid_names: { ...names, payer },
  };
}
