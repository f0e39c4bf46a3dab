import { sumOf } from '../../contract/numbers';
import {
  amountOf,
  type AskedTime,
  isByHalfDays,
  type RequestType,
} from '../../contract/time-requests';
import type { RatedOvertime } from '../../contract/time-sheets';
import type { Person } from '../../people/members/members.dto';
import { groupBy } from '../../platform/records';
import type { DayValue, MemberSummary } from './payroll.dto';
import { isEmployedOn, type PayrollDay } from './terms';

export type CountedRequest = AskedTime & { member_id: string; billable_days: number };
export type Employee = Person & { code: string | null };

/** What a call's `dates` and `total` are about. */
export type Focus = RequestType | 'PARKING' | undefined;

const totalOfType = (requests: CountedRequest[], type: RequestType): number =>
  sumOf(requests.filter((each) => each.type === type).map(amountOf));

/** The work days with at least half a day in the office. */
function parkedDays(
  memberId: string,
  requests: CountedRequest[],
  days: PayrollDay[],
): PayrollDay[] {
  const awayOn = groupBy(
    requests.filter(({ type }) => isByHalfDays(type)),
    ({ date }) => date,
  );
  return days.filter(({ date, terms, isWorkDay }) => {
    const person = terms.people[memberId];
    return (
      isWorkDay &&
      person?.has_parking &&
      isEmployedOn(person, date) &&
      sumOf((awayOn.get(date) ?? []).map(amountOf)) < 1
    );
  });
}

function overtimeAt(rate: number, requests: CountedRequest[], days: PayrollDay[]): RatedOvertime {
  const rated = requests.filter(
    ({ type, date }) =>
      type === 'OT' && days.find((day) => day.date === date)?.overtimeRate === rate,
  );
  return { days: rated.map(({ date }) => date), total: totalOfType(rated, 'OT') };
}

function datesOf(type: Focus, requests: CountedRequest[]): DayValue[] {
  const byDate = groupBy(
    requests.filter((request) => request.type === type),
    ({ date }) => date,
  );
  return [...byDate].map(([date, some]) => ({ date, value: sumOf(some.map(amountOf)) }));
}

/** `requests` are the member's own, by date. */
export function summaryOf(
  member: Employee,
  requests: CountedRequest[],
  days: PayrollDay[],
  focus: Focus,
): MemberSummary {
  const parked = focus === 'PARKING' ? parkedDays(member.id, requests, days) : undefined;
  const dates = parked?.map(({ date }) => ({ date, value: 1 })) ?? datesOf(focus, requests);
  const hasTripleRate = days.some(({ terms }) => terms.holiday_ot_rate === 3);
  return {
    ...member,
    total_day_off: totalOfType(requests, 'DAY_OFF'),
    billable_day_off: sumOf(requests.map(({ billable_days }) => billable_days)),
    total_wfh: totalOfType(requests, 'WFH'),
    total_time_off: totalOfType(requests, 'TIME_OFF'),
    total_ot: totalOfType(requests, 'OT'),
    total_one_and_half: overtimeAt(1.5, requests, days),
    total_double: overtimeAt(2, requests, days),
    total_triple: hasTripleRate ? overtimeAt(3, requests, days) : null,
    dates,
    total: sumOf(dates.map(({ value }) => value)),
    amount: parked ? sumOf(parked.map(({ terms }) => terms.parking_fee)) : null,
  };
}
