import type { Day } from '../../contract/dates';
import { asDay } from '../../contract/messages';
import { seesCosts } from '../../contract/people';
import { takeAdvisoryLock } from '../../platform/database/advisory-locks';
import { queryIds, queryValue, sql } from '../../platform/database/sql';
import { conflict, forbidden, invalid } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { STAKEHOLDERS } from '../../work/projects/project-sql';
import { PAYMENT_ERRORS } from '../payment-requests/payment.messages';
import { StatementEntity } from './statement.entity';
import type { StatementEvent } from './statement.events';
import { STATEMENT_ERRORS } from './statement.messages';
import { Statement, UpdateStatement } from './statements.dto';

export interface StatusChange {
  event: StatementEvent;
  columns: Partial<StatementEntity>;
}

/** Held until the commit, so a number is used only by a statement that is stored, and no term changes under it. */
export const lockSending = ({ manager }: Transaction): Promise<void> =>
  takeAdvisoryLock(manager, 'statementNumbers');

/** The caller holds `lockSending`. */
async function sending(
  { manager, now }: Transaction,
  draft: Statement,
  today: Day,
): Promise<StatusChange> {
  if (draft.total_in_dong === null)
    throw invalid('exchange_rate', STATEMENT_ERRORS.noExchangeRate({ currency: draft.currency }));
  if (draft.left_out?.is_outdated) throw conflict(STATEMENT_ERRORS.outdated);
  if (draft.total < 0) throw conflict(STATEMENT_ERRORS.negative);
  const number = await queryValue<number>(
    manager,
    sql`SELECT coalesce(max(number), 0) + 1 FROM statements`,
  );
  const names = { studio: draft.studio_name, project: draft.project.name };
  const recipient_ids = await queryIds(
    manager,
    sql`SELECT m.id FROM projects p, ${STAKEHOLDERS} AND p.id = ${draft.project_id}`,
  );
  return {
    event: 'sent',
    columns: { status: 'SENT', number, names, recipient_ids, sent_at: now, sent_date: today },
  };
}

/** The step that a PUT asks for, if any: from draft to sent to paid, back from paid, or to void. */
export async function statusChangeOf(
  tx: Transaction,
  statement: Statement,
  input: UpdateStatement,
  today: Day,
): Promise<StatusChange | undefined> {
  const { status: from } = statement;
  const { status: to = from, paid_date = statement.paid_date ?? today, reason = null } = input;
  if (to === from && (to !== 'PAID' || paid_date === statement.paid_date)) return undefined;
  if (from === 'VOID' || to === 'DRAFT') throw conflict(STATEMENT_ERRORS.frozen({ status: from }));
  if (to === 'VOID') {
    if (from === 'PAID') throw conflict(STATEMENT_ERRORS.voidPaid);
    return { event: 'voided', columns: { status: to, void_date: today, reason } };
  }
  if (from === 'DRAFT' && to === 'SENT') return sending(tx, statement, today);

  if (!seesCosts(tx.actor)) throw forbidden(STATEMENT_ERRORS.notFinance);
  if (from === 'DRAFT') throw conflict(STATEMENT_ERRORS.notSent);
  if (to === 'SENT') return { event: 'unpaid', columns: { status: to, paid_date: null } };
  if (paid_date > today) throw invalid('paid_date', PAYMENT_ERRORS.paidInFuture);
  if (statement.sent_date && paid_date < statement.sent_date)
    throw invalid(
      'paid_date',
      STATEMENT_ERRORS.paidBeforeSent({ day: asDay(statement.sent_date) }),
    );
  return { event: 'paid', columns: { status: to, paid_date } };
}
