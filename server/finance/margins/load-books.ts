import type { EntityManager } from 'typeorm';
import { HOME_CURRENCY, inForceOn } from '../../contract/billing';
import { type Day, firstDayOf, lastDayOf, type Month } from '../../contract/dates';
import { BY_MEMBER_NAME } from '../../people/members/member-sql';
import { IS_APPROVED_IN_PROJECT } from '../../planning/timesheets/timesheet-sql';
import { allOf, query, Sql, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors/api-error';
import { REQUEST_MESSAGES } from '../../platform/errors/request.messages';
import { assertDefined, omit, pick } from '../../platform/utils/collections';
import { mapInTimeSlices } from '../../platform/utils/time-slices';
import { addUp, toDong } from '../charges/amounts';
import { byProject, type InProject, loadTerms } from '../charges/charge-sources';
import { BillingTerms, Charge } from '../charges/charges.dto';
import { inLineOrder } from '../charges/pricing';
import { loadUnbilled } from '../charges/unbilled';
import { StatementEntity } from '../statements/statement.entity';
import { type Books, costOfHours } from './books';
import { CostLine, MonthsQuery, RevenueLine } from './margins.dto';

export interface ProjectBooks extends Books {
  unpaid: number;
  terms: BillingTerms[];
  /** Values a charge that no sent statement holds. */
  estimate: (charge: Charge) => RevenueLine;
}

type StatementRow = Pick<
  StatementEntity,
  | 'id'
  | 'project_id'
  | 'number'
  | 'status'
  | 'end_date'
  | 'currency'
  | 'exchange_rate'
  | 'total_in_dong'
  | 'lines'
>;

export function datesIn(column: Sql, { start_month, end_month }: MonthsQuery): Sql {
  if (start_month && end_month && end_month < start_month)
    throw invalid('end_month', REQUEST_MESSAGES.endBeforeStart({ day: start_month }));
  return allOf(
    start_month && sql`${column} >= ${firstDayOf(start_month)}`,
    end_month && sql`${column} <= ${lastDayOf(end_month)}`,
  );
}

/** A line for each month, person and rate, and for each expense. Hours are summed project by project, which needs no disk. */
async function loadCosts(
  manager: EntityManager,
  ids: string[],
  range: MonthsQuery,
): Promise<Map<string, CostLine[]>> {
  const hours = await query<
    InProject<{ month: Month; id: string; name: string; hours: number; rate: number | null }>
  >(
    manager,
    sql`SELECT p.id AS project_id, to_char(g.month, 'YYYY-MM') AS month, m.id, m.name, g.hours, g.rate
        FROM unnest(${ids}::uuid[]) AS p (id), LATERAL (
          SELECT e.member_id, date_trunc('month', e.date::timestamp) AS month, c.rate, min(e.date) AS date, sum(e.hours) AS hours
          FROM time_entries e LEFT JOIN (
            SELECT member_id, rate, effective_from,
              lead(effective_from, 1, 'infinity') OVER (PARTITION BY member_id ORDER BY effective_from) AS until FROM cost_rates
          ) AS c ON c.member_id = e.member_id AND e.date >= c.effective_from AND e.date < c.until
          WHERE e.project_id = p.id AND ${datesIn(sql`e.date`, range)} AND ${IS_APPROVED_IN_PROJECT} GROUP BY 1, 2, 3
        ) AS g JOIN members m ON m.id = g.member_id ORDER BY g.month, ${BY_MEMBER_NAME}, g.date`,
  );
  const expenses = await query<InProject<CostLine>>(
    manager,
    sql`SELECT project_id, to_char(date, 'YYYY-MM') AS month, NULL AS member, payment_id, title, NULL AS hours, NULL AS rate, cost AS amount
        FROM project_expenses WHERE project_id = ANY(${ids}) AND ${datesIn(sql`date`, range)} ORDER BY date, payment_id, ordinal`,
  );
  const [worked, spent] = [byProject(hours), byProject(expenses)];
  const linesOf = (projectId: string): CostLine[] => [
    ...(worked.get(projectId) ?? []).map(({ month, id, name, hours, rate }) =>
      costOfHours(month, { id, name }, hours, rate),
    ),
    ...(spent.get(projectId) ?? []).map((line) => omit(line, ['project_id'])),
  ];
  return new Map(await mapInTimeSlices(ids, (id) => [id, linesOf(id)] as const));
}

/**
 * The terms' own exchange rate. Without one, that of the last statement sent for the time before, or else of the first
 * that was sent. A draft's counts only if there is no other, and only for the days that it covers.
 */
function exchangeRateOn(
  date: Day,
  terms: BillingTerms[],
  statements: StatementRow[],
): number | null | undefined {
  const sent = statements.filter(({ number }) => number !== null);
  const sources = [
    inForceOn(terms, date) ?? terms[0],
    sent.findLast(({ end_date }) => end_date < date),
    sent[0],
    ...terms,
    ...statements.filter(({ end_date }) => end_date >= date),
  ];
  return sources.find((source) => source?.exchange_rate)?.exchange_rate;
}

function estimatorOf(terms: BillingTerms[], statements: StatementRow[]): ProjectBooks['estimate'] {
  return (charge) => {
    const currency =
      charge.kind === 'EXPENSE' ? HOME_CURRENCY : (terms[0]?.currency ?? HOME_CURRENCY);
    const rate = currency === HOME_CURRENCY ? 1 : exchangeRateOn(charge.date, terms, statements);
    return {
      ...charge,
      currency,
      statement: null,
      amount_in_dong: rate ? toDong(charge.amount, currency, rate) : null,
    };
  };
}

/**
 * Each project's costs within the range. Its revenue is the stored lines of its sent statements that reach into the range, and
 * all that is not yet billed.
 */
export async function loadBooks(
  manager: EntityManager,
  ids: string[],
  range: MonthsQuery,
  today: Day,
): Promise<Map<string, ProjectBooks>> {
  const costs = await loadCosts(manager, ids, range);
  const terms = await loadTerms(manager, ids);
  const unbilled = await loadUnbilled(manager, ids, terms, today);
  const reachesRange = datesIn(sql`end_date`, { start_month: range.start_month });
  const statements = byProject(
    await query<StatementRow>(
      manager,
      sql`SELECT id, project_id, number, status, end_date, currency, exchange_rate, total_in_dong,
            CASE WHEN status <> 'DRAFT' AND ${reachesRange} THEN lines ELSE '[]' END AS lines
          FROM statements WHERE project_id = ANY(${ids}) AND status <> 'VOID' ORDER BY number NULLS LAST, created_at, id`,
    ),
  );

  const booksOf = (id: string): ProjectBooks => {
    const own = statements.get(id) ?? [];
    const history = terms.get(id) ?? [];
    const estimate = estimatorOf(history, own);
    const { charges, unpriced } = assertDefined(unbilled.get(id));
    const billed = own.flatMap(({ lines, currency, ...statement }) =>
      lines.map((line) => ({
        ...line,
        currency,
        statement: pick(statement, ['id', 'number', 'end_date']),
      })),
    );
    return {
      revenue: [...billed, ...charges.sort(inLineOrder).map(estimate)],
      costs: costs.get(id) ?? [],
      unpriced,
      unpaid: addUp(
        own.map(({ status, total_in_dong }) => (status === 'SENT' ? (total_in_dong ?? 0) : 0)),
      ),
      terms: history,
      estimate,
    };
  };
  return new Map(await mapInTimeSlices(ids, (id) => [id, booksOf(id)] as const));
}
