import type { EntityManager } from 'typeorm';
import { type Day, type Month, monthOf } from '../../contract/dates';
import { compareKeys } from '../../contract/text';
import { query, sql, type Sql } from '../../platform/database/sql';
import { groupBy } from '../../platform/utils/collections';
import { mapInTimeSlices } from '../../platform/utils/time-slices';
import type { Calendars } from '../calendars/calendars';
import { type LineSelection, loadOpenLines } from './open-lines';
import type { PayrollLine } from './payroll-line';

export function splitByLocks(
  { lockedMonths }: Pick<Calendars, 'lockedMonths'>,
  dates: Day[],
): { openDates: Day[]; lockedMonths: Month[] } {
  return {
    openDates: dates.filter((date) => !lockedMonths.has(monthOf(date))),
    lockedMonths: [...new Set(dates.map(monthOf))].filter((month) => lockedMonths.has(month)),
  };
}

/** A FROM with its WHERE, which names each stored line `line`. */
export const linesLockedIn = (months: Month[]): Sql => sql`payroll_lines line
  JOIN locked_months l ON l.id = line.lock_id WHERE l.unlocked_at IS NULL AND l.month = ANY(${months})`;

/** As stored for locked months, and worked out for open ones. In the order of `memberIds`. */
export async function loadPayrollLines(
  manager: EntityManager,
  calendars: Calendars,
  selection: LineSelection,
): Promise<PayrollLine[]> {
  const { memberIds, dates, status = 'APPROVED' } = selection;
  // A lock stores only what is approved.
  const { openDates, lockedMonths } =
    status === 'APPROVED' ? splitByLocks(calendars, dates) : { openDates: dates, lockedMonths: [] };
  const open = await loadOpenLines(manager, calendars, { ...selection, dates: openDates });
  const stored = await query<PayrollLine & { member_id: string }>(
    manager,
    sql`SELECT line.member_id, line.entries, line.warnings FROM ${linesLockedIn(lockedMonths)}
      AND line.member_id = ANY(${memberIds})`,
  );
  const locked = groupBy(stored, ({ member_id }) => member_id);
  const wanted = new Set(dates);
  const inRange = <Dated extends { date: Day }>(items: Dated[]): Dated[] =>
    items.filter(({ date }) => wanted.has(date)).sort((a, b) => compareKeys(a.date, b.date));
  return mapInTimeSlices(memberIds, (id) => {
    const lines = [...(locked.get(id) ?? []), open.get(id)];
    return {
      entries: inRange(lines.flatMap((line) => line?.entries ?? [])),
      warnings: inRange(lines.flatMap((line) => line?.warnings ?? [])),
    };
  });
}
