import { defineMessages, type Message, msg } from './messages';
import { type NumberReading, readNumber, toHundredths } from './numbers';

export const TIMESHEET_STATUSES = ['OPEN', 'SUBMITTED', 'APPROVED', 'REJECTED'] as const;
export type TimesheetStatus = (typeof TIMESHEET_STATUSES)[number];

export const TIMESHEET_STATUS_LABELS: Record<TimesheetStatus, Message> = defineMessages(
  'timesheetStatus',
  {
    OPEN: 'Not submitted',
    SUBMITTED: 'Submitted',
    APPROVED: 'Approved',
    REJECTED: 'Sent back',
  },
);

/** Whether its member can still change its hours. */
export const isEditable = (status: TimesheetStatus): boolean =>
  status === 'OPEN' || status === 'REJECTED';

/** "1:30", "1h30" or "1h 30m". Vietnamese writes "1g30" and "30p". */
const HOURS_AND_MINUTES =
  /^(\d{0,2}(?=:)|\d{1,2}) ?[:hg] ?([0-5]\d|\d(?= ?[mp])) ?(?:m|min|p|ph)?$/;
const MINUTES = /^(\d{1,4}) ?(?:m|min|p|ph)$/;

/** A length of time as people type it, in hours to two decimals. */
export function readHours(text: string): NumberReading {
  const typed = text.trim().toLowerCase();
  const [, hours, pastTheHour] = HOURS_AND_MINUTES.exec(typed) ?? [];
  const minutes = pastTheHour ?? MINUTES.exec(typed)?.[1];
  if (minutes !== undefined)
    return { value: toHundredths(Number(hours ?? 0) + Number(minutes) / 60) };
  const reading = readNumber(typed.replace(/g$/, 'h'), 'h');
  return reading.problem || (reading.value ?? 0) < 0
    ? { problem: msg('That is not a length of time. Type one such as 1h30, 1.5 or 1:30') }
    : reading;
}

/** Names a row of a week's grid. */
export const rowKeyOf = (row: { project_id: string; record_id?: string | null }): string =>
  `${row.project_id} ${row.record_id ?? ''}`;
