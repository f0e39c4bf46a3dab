import { type Day, monthOf, weekOf } from '../../contract/dates';
import { asDay, asWeek, type Message } from '../../contract/messages';
import { DECISION_MESSAGES } from '../../contract/payments';
import { isEditable } from '../../contract/timesheets';
import { assertMonthOpen } from '../../people/dated-changes/dated-changes';
import { isEmployed } from '../../people/employment/employment-sql';
import { queryValue, sql } from '../../platform/database/sql';
import { conflict, invalid } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { loadCalendars } from '../../time-off/calendars/calendars';
import { statedIn, TIMESHEET_ERRORS } from './timesheet.messages';
import { Timesheet, UpdateTimesheet } from './timesheets.dto';

/** Why a sheet that is not editable takes no change. */
export function whyLocked({ status, project, week_time_id }: Timesheet): Message {
  const message = status === 'APPROVED' ? TIMESHEET_ERRORS.approved : TIMESHEET_ERRORS.submitted;
  return message({ week: asWeek(week_time_id), project: project.name });
}

/** Refuses a change to the sheet's hours on this date. */
export function assertTakesHours(sheet: Timesheet, date: Day): void {
  if (sheet.statement && date <= sheet.statement.end_date)
    throw conflict(statedIn(sheet.statement), 'date');
  if (!isEditable(sheet.status)) throw conflict(whyLocked(sheet), 'date');
}

/** What a lead's PUT makes of someone else's sheet. OPEN reopens an approved one, as REJECTED does, but needs no reason. */
export function decisionOn(
  sheet: Timesheet,
  { status, reason = null }: UpdateTimesheet,
): Pick<Timesheet, 'status' | 'reason'> {
  const { member, moderator, statement } = sheet;
  if (status === 'SUBMITTED') throw conflict(TIMESHEET_ERRORS.notOwn, 'status');
  const isLeftToApprove = sheet.is_left_behind && status === 'APPROVED';
  const isDecided = sheet.status === 'REJECTED' ? !isLeftToApprove : sheet.status === status;
  if (moderator && isDecided)
    throw conflict(TIMESHEET_ERRORS.alreadyDecided({ name: moderator.name, status: sheet.status }));
  if (isEditable(sheet.status) && !isLeftToApprove)
    throw conflict(TIMESHEET_ERRORS.notSubmitted({ name: member.name }));
  if (status === 'APPROVED') return { status, reason: null };

  // A statement that ends within the week leaves the later days to reopen.
  if (statement && statement.end_date >= weekOf(sheet.week_time_id).end_date)
    throw conflict(statedIn(statement));
  if (!reason && (status === 'REJECTED' || sheet.status === 'SUBMITTED'))
    throw invalid('reason', DECISION_MESSAGES.reasonRequired);
  return { status: 'REJECTED', reason };
}

/** Employment may have been shortened since the hours were logged. */
export async function assertWithinEmployment(
  { manager }: Transaction,
  { id, member }: Timesheet,
): Promise<void> {
  const day = await queryValue<Day | null>(
    manager,
    sql`SELECT min(e.date) FROM time_entries e
        WHERE e.timesheet_id = ${id} AND e.statement_id IS NULL AND NOT ${isEmployed(sql`e.member_id`, sql`e.date`)}`,
  );
  if (day)
    throw conflict(TIMESHEET_ERRORS.outsideEmployment({ name: member.name, day: asDay(day) }));
}

/** A week wholly in locked months could not be corrected once it is reopened. */
export async function assertHasOpenDay(
  tx: Transaction,
  { week_time_id }: Timesheet,
): Promise<void> {
  const calendars = await loadCalendars(tx, []);
  if (calendars.lockedMonths.has(monthOf(week_time_id)))
    assertMonthOpen(calendars, weekOf(week_time_id).end_date, 'status');
}
