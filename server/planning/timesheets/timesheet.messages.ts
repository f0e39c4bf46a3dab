import { asDay, defineMessages, type Message, msg } from '../../contract/messages';
import { StatementLink } from './timesheets.dto';

export const TIMESHEET_ERRORS = defineMessages('timesheet', {
  own: 'Nobody approves, sends back or reopens their own timesheet',
  notLead: "Only the project's leads decide its timesheets",
  notOwn: 'Only its member can submit a timesheet',
  notSubmitted: '{name} has not submitted this timesheet, or has withdrawn it',
  alreadyDecided:
    '{name} has already {status, select, APPROVED {approved this timesheet} other {sent this timesheet back}}',
  nothingToSubmit: 'There are no hours to submit in the week {week}',
  timerRuns: 'Your timer is still running. Stop it before you submit this week.',
  submitted: 'The week {week} of {project} has been submitted. Withdraw it to change its hours.',
  approved:
    "The week {week} of {project} has been approved. One of the project's leads can reopen it.",
  periodStated:
    '{project} has been billed up to {day} by statement {number}. Log these hours on a later day with a note, or ask a lead to void it.',
  outsideEmployment:
    '{name} has hours on {day}, outside the dates of their employment. Correct those hours first, or have HR correct the dates.',
  stated:
    'These hours are on {statement}, which covers the days up to {day}. They cannot change while it stands.',
});

export const statedIn = (statement: StatementLink): Message =>
  TIMESHEET_ERRORS.stated({
    statement:
      statement.number === null
        ? msg('a draft statement')
        : msg('statement {number}', { number: statement.number }),
    day: asDay(statement.end_date),
  });
