// The rules of employment, leave and payroll, day by day. It uses nothing of the product, so that a
// fault there cannot hide itself.

export const addDays = (day: string, days: number) =>
  new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
const weekdayOf = (day: string) => new Date(day).getUTCDay() || 7;
const yearOf = (day: string) => Number(day.slice(0, 4));
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export function daysIn(month: string) {
  return Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index)).filter((day) =>
    day.startsWith(month),
  );
}

const DEFAULTS = {
  work_days: [1, 2, 3, 4, 5],
  work_hours: 8,
  day_off_per_year: 12,
  day_off_per_month: 3,
  prorates_leave: true,
  carry_over_days: 0,
  holiday_ot_rate: 3,
  parking_fee: 5000,
  sick_leave: { draws_on: 'YEARLY_LIMIT', paid_by: 'INSURANCE', limit: 30 },
};
const YEARLY = ['day_off_per_year', 'prorates_leave', 'carry_over_days'];
export const startOf = (term: string, day: string) =>
  YEARLY.includes(term) ? `${yearOf(day)}-01-01` : day;
/** The members were added in this year, so nothing is carried into it. */
const FIRST_YEAR = 2026;

const sizeOf = ({ time_range, ot_hours }) => ot_hours ?? (time_range === 'FULL_DAY' ? 1 : 0.5);

/** The value that was set last on or before a day. */
function valueOn(changes = {}, day: string, otherwise) {
  const from = Object.keys(changes)
    .filter((each) => each <= day)
    .sort()
    .at(-1);
  return from ? changes[from] : otherwise;
}

export class PayrollModel {
  terms = {};
  holidays = new Set<string>();
  /** Each locked month's rows, by member. */
  locks = {};
  /** Those that have been unlocked. */
  reopened = new Set<string>();
  members = {};
  /** In the order asked. */
  requests = [];

  constructor(
    ids: string[],
    public today: string,
  ) {
    for (const id of ids)
      this.members[id] = {
        periods: [{ start_date: null, end_date: null }],
        parking: {},
        adjusted: {},
      };
  }

  term(name: string, day: string) {
    return valueOn(this.terms[name], day, DEFAULTS[name]);
  }

  /** Says whether anything changed. */
  setTerm(name: string, date: string, value) {
    const from = startOf(name, date);
    const changes = (this.terms[name] ??= {});
    const before = JSON.stringify(changes[from]);
    delete changes[from];
    if (JSON.stringify(this.term(name, from)) !== JSON.stringify(value)) changes[from] = value;
    if (before === JSON.stringify(changes[from])) return false;
    const [next] = Object.keys(changes)
      .filter((each) => each > from)
      .sort();
    if (JSON.stringify(changes[next]) === JSON.stringify(value)) delete changes[next];
    return true;
  }

  periodOn(id: string, day: string) {
    return this.members[id].periods.find(
      ({ start_date, end_date }) => (start_date ?? day) <= day && day <= (end_date ?? day),
    );
  }

  hoursOn(id: string, day: string) {
    const period = this.periodOn(id, day);
    const weekdays = period?.work_days ?? this.term('work_days', day);
    if (!period || this.holidays.has(day) || !weekdays.includes(weekdayOf(day))) return 0;
    return period.work_hours ?? this.term('work_hours', day);
  }

  isLocked(day: string) {
    return day.slice(0, 7) in this.locks;
  }

  stands({ member_id, type, date }) {
    return type === 'OT' ? !!this.periodOn(member_id, date) : this.hoursOn(member_id, date) > 0;
  }

  requestsOf(id: string, type: string, period: string) {
    return this.requests.filter(
      (each) => each.member_id === id && each.type === type && each.date.startsWith(period),
    );
  }

  approved(id: string, type: string, period: string) {
    return this.requestsOf(id, type, period).filter(({ status }) => status === 'APPROVED');
  }

  entitled(id: string, year: number) {
    const [first, last] = [`${year}-01-01`, `${year}-12-31`];
    const dated = this.members[id].periods.filter(
      ({ start_date }) => start_date && start_date <= last,
    );
    const served = sum(
      dated.map(({ start_date, end_date }) => {
        const end = end_date && end_date < last ? end_date : last;
        return (Date.parse(end) - Date.parse(start_date)) / 86_400_000 + 1;
      }),
    );
    const start = dated[0]?.start_date;
    const reached = start && addDays(start, served);
    const years = start
      ? yearOf(reached) - yearOf(start) - Number(reached.slice(5) < start.slice(5))
      : 0;

    const months = Array.from({ length: 12 }, (_, index) =>
      daysIn(`${year}-${String(index + 1).padStart(2, '0')}`),
    );
    const isHere = (day) => !!this.periodOn(id, day);
    const counted = this.term('prorates_leave', first)
      ? months.filter((days) => {
          const workDays = days.filter(
            (day) =>
              !this.holidays.has(day) && this.term('work_days', day).includes(weekdayOf(day)),
          );
          return workDays.filter(isHere).length >= workDays.length / 2;
        }).length
      : 12 * Number(months.flat().some(isHere));
    const whole = this.term('day_off_per_year', first) + Math.floor(years / 5);
    return Math.round((2 * whole * counted) / 12) / 2;
  }

