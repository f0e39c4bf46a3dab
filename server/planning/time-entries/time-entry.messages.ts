import { defineMessages } from '../../contract/messages';

export const ENTRY_ERRORS = defineMessages('timeEntry', {
  hours: 'Hours must be a length of time above 0, such as 1.5, 1h30 or 1:30',
  dayTooLong: 'A day holds at most {max} hours, and {day} would have {hours}',
  weekNotBegun: 'Hours cannot be logged for {day}, as its week has not begun',
  notEmployed: '{day} is outside the dates of employment. HR can correct those.',
  notOwn: 'Only its member can change a time entry',
  severalNotes:
    '{day} has several entries, and this would delete one that has a note. Open them to choose.',
});
