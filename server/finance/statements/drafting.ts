import { type Currency, HOME_CURRENCY } from '../../contract/billing';
import { type Day, shiftDay } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { asDay, asMoney } from '../../contract/messages';
import { sumOf } from '../../contract/numbers';
import { TimeEntryEntity } from '../../planning/time-entries/time-entry.entity';
import { bumpVersions } from '../../platform/database/rows';
import { query, sql } from '../../platform/database/sql';
import { deleteFrom, insertMany, update } from '../../platform/database/writes';
import { conflict, invalid } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, idsOf, pick, uniqueIds } from '../../platform/utils/collections';
import { addUp, fromDong, linesToDong } from '../charges/amounts';
import { InstalmentEntity } from '../charges/billing-terms.entity';
import { loadHourGroups, loadTerms } from '../charges/charge-sources';
import { BillingTerms, Charge } from '../charges/charges.dto';
import {
  chargeCredits,
  chargeExpense,
  chargeHours,
  chargeInstalment,
  inLineOrder,
  termsOfCredits,
  type Unpriced,
  withoutTerms,
} from '../charges/pricing';
import { ProjectExpenseEntity } from '../expenses/project-expense.entity';
import { loadDraftCredits } from './draft-checks';
import { StatedCreditsEntity, StatementEntity } from './statement.entity';
import { heldHoursChanged } from './statement.events';
import { STATEMENT_ERRORS } from './statement.messages';

// What a draft holds. The caller has locked its project, so two drafts never take the same hour.

export type Draft = Pick<StatementEntity, 'id' | 'project_id' | 'end_date' | 'exchange_rate'>;
type Amounts = Pick<StatementEntity, 'exchange_rate' | 'lines' | 'total' | 'total_in_dong'>;

/** Works out the lines' amounts at this exchange rate, and adds them up. */
export function amountsOf(
  charges: Charge[],
  currency: Currency,
  exchange_rate: number | null,
): Amounts {
  if (currency === HOME_CURRENCY && exchange_rate !== null && exchange_rate !== 1)
    throw invalid('exchange_rate', STATEMENT_ERRORS.homeCurrency);
  const rate = currency === HOME_CURRENCY ? 1 : exchange_rate;
  const amounts = charges.map(({ expense, amount, name }) => {
    if (expense === null) return amount;
    if (!rate)
      throw invalid(
        'exchange_rate',
        STATEMENT_ERRORS.expenseNeedsExchangeRate({ title: name ?? '', currency }),
      );
    return fromDong(expense, currency, rate);
  });
  const inDong = rate ? linesToDong(amounts, currency, rate) : null;
  const [total, total_in_dong] = [addUp(amounts), inDong && addUp(inDong)];
  if (Math.max(total, total_in_dong ?? 0) > LIMITS.statementTotal)
    throw conflict(STATEMENT_ERRORS.tooLarge({ max: asMoney(LIMITS.statementTotal) }));
  return {
    exchange_rate: currency === HOME_CURRENCY ? null : exchange_rate,
    lines: charges.map((charge, index) => ({
      ...charge,
      amount: assertDefined(amounts[index]),
      amount_in_dong: inDong?.[index] ?? null,
    })),
    total,
    total_in_dong,
  };
}

export async function release(tx: Transaction, statement_id: string): Promise<void> {
  const free = { statement_id: null };
  await update(tx, TimeEntryEntity, { statement_id }, free);
  await update(tx, InstalmentEntity, { statement_id }, free);
  await update(tx, ProjectExpenseEntity, { statement_id }, free);
  await deleteFrom(tx, StatedCreditsEntity, { statement_id });
}

export async function loadOwnTerms(
  { manager }: Transaction,
  projectId: string,
): Promise<[BillingTerms, ...BillingTerms[]]> {
  const [first, ...later] = (await loadTerms(manager, [projectId])).get(projectId) ?? [];
  if (!first) throw conflict(STATEMENT_ERRORS.noTerms);
  return [first, ...later];
}

