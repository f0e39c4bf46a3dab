import type { EntityManager } from 'typeorm';
import { type Day, type Month, monthOf } from '../../contract/dates';
import { isWorkDay, overtimeRateOn } from '../../contract/time-requests';
import type { Settings } from '../../people/settings/settings.dto';
import { query, queryOne, sql } from '../../platform/database/sql';
import { pick } from '../../platform/records';
import type { TimeBook } from '../time-book';

export interface Employment {
  start_date: Day | null;
  /** The day on which they were deactivated. */
  end_date: Day | null;
  has_parking: boolean;
  is_staff: boolean;
}

export const isEmployedOn = ({ start_date, end_date }: Employment, date: Day): boolean =>
  (!start_date || start_date <= date) && (!end_date || date <= end_date);

/** What a month's figures depend on besides its requests and holidays. A lock keeps a copy. */
export interface Terms extends Pick<Settings, 'work_days' | 'holiday_ot_rate' | 'parking_fee'> {
  /** By member id. */
  people: Record<string, Employment>;
}

export async function loadPresentTerms(manager: EntityManager, settings: Settings): Promise<Terms> {
  const { people } = await queryOne<Pick<Terms, 'people'>>(
    manager,
    sql`SELECT coalesce(json_object_agg(id, json_build_object(
        'start_date', start_date, 'end_date', deactivated_on,
          'has_parking', has_parking, 'is_staff', type = 'Member')), '{}') AS people
      FROM members WHERE type <> 'Client'`,
  );
  return { ...pick(settings, ['work_days', 'holiday_ot_rate', 'parking_fee']), people };
}

export interface PayrollDay {
  date: Day;
  terms: Terms;
  isWorkDay: boolean;
  overtimeRate: number;
}

export async function loadPayrollDays(
  manager: EntityManager,
  book: TimeBook,
  dates: Day[],
): Promise<PayrollDay[]> {
  const present = await loadPresentTerms(manager, book.settings);
  const locks = await query<{ month: Month; terms: Terms }>(
    manager,
    sql`SELECT month, terms FROM locked_months WHERE month = ANY(${[...new Set(dates.map(monthOf))]})`,
  );
  return dates.map((date) => {
    const terms = locks.find(({ month }) => month === monthOf(date))?.terms ?? present;
    const calendar = { work_days: terms.work_days, holidays: book.holidays };
    return {
      date,
      terms,
      isWorkDay: isWorkDay(date, calendar),
      overtimeRate: overtimeRateOn(date, calendar, terms.holiday_ot_rate),
    };
  });
}
