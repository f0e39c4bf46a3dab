import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import { type Currency, HOME_CURRENCY, inForceOn } from '../../contract/billing';
import { type Day, isWeekId } from '../../contract/dates';
import { asDay, defineMessages, msg } from '../../contract/messages';
import { compareKeys } from '../../contract/text';
import { assertExist } from '../../platform/database/references';
import { query, sql } from '../../platform/database/sql';
import { conflict, invalid } from '../../platform/errors/api-error';
import { Named } from '../../platform/http/common.dto';
import { assertDefined, byId, uniqueIds } from '../../platform/utils/collections';
import { addUp } from '../charges/amounts';
import { BillingTerms } from '../charges/charges.dto';
import { termsOfCredits } from '../charges/pricing';
import { SetBilling } from './billing.dto';

const ERRORS = defineMessages('billing', {
  otherCurrency:
    'This project is billed in {currency}. That can change only while it has no other terms and no statement.',
  homeCurrency: 'Billing in đồng takes no exchange rate',
  rolesNotHourly: 'Only an hourly rate can differ by job role',
  roleTwice: 'A job role can have only one rate',
  instalmentsNotFixed: 'Only a fixed fee has instalments',
  instalmentsDiffer: 'The instalments must add up to the fee',
  instalmentBilled:
    'The instalment of {day} is on a statement that has been sent, so it must stay as it is',
  instalmentLate:
    'The instalment of {day} would fall under the terms from {from}. Move or remove it first, in the terms that it belongs to.',
  notMonday:
    'Credits are used by the week, so billing by the credit can begin or end only on a Monday, and {day} is none',
  stated:
    'Statement {number} has billed the days up to {day} by the present terms. Date the change after that, or void it.',
});

type Instalments = BillingTerms['instalments'];

/** The terms that a PUT describes. */
export async function termsIn(
  manager: EntityManager,
  input: SetBilling,
  effective_from: Day,
): Promise<BillingTerms> {
  const { currency, method, rate, role_rates = [], instalments = [], exchange_rate = null } = input;
  if (currency === HOME_CURRENCY && exchange_rate !== null)
    throw invalid('exchange_rate', ERRORS.homeCurrency);
  if (method !== 'HOURLY' && role_rates.length > 0)
    throw invalid('role_rates', ERRORS.rolesNotHourly);
  if (method !== 'FIXED' && instalments.length > 0)
    throw invalid('instalments', ERRORS.instalmentsNotFixed);
  if (instalments.length > 0 && addUp(instalments.map(({ amount }) => amount)) !== rate)
    throw invalid('instalments', ERRORS.instalmentsDiffer);

  const ids = uniqueIds(role_rates.map(({ role_id }) => role_id));
  if (ids.length < role_rates.length) throw invalid('role_rates', ERRORS.roleTwice);
  await assertExist(manager, {
    table: sql`roles`,
    ids,
    field: 'role_rates',
    what: msg('job role'),
  });
  const roles = byId(
    await query<Named>(manager, sql`SELECT id, name FROM roles WHERE id = ANY(${ids})`),
  );

  const parts =
    method === 'FIXED' && instalments.length === 0
      ? [{ date: effective_from, amount: rate, name: null }]
      : instalments;
  return {
    effective_from,
    currency,
    method,
    rate,
    exchange_rate,
    role_rates: role_rates.map(({ role_id, rate }) => ({
      role_id,
      rate,
      name: assertDefined(roles.get(role_id)).name,
    })),
    instalments: parts
      .map(({ name = null, date, amount }) => ({ name, date, amount, is_billed: false }))
      .sort((a, b) => compareKeys(a.date, b.date)),
  };
}

/** Pairs each billed instalment with an equal one of the new terms, and gives their places as old to new. */
export function keptInstalments(before: Instalments, after: Instalments): Map<number, number> {
  const kept = new Map<number, number>();
  for (const [from, { is_billed, name, date, amount }] of before.entries()) {
    if (!is_billed) continue;
    const to = after.findIndex(
      (each, index) =>
        ![...kept.values()].includes(index) &&
        each.name === name &&
        each.date === date &&
        each.amount === amount,
    );
    if (to < 0) throw conflict(ERRORS.instalmentBilled({ day: asDay(date) }), 'instalments');
    kept.set(from, to);
  }
  return kept;
}

/** What decides the price of an hour or a credit. Under a fixed fee they have none. */
const priceOf = (terms: BillingTerms | undefined): unknown =>
  terms?.method === 'FIXED'
    ? terms.method
    : terms && [
        terms.method,
        terms.rate,
        terms.role_rates.map(({ role_id, rate }) => `${role_id} ${rate}`).sort(),
      ];

/** `before` and `after` are a project's terms, which differ only in those of `from`. */
export async function assertMayBecome(
  manager: EntityManager,
  projectId: string,
  from: Day,
  before: BillingTerms[],
  after: BillingTerms[],
): Promise<void> {
  const ofProject = sql`statements WHERE project_id = ${projectId} AND status <> 'VOID'`;
  const stated = await query<{ currency: Currency }>(
    manager,
    sql`SELECT DISTINCT currency FROM ${ofProject}`,
  );
  const currencies = new Set([...after, ...stated].map(({ currency }) => currency));
  if (currencies.size > 1)
    throw conflict(
      ERRORS.otherCurrency({ currency: assertDefined(before[0] ?? stated[0]).currency }),
      'currency',
    );

  for (const [index, { method, effective_from }] of after.entries()) {
    const earlier = after[index - 1];
    // Whether it still stands or is replaced, only a person can say.
    const late = earlier?.instalments.find(
      ({ date, is_billed }) => !is_billed && date >= effective_from,
    );
    if (late)
      throw conflict(
        ERRORS.instalmentLate({ day: asDay(late.date), from: asDay(effective_from) }),
        'effective_from',
      );
    if (
      earlier &&
      (earlier.method === 'CREDITS') !== (method === 'CREDITS') &&
      !isWeekId(effective_from)
    )
      throw invalid('effective_from', ERRORS.notMonday({ day: asDay(effective_from) }));
  }

  const billed = await query<{ number: number; end_date: Day; date: Day; is_credit: boolean }>(
    manager,
    sql`SELECT number, end_date, held.date, held.is_credit FROM (
          SELECT statement_id, date, false AS is_credit FROM time_entries WHERE project_id = ${projectId} AND date >= ${from}
          UNION SELECT statement_id, date, true FROM stated_credits WHERE project_id = ${projectId}
        ) AS held JOIN statements ON id = statement_id WHERE number IS NOT NULL ORDER BY end_date DESC, number DESC`,
  );
  const statement = billed.find(({ date, is_credit }) => {
    const termsOn = is_credit ? termsOfCredits : inForceOn;
    return !isDeepStrictEqual(priceOf(termsOn(before, date)), priceOf(termsOn(after, date)));
  });
  if (statement)
    throw conflict(
      ERRORS.stated({ number: statement.number, day: asDay(statement.end_date) }),
      'effective_from',
    );
}
