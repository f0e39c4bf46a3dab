import ical, { type ICalEventData, ICalEventStatus, ICalEventTransparency } from 'ical-generator';
import { instantIn, shiftDay } from '../../contract/dates';
import type { CalendarEntry } from './calendar-entry';

const REFRESH_SECONDS = 3600;

interface CalendarSetting {
  name: string;
  timeZone: string;
  publicUrl: string;
  now: Date;
}

/** The calendar is given no time zone, so the library writes in UTC, whatever the server's is. */
function timesOf({ day, hours }: CalendarEntry, timeZone: string): ICalEventData {
  if (hours)
    return { start: instantIn(timeZone, day, hours.from), end: instantIn(timeZone, day, hours.to) };
  return { allDay: true, start: `${day}T00:00Z`, end: `${shiftDay(day, 1)}T00:00Z` };
}

function eventOf(entry: CalendarEntry, setting: CalendarSetting): ICalEventData {
  const url = setting.publicUrl + entry.path;
  return {
    ...timesOf(entry, setting.timeZone),
    id: `${entry.id}@weekline`,
    stamp: setting.now,
    summary: entry.title,
    // Some calendars do not show an event's URL.
    description: [entry.context, url].filter(Boolean).join('\n'),
    url,
    status: entry.isTentative ? ICalEventStatus.TENTATIVE : null,
    // Neither a deadline nor a colleague's leave makes the subscriber busy.
    transparency: ICalEventTransparency.TRANSPARENT,
  };
}

export function icalendarOf(entries: CalendarEntry[], setting: CalendarSetting): string {
  const calendar = ical({
    name: setting.name,
    prodId: { company: 'Weekline', product: 'Weekline' },
    ttl: REFRESH_SECONDS,
    events: entries.map((entry) => eventOf(entry, setting)),
  });
  return `${calendar.toString()}\r\n`;
}
