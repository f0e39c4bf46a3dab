import type { EntityManager } from 'typeorm';
import { mondayOf, monthOf } from '../../contract/dates';
import { type LeaveType, ruleNameOf } from '../../contract/leave-types';
import { asDay } from '../../contract/messages';
import type { Viewer } from '../../contract/people';
import {
  actsAsHrFor,
  type AskedTime,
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
import { sql } from '../../platform/database/sql';
import { conflict, invalid } from '../../platform/errors/api-error';
import { assertDefined, pick, uniqueIds } from '../../platform/utils/collections';
import type { FileField } from '../../records/files/file-fields';
import type { Calendars } from '../calendars/calendars';
import type { LeaveDay } from '../leave/leave-account';
import type { CreateTimeRequest } from './time-request-inputs.dto';
import type { TimeRequest } from './time-request-views.dto';
import { TIME_ERRORS } from './time-request.messages';
import { IS_PENDING_OR_APPROVED, TIME_REQUESTS } from './time-request.presenter';

/** The fields that a member fills in. */
export type RequestFields = AskedTime & Pick<TimeRequest, 'member_id' | 'leave_type' | 'note'>;

/** Keeps the fields of its type, and refuses it if one is missing or out of range. */
export function requestFieldsOf(input: CreateTimeRequest & { member_id: string }): RequestFields {
  const { type, member_id, date = null, note = null } = input;
  const fields = {
    type,
    member_id,
    date,
    note,
    time_range: (isByHalfDays(type) && input.time_range) || null,
    time_off: type === 'TIME_OFF' && input.time_off ? pick(input.time_off, ['from', 'to']) : null,
    ot_hours: type === 'OT' ? (input.ot_hours ?? null) : null,
    leave_type: type === 'DAY_OFF' ? (input.leave_type ?? 'Personal') : null,
  };
  const [problem] = Object.entries(problemsOfShape(fields));
  if (problem) throw invalid(...problem);
  return { ...fields, date: assertDefined(date) };
}

/** A weekend or a holiday within employment. */
export const isOnNonWorkDay = (
  { type, date, member_id }: RequestFields,
  calendars: Calendars,
): boolean =>
  calendars.calendarOf(member_id).isEmployedOn(date) &&
  type !== 'OT' &&
  !calendars.calendarOf(member_id).isWorkDay(date);

/** An edit may keep its date, though the studio no longer works on that weekday. */
export function assertDateAllowed(
  actor: Viewer,
  fields: RequestFields,
  calendars: Calendars,
  before?: AskedTime,
): void {
  const { date, type } = fields;
  const { today, studio } = calendars;
  const { backdate_days } = studio.termsOn(today);
  const whose = fields.member_id === actor.id ? 'own' : 'other';
  if (date > lastRequestDay(today))
    throw invalid('date', TIME_ERRORS.tooFarAhead({ date: asDay(lastRequestDay(today)) }));
  if (date !== before?.date && !calendars.calendarOf(fields.member_id).isEmployedOn(date))
    throw conflict(TIME_ERRORS.outsideEmployment({ date: asDay(date), whose }), 'date');
  if (date !== before?.date && isOnNonWorkDay(fields, calendars)) {
    const reason = studio.isHoliday(date) ? TIME_ERRORS.holiday : TIME_ERRORS.notWorkDay;
    throw invalid('date', reason({ date: asDay(date) }));
  }
  assertMonthOpen(calendars, date);
  if (actsAsHrFor(actor, fields.member_id)) return;

  const first = firstRequestDay(fields, today, backdate_days);
  if (date < first) {
    throw invalid(
      'date',
      first === today ? TIME_ERRORS.inPast : TIME_ERRORS.tooFarBack({ days: backdate_days }),
    );
  }
  if (type === 'TIME_OFF' && hasStarted(fields, calendars.now))
    throw conflict(TIME_ERRORS.timeBegun, 'time_off');
}

/** `others` are the member's other pending and approved requests of that week. */
export function assertFits(
  fields: RequestFields,
  others: AskedTime[],
  { studio }: Calendars,
  before?: AskedTime,
): void {
  const { type, date } = fields;
  const clash = clashAmong(others, fields);
  if (clash)
    throw conflict(
      TIME_ERRORS.clash({ date: asDay(date), type: REQUEST_TYPE_LABELS[clash.type] }),
      'date',
    );

  const quota = blockingQuotaOf(type);
  if (!quota) return;
  const used = usedInWeek([...others, fields], type, date);
  // After a quota is lowered, a week that is over it may still be shortened.
  const isNoMore = before && used <= usedInWeek([...others, before], type, date);
  if (used > studio.termsOn(date)[quota.setting] && !isNoMore)
    throw conflict(quota.message, type === 'WFH' ? 'date' : 'time_off');
}

export type AskedLeave = Pick<LeaveDay, 'date' | 'days' | 'leave_type'>;

/** Leave that now needs more or other quota draws last, so that it takes none from the member's other requests. */
export function losesQuotaPosition(
  before: AskedLeave,
  after: AskedLeave,
  studio: StudioCalendar,
): boolean {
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

/** The pending and approved requests that these could clash with, or share a week's quota with. */
export async function loadSameWeekRequests(
  manager: EntityManager,
  requested: Pick<RequestFields, 'member_id' | 'date'>[],
): Promise<(RequestFields & { id: string })[]> {
  const weeks = requested.map(({ member_id, date }) => ({ member_id, monday: mondayOf(date) }));
  return TIME_REQUESTS.where(
    manager,
    sql`${IS_PENDING_OR_APPROVED} AND EXISTS (
      SELECT FROM jsonb_to_recordset(${JSON.stringify(weeks)}) AS week (member_id uuid, monday date)
      WHERE r.member_id = week.member_id AND r.date BETWEEN week.monday AND week.monday + 6)
      AND r.member_id = ANY(${uniqueIds(requested.map(({ member_id }) => member_id))})`,
  );
}

export function assertMayCarryCertificate(leaveType: LeaveType | null, url?: string | null): void {
  if (url && leaveType !== 'Sick') throw invalid('certificate_url', TIME_ERRORS.certificateNotSick);
}

export const certificateField = (id: string, url?: string | null): FileField => ({
  owner: { kind: 'time-request', id },
  field: 'certificate_url',
  files: url ? [{ url }] : [],
});
