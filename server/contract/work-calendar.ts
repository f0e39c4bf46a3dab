import { type Day, weekdayOf } from './dates';
import { type Employment, type EmploymentPeriod, endOf, hasParkingOn, startOf } from './employment';
import type { Terms, TermsVersion } from './terms';
import type { RequestType } from './time-requests';

interface StudioDay {
  weekday: number;
  isHoliday: boolean;
  terms: Terms;
}

/** The studio's terms and holidays, for any date. */
export class StudioCalendar {
  private readonly holidays: ReadonlySet<Day>;
  private readonly days = new Map<Day, StudioDay>();

  /** `versions` are in order of date, and the first has applied since always. */
  constructor(
    private readonly versions: readonly TermsVersion[],
    holidays: Iterable<Day>,
  ) {
    this.holidays = new Set(holidays);
  }

  /** Remembered, since every member's figures ask about the same few dates. */
  dayOf(date: Day): StudioDay {
    const known = this.days.get(date);
    if (known) return known;
    const { terms } = this.versions.reduce((found, version) =>
      version.effective_from <= date ? version : found,
    );
    const day = { weekday: weekdayOf(date), isHoliday: this.holidays.has(date), terms };
    this.days.set(date, day);
    return day;
  }

  termsOn(date: Day): Terms {
    return this.dayOf(date).terms;
  }

  isHoliday(date: Day): boolean {
    return this.holidays.has(date);
  }

  isWorkDay(date: Day): boolean {
    const { weekday, isHoliday, terms } = this.dayOf(date);
    return !isHoliday && terms.work_days.includes(weekday);
  }
}

/** How much one person works on each date. `workedDays` is its twin in SQL. */
export class WorkCalendar {
  constructor(
    readonly studio: StudioCalendar,
    readonly employment: Employment,
  ) {}

  periodOn(date: Day): EmploymentPeriod | undefined {
    return this.employment.items.find((period) => startOf(period) <= date && date <= endOf(period));
  }

  isEmployedOn(date: Day): boolean {
    return this.periodOn(date) !== undefined;
  }

  /** On any day of the range. */
  isEmployedBetween(start: Day, end: Day): boolean {
    return this.employment.items.some((period) => startOf(period) <= end && start <= endOf(period));
  }

  /** Before any leave. */
  hoursOn(date: Day): number {
    const period = this.periodOn(date);
    const { weekday, isHoliday, terms } = this.studio.dayOf(date);
    if (!period || isHoliday || !(period.work_days ?? terms.work_days).includes(weekday)) return 0;
    return period.work_hours ?? terms.work_hours;
  }

  isWorkDay(date: Day): boolean {
    return this.hoursOn(date) > 0;
  }

  /** Leave, WFH and time off need a day that is worked, and overtime any day of employment. */
  takesRequest(type: RequestType, date: Day): boolean {
    return type === 'OT' ? this.isEmployedOn(date) : this.isWorkDay(date);
  }

  hasParkingOn(date: Day): boolean {
    return this.isEmployedOn(date) && hasParkingOn(this.employment.parking, date);
  }

  overtimeRateOn(date: Day): number {
    const { isHoliday, terms } = this.studio.dayOf(date);
    if (isHoliday) return terms.holiday_ot_rate;
    // Overtime outside employment can only date from 0.1.0, which went by the studio's week.
    const isWorkDay = this.isEmployedOn(date) ? this.isWorkDay(date) : this.studio.isWorkDay(date);
    return isWorkDay ? 1.5 : 2;
  }
}
