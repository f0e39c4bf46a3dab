import type { EntityManager } from 'typeorm';
import type { Day } from '../../contract/dates';
import { ENTRIES, IS_APPROVED } from '../../planning/timesheets/timesheet-sql';
import { exists, query, queryOne, sql, Sql } from '../../platform/database/sql';
import { isBilled, loadCreditDays, loadTerms } from '../charges/charge-sources';
import { BillingTerms } from '../charges/charges.dto';
import { chargeCredits, type CreditDay } from '../charges/pricing';
import { StatedCreditsEntity } from './statement.entity';
import { Statement } from './statements.dto';

interface DraftCredits {
  /** Not yet billed up to its date, on dates that no draft holds. */
  free: CreditDay[];
  /** It holds other credits for a date than are now left to bill, as after a change of plan or of the hours in a credit. */
  isOutdated: boolean;
}

/** Each date belongs to one draft at most, so no draft's amount depends on another that may never be sent. */
export async function loadDraftCredits(
  manager: EntityManager,
  { id, project_id, end_date }: Pick<Statement, 'id' | 'project_id' | 'end_date'>,
  history: BillingTerms[],
  today: Day,
): Promise<DraftCredits> {
  const unbilled = await loadCreditDays(manager, new Map([[project_id, history]]), today);
  const held = await query<StatedCreditsEntity>(
    manager,
    sql`SELECT * FROM stated_credits WHERE project_id = ${project_id} AND NOT ${isBilled(sql`statement_id`)}`,
  );
  const sizeOf = ({ date, hours, credit_hours }: CreditDay): string =>
    [date, hours, credit_hours].join();
  const left = new Set(unbilled.map(sizeOf));
  const heldDates = new Set(held.map(({ date }) => date));
  return {
    free: unbilled.filter(({ date }) => date <= end_date && !heldDates.has(date)),
    isOutdated: held.some((day) => day.statement_id === id && !left.has(sizeOf(day))),
  };
}

/** Gives a draft its `left_out`. */
export async function withLeftOut(
  manager: EntityManager,
  statement: Statement,
  today: Day,
): Promise<Statement> {
  if (statement.status !== 'DRAFT') return statement;
  const { project_id, end_date } = statement;
  const history = (await loadTerms(manager, [project_id])).get(project_id) ?? [];
  const { free, isOutdated } = await loadDraftCredits(manager, statement, history, today);
  const isFree = (table: Sql): Sql =>
    sql`${table}.project_id = ${project_id} AND ${table}.date <= ${end_date} AND ${table}.statement_id IS NULL`;
  const { has_items, ...hours } = await queryOne<
    Record<'approved_hours' | 'unapproved_hours', number> & { has_items: boolean }
  >(
    manager,
    sql`SELECT coalesce(sum(e.hours) FILTER (WHERE ${IS_APPROVED}), 0) AS approved_hours,
          coalesce(sum(e.hours) FILTER (WHERE NOT ${IS_APPROVED}), 0) AS unapproved_hours,
          ${exists(sql`instalments i WHERE ${isFree(sql`i`)}`)} OR ${exists(sql`project_expenses x WHERE ${isFree(sql`x`)} AND x.is_billable`)} AS has_items
        FROM ${ENTRIES} WHERE ${isFree(sql`e`)} AND e.is_billable`,
  );
  const has_more = has_items || hours.approved_hours > 0 || chargeCredits(history, free).length > 0;
  return { ...statement, left_out: { ...hours, has_more, is_outdated: isOutdated } };
}