  balance(id: string, year: number, asOf = this.today) {
    const first = `${year}-01-01`;
    const stayed = this.periodOn(id, addDays(first, -1)) && this.periodOn(id, first);
    const limit = year > FIRST_YEAR && stayed ? this.term('carry_over_days', first) : 0;
    const carried = limit && Math.max(0, Math.min(limit, this.balance(id, year - 1, first).left));
    const leave = this.requestsOf(id, 'DAY_OFF', String(year));
    const drawn = (isCounted) => sum(leave.filter(isCounted).map(({ annual }) => annual));
    const until = `${year}-03-31`;
    const figures = {
      entitled: this.entitled(id, year),
      carried,
      adjusted: this.members[id].adjusted[year] ?? 0,
      taken: drawn(({ status }) => status === 'APPROVED'),
      pending: drawn(({ status }) => status === 'PENDING'),
      expired: asOf > until ? Math.max(0, carried - drawn(({ date }) => date <= until)) : 0,
    };
    const { entitled, adjusted, taken, pending, expired } = figures;
    return { ...figures, left: entitled + carried + adjusted - taken - pending - expired };
  }

  /** Cancels what has no day any more, and hands the quotas out again, first asked first. A month that
   * was unlocked takes part only if the change `reaches` it. */
  settle(id: string, reaches = (_month: string) => true) {
    this.requests = this.requests.filter((each) => each.member_id !== id || this.stands(each));
    const open = this.requestsOf(id, 'DAY_OFF', '').filter(({ date }) => {
      const month = date.slice(0, 7);
      return !this.isLocked(date) && (!this.reopened.has(month) || reaches(month));
    });
    for (const day of open) if (!day.isKept) Object.assign(day, { annual: 0, insured: 0 });

    for (const day of open.toSorted((a, b) => yearOf(a.date) - yearOf(b.date))) {
      const { date, leave_type } = day;
      const wanted = sizeOf(day) - day.annual - day.insured;
      const used = (period, field) =>
        sum(this.requestsOf(id, 'DAY_OFF', period).map((each) => each[field]));
      const within = (...limits) => Math.max(0, Math.min(wanted, ...limits));
      if (leave_type === 'Sick')
        day.insured += within(
          this.term('sick_leave', date).limit - used(date.slice(0, 4), 'insured'),
        );
      else if (leave_type !== 'Unpaid')
        day.annual += within(
          this.balance(id, yearOf(date), date).left,
          this.term('day_off_per_month', date) - used(date.slice(0, 7), 'annual'),
        );
    }
  }

  /** A new last day that cuts a year leaves its approved annual leave paid, while they leave in it. */
  setPeriods(id: string, periods) {
    const stateOf = () => ({
      lastDays: this.members[id].periods
        .map(({ end_date }) => end_date)
        .filter((day) => day && !this.periodOn(id, addDays(day, 1))),
      entitled: { 2026: this.entitled(id, 2026), 2027: this.entitled(id, 2027) },
    });
    const before = stateOf();
    this.members[id].periods = periods;
    const after = stateOf();
    for (const day of this.approved(id, 'DAY_OFF', '').filter(({ annual }) => annual > 0)) {
      const year = yearOf(day.date);
      const lastDays = after.lastDays.filter((last) => yearOf(last) === year);
      const isNew = lastDays.some((last) => !before.lastDays.includes(last));
      if (isNew && after.entitled[year] < before.entitled[year]) day.isKept = true;
      if (lastDays.length === 0) day.isKept = false;
    }
  }

  /** A member's row of the dashboard. */
  month(id: string, month: string) {
    if (this.locks[month]) return this.locks[month][id];
    const total = (type, valueOf = sizeOf, period = month) =>
      sum(this.approved(id, type, period).map(valueOf));
    const rateOn = (day) =>
      this.holidays.has(day)
        ? this.term('holiday_ot_rate', day)
        : this.hoursOn(id, day) > 0
          ? 1.5
          : 2;
    const overtimeAt = (rate) =>
      total('OT', (each) => (rateOn(each.date) === rate ? each.ot_hours : 0));
    const parked = daysIn(month).filter(
      (day) =>
        this.hoursOn(id, day) > 0 &&
        valueOn(this.members[id].parking, day, false) &&
        total('DAY_OFF', sizeOf, day) + total('WFH', sizeOf, day) < 1,
    );
    const [billable, insured] = ['annual', 'insured'].map((field) =>
      total('DAY_OFF', (each) => each[field]),
    );
    return {
      billable,
      insured,
      unpaid: total('DAY_OFF') - billable - insured,
      wfh: total('WFH'),
      overtime: [1.5, 2, 3].map(overtimeAt),
      parked: parked.length,
      parking: sum(parked.map((day) => this.term('parking_fee', day))),
    };
  }

  hoursIn(id: string, month: string) {
    return sum(daysIn(month).map((day) => this.hoursOn(id, day)));
  }

  capacity(id: string, monday: string) {
    const days = Array.from({ length: 7 }, (_, index) => addDays(monday, index));
    return sum(
      days.map(
        (day) => this.hoursOn(id, day) * (1 - sum(this.approved(id, 'DAY_OFF', day).map(sizeOf))),
      ),
    );
  }
}
