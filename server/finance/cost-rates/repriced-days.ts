import type { EntityManager } from 'typeorm';
import { byEffectiveDate, inForceOn } from '../../contract/billing';
import type { Day } from '../../contract/dates';
import { ENTRIES, IS_APPROVED } from '../../planning/timesheets/timesheet-sql';
import { query, sql } from '../../platform/database/sql';
import { CostRateEntity } from './cost-rate.entity';

export type DatedRate = Pick<CostRateEntity, 'effective_from' | 'rate'>;

export interface RepricedDay {
  date: Day;
  hours: number;
  /** The rate, or null for none. */
  before: number | null;
  after: number | null;
}

/** The days of a member's approved hours that cost something else by one list of rates than by the other. */
export async function loadRepricedDays(
  manager: EntityManager,
  memberId: string,
  before: DatedRate[],
  after: DatedRate[],
): Promise<RepricedDay[]> {
  const days = await query<{ date: Day; hours: number }>(
    manager,
    sql`SELECT e.date, sum(e.hours) AS hours FROM ${ENTRIES} WHERE e.member_id = ${memberId} AND ${IS_APPROVED} GROUP BY 1 ORDER BY 1`,
  );
  const [old, next] = [before.toSorted(byEffectiveDate), after.toSorted(byEffectiveDate)];
  return days
    .map((day) => ({
      ...day,
      before: inForceOn(old, day.date)?.rate ?? null,
      after: inForceOn(next, day.date)?.rate ?? null,
    }))
    .filter((day) => day.before !== day.after);
}
