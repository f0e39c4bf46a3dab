import { type Day, weekOf } from '../../contract/dates';
import { asWeek, type Message } from '../../contract/messages';
import { DECISION_MESSAGES } from '../../contract/payments';
import { isEditable } from '../../contract/timesheets';
import { conflict, invalid } from '../../platform/errors/api-error';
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
