import type { EntityManager } from 'typeorm';
import type { Day } from '../../contract/dates';
import { creditHoursIn, usedCredits } from '../../planning/credits/credit-sql';
import { ENTRIES, IS_APPROVED } from '../../planning/timesheets/timesheet-sql';
import { jsonList, query, Sql, sql } from '../../platform/database/sql';
import { groupBy, omit } from '../../platform/utils/collections';
import { BillingTerms } from './charges.dto';
import { type CreditDay, type HourGroup } from './pricing';

/** Each project's terms, oldest first. A project without any is left out. */
export type TermsByProject = Map<string, BillingTerms[]>;

export type InProject<Row> = Row & { project_id: string };

/** For a column that names the statement which holds its row. A void statement holds none. */
export const isBilled = (statementId: Sql): Sql =>
  sql`(${statementId} IS NOT NULL AND ${statementId} NOT IN (SELECT id FROM statements WHERE status = 'DRAFT'))`;

export const byProject = <Row extends { project_id: string }>(rows: Row[]): Map<string, Row[]> =>
  groupBy(rows, ({ project_id }) => project_id);

export async function loadTerms(
  manager: EntityManager,
  projectIds: string[],
): Promise<TermsByProject> {
  const instalments = jsonList(
    sql`json_build_object('name', name, 'date', date, 'amount', amount, 'is_billed', ${isBilled(sql`statement_id`)})`,
    sql`instalments WHERE (project_id, effective_from) = (t.project_id, t.effective_from)`,
    sql`ordinal`,
  );
  const rows = await query<InProject<BillingTerms>>(
    manager,
    sql`SELECT t.*, ${instalments} AS instalments FROM billing_terms t WHERE project_id = ANY(${projectIds}) ORDER BY effective_from`,
  );
  return new Map(
    [...byProject(rows)].map(([id, own]) => [id, own.map((terms) => omit(terms, ['project_id']))]),
  );
}

/** The approved, billable hours that meet a condition on `e` and `s`. The terms need not be the stored ones. */
export function loadHourGroups(
  manager: EntityManager,
  terms: TermsByProject,
  condition: Sql,
): Promise<InProject<HourGroup>[]> {
  const periods = [...terms].flatMap(([project_id, history]) =>
    history.map(({ effective_from }, index) => ({
      project_id,
      effective_from,
      until: history[index + 1]?.effective_from ?? 'infinity',
    })),
  );
  return query(
    manager,
    sql`SELECT g.project_id, json_build_object('id', m.id, 'name', m.name) AS member, g.role_ids, g.date, g.hours FROM (
          SELECT e.project_id, e.member_id, s.role_ids, min(e.date) AS date, sum(e.hours) AS hours
          FROM ${ENTRIES}
            LEFT JOIN jsonb_to_recordset(${JSON.stringify(periods)}) AS t (project_id uuid, effective_from date, until date)
              ON t.project_id = e.project_id AND e.date >= t.effective_from AND e.date < t.until
          WHERE e.is_billable AND ${IS_APPROVED} AND ${condition}
          GROUP BY e.project_id, e.member_id, s.role_ids, t.effective_from, date_trunc('month', e.date::timestamp)
        ) AS g JOIN members m ON m.id = g.member_id ORDER BY g.date, g.member_id`,
  );
}

/**
 * The credits that are used, less those that sent statements have billed, by date. Since this is a difference, a week
 * whose plan changes after it was billed is corrected on the next statement.
 */
export function loadCreditDays(
  manager: EntityManager,
  terms: TermsByProject,
  today: Day,
): Promise<InProject<CreditDay>[]> {
  const ids = [...terms].flatMap(([id, history]) =>
    history.some(({ method }) => method === 'CREDITS') ? id : [],
  );
  return query(
    manager,
    sql`SELECT p.id AS project_id, days.*, ${creditHoursIn(sql`date_trunc('week', days.date::timestamp)::date`)} AS credit_hours
        FROM projects p, LATERAL (
          SELECT date, sum(hours) AS hours, bool_or(is_allocated) AS is_allocated FROM (
            SELECT date, hours, source = 'ALLOCATED' AS is_allocated FROM ${usedCredits(today)} AS used
            UNION ALL SELECT date, -hours, false FROM stated_credits WHERE project_id = p.id AND ${isBilled(sql`statement_id`)}
          ) AS counted GROUP BY date HAVING sum(hours) <> 0) AS days
        WHERE p.id = ANY(${ids}) ORDER BY days.date`,
  );
}
