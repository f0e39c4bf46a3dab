import type { EntityManager } from 'typeorm';
import { type Day, monthOf } from '../../contract/dates';
import { asDay, defineMessages } from '../../contract/messages';
import {
  type AskedTime,
  amountOf,
  isByHalfDays,
  type RequestStatus,
} from '../../contract/time-requests';
import type { WorkCalendar } from '../../contract/work-calendar';
import { query, type Sql, sql } from '../../platform/database/sql';
import { groupBy } from '../../platform/utils/collections';
import { mapInTimeSlices } from '../../platform/utils/time-slices';
import type { Calendars } from '../calendars/calendars';
import {
  type DatedWarning,
  loadOvertimeMonths,
  type OvertimeMonth,
  overtimeWarnings,
} from '../time-requests/overtime-warnings';
import type { TimeRequest } from '../time-requests/time-request-views.dto';
import type { PayrollEntry, PayrollLine } from './payroll-line';

const { outsideEmployment } = defineMessages('payroll', {
  outsideEmployment: 'The request of {date} is outside employment',
});

export type CountedRequest = AskedTime &
  Pick<TimeRequest, 'id' | 'member_id' | 'billable_days' | 'insured_days'>;

function entryOf(request: CountedRequest, calendar: WorkCalendar): PayrollEntry {
  const { date, type, billable_days, insured_days } = request;
  const quantity = amountOf(request);
  if (type === 'DAY_OFF')
    return {
      date,
      type,
      quantity,
      billable_days: billable_days ?? 0,
      insured_days: insured_days ?? 0,
    };
  if (type === 'OT') return { date, type, quantity, rate: calendar.overtimeRateOn(date) };
  return { date, type, quantity };
}

const workEntries = (calendar: WorkCalendar, dates: Day[]): PayrollEntry[] =>
  dates
    .map((date): PayrollEntry => ({ date, type: 'WORK', quantity: calendar.hoursOn(date) }))
    .filter(({ quantity }) => quantity > 0);

/** The work days with at least half a day in the office. */
function parkingEntries(
  calendar: WorkCalendar,
  requests: CountedRequest[],
  dates: Day[],
): PayrollEntry[] {
  const away = new Map<Day, number>();
  for (const request of requests)
    if (isByHalfDays(request.type))
      away.set(request.date, (away.get(request.date) ?? 0) + amountOf(request));
  return dates
    .filter(
      (date) =>
        calendar.isWorkDay(date) && calendar.hasParkingOn(date) && (away.get(date) ?? 0) < 1,
    )
    .map((date) => ({
      date,
      type: 'PARKING',
      quantity: 1,
      fee: calendar.studio.termsOn(date).parking_fee,
    }));
}

/** The yearly limit counts only up to each month's end, so that later overtime does not change its warnings. */
function warningsOf(
  calendar: WorkCalendar,
  requests: CountedRequest[],
  months: OvertimeMonth[],
): DatedWarning[] {
  const overtime = requests.filter(({ type }) => type === 'OT');
  return [
    ...[...groupBy(overtime, ({ date }) => monthOf(date))].flatMap(([month, ofMonth]) =>
      overtimeWarnings(
        calendar,
        ofMonth.map((request) => ({ date: request.date, hours: amountOf(request) })),
        months.filter((each) => each.month <= month),
      ),
    ),
    // Only 0.1.0 accepted these.
    ...requests
      .filter(({ date }) => !calendar.isEmployedOn(date))
      .map(({ date }) => ({
        date,
        message: outsideEmployment({ date: asDay(date) }),
      })),
  ];
}

export interface LineSelection {
  memberIds: string[];
  /** In order. */
  dates: Day[];
  /** Only what is approved is warned of. Parking means nothing for another status. */
  status?: RequestStatus;
}

const countedIf = (status: RequestStatus): Sql =>
  sql`r.deleted_at IS NULL AND r.status = ${status}`;

export const loadCountedRequests = (
  manager: EntityManager,
  { memberIds, dates, status = 'APPROVED' }: LineSelection,
): Promise<CountedRequest[]> =>
  query<CountedRequest>(
    manager,
    sql`SELECT r.id, r.member_id, r.type, r.date, r.time_range, r.time_off, r.ot_hours, r.billable_days, r.insured_days
      FROM time_requests r WHERE ${countedIf(status)} AND r.date = ANY(${dates}) AND r.member_id = ANY(${memberIds})
      ORDER BY r.date, r.quota_order`,
  );

export const entriesOf = (
  calendar: WorkCalendar,
  requests: CountedRequest[],
  dates: Day[],
): PayrollEntry[] => [
  ...requests.map((request) => entryOf(request, calendar)),
  ...workEntries(calendar, dates),
  ...parkingEntries(calendar, requests, dates),
];

/** Works out these members' lines from the facts of each date. By member id. */
export async function loadOpenLines(
  manager: EntityManager,
  calendars: Calendars,
  selection: LineSelection,
): Promise<Map<string, PayrollLine>> {
  const { memberIds, dates, status = 'APPROVED' } = selection;
  if (dates.length === 0) return new Map();
  const requests = await loadCountedRequests(manager, selection);
  const isPaid = status === 'APPROVED';
  const overtime = requests.filter(({ type }) => isPaid && type === 'OT');
  const overtimeMonths = await loadOvertimeMonths(manager, overtime, countedIf(status));
  const byMember = groupBy(requests, ({ member_id }) => member_id);
  return new Map(
    await mapInTimeSlices(memberIds, (id) => {
      const calendar = calendars.calendarOf(id);
      const own = byMember.get(id) ?? [];
      const line = {
        entries: entriesOf(calendar, own, dates),
        warnings: isPaid ? warningsOf(calendar, own, overtimeMonths.get(id) ?? []) : [],
      };
      return [id, line] as const;
    }),
  );
}