/** Gives a draft that holds nothing all that is free up to its date, and stores its lines. */
export async function gather(tx: Transaction, draft: Draft, today: Day): Promise<void> {
  const { manager } = tx;
  const { id: statement_id, project_id, end_date } = draft;
  if (end_date > shiftDay(today, LIMITS.statementDaysAhead))
    throw invalid('end_date', STATEMENT_ERRORS.tooFarAhead({ max: LIMITS.statementDaysAhead }));
  const history = await loadOwnTerms(tx, project_id);
  const terms = new Map([[project_id, history]]);
  const isFree = sql`project_id = ${project_id} AND date <= ${end_date} AND statement_id IS NULL`;

  const isApproved = sql`timesheet_id IN (SELECT id FROM timesheets WHERE project_id = ${project_id} AND status = 'APPROVED')`;
  await update(tx, TimeEntryEntity, sql`${isFree} AND is_billable AND ${isApproved}`, {
    statement_id,
  });
  const hours = await loadHourGroups(manager, terms, sql`e.statement_id = ${statement_id}`);
  const { free } = await loadDraftCredits(manager, draft, history, today);
  assertPriced(withoutTerms(history, hours, free));

  const credits = free.filter(({ date }) => termsOfCredits(history, date));
  await insertMany(
    tx,
    StatedCreditsEntity,
    credits.map((day) => ({
      statement_id,
      project_id,
      ...pick(day, ['date', 'hours', 'credit_hours']),
    })),
  );
  const instalments = await update(
    tx,
    InstalmentEntity,
    isFree,
    { statement_id },
    { returning: ['name', 'date', 'amount'] },
  );
  const expenses = await update(
    tx,
    ProjectExpenseEntity,
    sql`${isFree} AND is_billable`,
    { statement_id },
    { returning: ['title', 'date', 'cost'] },
  );

  const charges = [
    ...chargeHours(history, hours),
    ...chargeCredits(history, credits),
    ...instalments.map(chargeInstalment),
    ...expenses.map(chargeExpense),
  ];
  const [{ currency }] = history;
  await update(
    tx,
    StatementEntity,
    { id: statement_id },
    {
      ...amountsOf(charges.sort(inLineOrder), currency, draft.exchange_rate),
      currency,
      end_date,
      hours: sumOf(hours.map((group) => group.hours)),
    },
  );
}

function assertPriced(unpriced: Unpriced[]): void {
  const named = unpriced.filter(({ member }) => member);
  const [first] = named.length > 0 ? named : unpriced;
  if (!first) return;
  const day = asDay(first.date);
  if (!first.member) throw conflict(STATEMENT_ERRORS.noCreditPrice({ day }));
  const names = uniqueIds(named.map(({ member }) => member?.name));
  throw conflict(
    STATEMENT_ERRORS.noRate({ hours: sumOf(named.map(({ hours }) => hours)), names, day }),
  );
}

/** Runs a change to a project's terms, and prices its drafts anew. */
export async function redrafting(
  tx: Transaction,
  projectId: string,
  today: Day,
  change: () => Promise<unknown>,
): Promise<void> {
  const drafts = await query<Draft>(
    tx.manager,
    sql`SELECT id, project_id, end_date, exchange_rate FROM statements
        WHERE project_id = ${projectId} AND status = 'DRAFT' ORDER BY end_date, created_at`,
  );
  for (const { id } of drafts) await release(tx, id);
  await change();
  if (drafts.length > 0 && (await loadTerms(tx.manager, [projectId])).size === 0)
    throw conflict(STATEMENT_ERRORS.draftNeedsTerms);
  for (const draft of drafts) await gather(tx, draft, today);
  await bumpVersions(tx, StatementEntity, idsOf(drafts));
  if (drafts.length > 0) tx.push(heldHoursChanged(projectId));
}
