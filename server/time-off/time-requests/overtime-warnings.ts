import type { EntityManager } from 'typeorm';
import { type Day, type Month, monthOf, yearOf } from '../../contract/dates';
import { asDay, asMonth, defineMessages, type Words } from '../../contract/messages';
import { sumOf } from '../../contract/numbers';
import type { Terms } from '../../contract/terms';
import type { WorkCalendar } from '../../contract/work-calendar';
import { query, sql, type Sql } from '../../platform/database/sql';
import { groupBy, uniqueIds } from '../../platform/utils/collections';

export interface OvertimeDay {
  date: Day;
  hours: number;
}

export interface OvertimeMonth {
  month: Month;
  hours: number;
}

export interface DatedWarning {
  date: Day;
  /** Text, in a month that was locked before warnings were stored as messages. */
  message: Words;
}

const WARNINGS = defineMessages('overtimeWarning', {
  day: '{hours, plural, one {# hour} other {# hours}} of overtime on {period}, past the limit of {limit}',
  monthOrYear:
    '{hours, plural, one {# hour} other {# hours}} of overtime in {period}, past the limit of {limit}',
});

/** By member, for the whole of each year that these requests are in. `isCounted` is about `r`. */
export async function loadOvertimeMonths(
  manager: EntityManager,
  requests: { member_id: string; date: Day }[],
  isCounted: Sql,
): Promise<Map<string, OvertimeMonth[]>> {
  const years = [...new Set(requests.map(({ date }) => yearOf(date)))];
  if (years.length === 0) return new Map();
  const rows = await query<OvertimeMonth & { member_id: string }>(
    manager,
    sql`SELECT r.member_id, to_char(min(r.date), 'YYYY-MM') AS month, sum(r.ot_hours) AS hours FROM time_requests r
      WHERE r.type = 'OT' AND r.member_id = ANY(${uniqueIds(requests.map(({ member_id }) => member_id))})
        AND r.date BETWEEN ${`${Math.min(...years)}-01-01`} AND ${`${Math.max(...years)}-12-31`} AND ${isCounted}
      GROUP BY r.member_id, date_trunc('month', r.date::timestamp)`,
  );
  return groupBy(rows, ({ member_id }) => member_id);
}

/** The limits that are passed on these days, and in their months and years. `months` include the days. */
export function overtimeWarnings(
  calendar: WorkCalendar,
  days: OvertimeDay[],
  months: OvertimeMonth[],
): DatedWarning[] {
  const warnings = new Map<string, DatedWarning>();
  const check = (date: Day, hours: number, limit: number, longPeriod?: Words): void => {
    if (hours <= limit) return;
    const message = longPeriod
      ? WARNINGS.monthOrYear({ hours, limit, period: longPeriod })
      : WARNINGS.day({ hours, limit, period: asDay(date) });
    warnings.set(JSON.stringify(message), { date, message });
  };
  const hoursIn = (period: string): number =>
    sumOf(months.filter(({ month }) => month.startsWith(period)).map(({ hours }) => hours));

  const termsOn = (date: Day): Terms => calendar.studio.termsOn(date);
  for (const { date, hours } of days)
    if (calendar.isWorkDay(date)) check(date, hours, termsOn(date).ot_limit_per_day);
  for (const { date } of days) {
    const [month, year] = [monthOf(date), String(yearOf(date))];
    check(date, hoursIn(month), termsOn(date).ot_limit_per_month, asMonth(month));
    check(date, hoursIn(year), termsOn(date).ot_limit_per_year, year);
  }
  return [...warnings.values()];
}
