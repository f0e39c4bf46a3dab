import type { EntityManager } from 'typeorm';
import { formatDay, mondayOf, monthOf } from '../../contract/dates';
import { ruleNameOf } from '../../contract/leave-types';
import { quantityOf } from '../../contract/numbers';
import { decidesTime, isStaff, type Viewer } from '../../contract/people';
import {
  actsAsHrFor,
  type AskedTime,
  canCancelAfternoon,
  clashAmong,
  firstRequestDay,
  hasStarted,
  isByHalfDays,
  lastRequestDay,
  problemsOfShape,
  REQUEST_TYPE_LABELS,
} from '../../contract/time-requests';
import { blockingQuotaOf, usedInWeek } from '../../contract/weekly-quotas';
import type { StudioCalendar } from '../../contract/work-calendar';
import { assertMonthOpen } from '../../people/dated-changes/dated-changes';
import { HAS_WORKED_HERE } from '../../people/members/member-sql';
import { query, sql } from '../../platform/database/sql';
import { conflict, forbidden, invalid, notFound } from '../../platform/errors/api-error';
import { assertDefined, pick, uniqueIds } from '../../platform/utils/collections';
import type { LeaveDay } from '../leave/leave-account';
import type { TimeBook } from '../time-book';
import type { CreateTimeRequest } from './time-request-inputs.dto';
import type { TimeRequest } from './time-request-views.dto';
import { IS_STANDING, TIME_REQUESTS } from './time-request.presenter';

/** The fields that a member fills in. */
export type Asking = AskedTime & Pick<TimeRequest, 'member_id' | 'leave_type' | 'note'>;

/** Keeps the fields of its type, and refuses it if one is missing or out of range. */
export function askingOf(input: CreateTimeRequest & { member_id: string }): Asking {
  const { type, member_id, date = null, note = null } = input;
  const asking = {
    type,
    member_id,
    date,
    note,
    time_range: (isByHalfDays(type) && input.time_range) || null,
    time_off: type === 'TIME_OFF' && input.time_off ? pick(input.time_off, ['from', 'to']) : null,
    ot_hours: type === 'OT' ? (input.ot_hours ?? null) : null,
    leave_type: type === 'DAY_OFF' ? (input.leave_type ?? 'Personal') : null,
  };
  const [problem] = Object.entries(problemsOfShape(asking));
  if (problem) throw invalid(...problem);
  return { ...asking, date: assertDefined(date) };
}

/** A weekend or a holiday within employment. */
export const needsWorkDay = ({ type, date, member_id }: Asking, book: TimeBook): boolean =>
  book.calendarOf(member_id).isEmployedOn(date) &&
  type !== 'OT' &&
  !book.calendarOf(member_id).isWorkDay(date);

/** An edit may keep its date, though the studio no longer works on that weekday. */
export function assertDateAllowed(
  actor: Viewer,
  asking: Asking,
  book: TimeBook,
  before?: AskedTime,
): void {
  const { date, type } = asking;
  const { today, studio } = book;
  const { backdate_days } = studio.termsOn(today);
  if (date > lastRequestDay(today))
    throw invalid('date', `Requests are taken up to ${formatDay(lastRequestDay(today))}`);
  if (date !== before?.date && !book.calendarOf(asking.member_id).isEmployedOn(date))
    throw conflict(
      `${formatDay(date)} is outside ${asking.member_id === actor.id ? 'your' : 'their'} employment`,
      'date',
    );
  if (date !== before?.date && needsWorkDay(asking, book))
    throw invalid(
      'date',
      `${formatDay(date)} is ${studio.isHoliday(date) ? 'a holiday' : 'not a work day'}`,
    );
  assertMonthOpen(book, date);
  if (actsAsHrFor(actor, asking.member_id)) return;

  const first = firstRequestDay(asking, today, backdate_days);
  if (date < first) {
    throw invalid(
      'date',
      first === today
        ? 'Only sick leave and overtime can be dated before today'
        : `It can be dated at most ${quantityOf(backdate_days, 'day')} back. Ask HR to enter it.`,
    );
  }
  if (type === 'TIME_OFF' && hasStarted(asking, book.now))
    throw conflict('That time has already begun', 'time_off');
}

/** `others` are the member's other standing requests of that week. */
export function assertFits(
  asking: Asking,
  others: AskedTime[],
  { studio }: TimeBook,
  before?: AskedTime,
): void {
  const { type, date } = asking;
  const clash = clashAmong(others, asking);
  if (clash)
    throw conflict(
      `${formatDay(date)} already has a request for that time: ${REQUEST_TYPE_LABELS[clash.type]}`,
      'date',
    );

  const quota = blockingQuotaOf(type);
  if (!quota) return;
  const used = usedInWeek([...others, asking], type, date);
  // After a quota is lowered, a week that is over it may still be shortened.
  const isNoMore = before && used <= usedInWeek([...others, before], type, date);
  if (used > studio.termsOn(date)[quota.setting] && !isNoMore)
    throw conflict(quota.message, type === 'WFH' ? 'date' : 'time_off');
}

/** For an edit or a deletion. */
export function assertMayAlter(
  actor: Viewer,
  request: TimeRequest,
  book: TimeBook,
  { isCancellingAfternoon = false } = {},
): void {
  const isOwn = request.member_id === actor.id;
  if (!isOwn && !decidesTime(actor)) throw forbidden("Only HR can change someone else's request");
  assertMonthOpen(book, request.date);
  const isInTime = isCancellingAfternoon
    ? canCancelAfternoon(request, book.now)
    : !hasStarted(request, book.now);
  if (isOwn && !isInTime) throw conflict('Its time has started, so only HR can change it now');
}

type AskedLeave = Pick<LeaveDay, 'date' | 'days' | 'leave_type'>;

/** Leave that now asks for other quota goes to the end of the line, so that it takes nobody's place. */
export function losesTurn(before: AskedLeave, after: AskedLeave, studio: StudioCalendar): boolean {
  const quotaOf = ({ date, leave_type }: AskedLeave): string =>
    studio.termsOn(date)[ruleNameOf(leave_type)].draws_on === 'ANNUAL_LEAVE'
      ? 'annual'
      : leave_type;
  return (
    quotaOf(before) !== quotaOf(after) ||
    monthOf(before.date) !== monthOf(after.date) ||
    after.days > before.days
  );
}

/** The standing requests that these could clash with, or share a week's quota with. */
export async function neighboursOf(
  manager: EntityManager,
  askings: Pick<Asking, 'member_id' | 'date'>[],
): Promise<(Asking & { id: string })[]> {
  const weeks = askings.map(({ member_id, date }) => ({ member_id, monday: mondayOf(date) }));
  return TIME_REQUESTS.where(
    manager,
    sql`${IS_STANDING} AND EXISTS (
      SELECT FROM jsonb_to_recordset(${JSON.stringify(weeks)}) AS week (member_id uuid, monday date)
      WHERE r.member_id = week.member_id AND r.date BETWEEN week.monday AND week.monday + 6)
      AND r.member_id = ANY(${uniqueIds(askings.map(({ member_id }) => member_id))})`,
  );
}

export async function assertMayReadTimeOf(
  manager: EntityManager,
  viewer: Viewer,
  memberId: string,
): Promise<void> {
  if (memberId === viewer.id) return;
  const found = await query(
    manager,
    sql`SELECT FROM members m WHERE m.id = ${memberId} AND ${HAS_WORKED_HERE}`,
  );
  if (found.length === 0 || !isStaff(viewer)) throw notFound('Member');
  if (!decidesTime(viewer)) throw forbidden("Only HR sees someone else's allowance");
}
