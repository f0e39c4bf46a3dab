import ICAL from 'ical.js';
import { instantIn, shiftDay } from '../../contract/dates';
import { textOf } from '../../contract/message-text';
import type { CalendarEntry } from './calendar-entry';

const REFRESH_INTERVAL = 'PT1H';

// A line may have 75 bytes, and the library does not count the space that starts a folded one.
ICAL.foldLength = 74;

interface CalendarSetting {
  name: string;
  timeZone: string;
  publicUrl: string;
  now: Date;
}

/** As in jCal (RFC 7265), which the library escapes and folds into iCalendar. */
type Property = [name: string, parameters: object, type: string, value: string];

const property = (name: string, type: string, value: string): Property => [name, {}, type, value];

const instant = (name: string, date: Date): Property =>
  property(name, 'date-time', date.toISOString().replace(/\.\d+/, ''));

/** A whole day is written as a date, which no time zone can shift. Its end is the day after. */
function timesOf({ day, hours }: CalendarEntry, timeZone: string): Property[] {
  if (!hours)
    return [property('dtstart', 'date', day), property('dtend', 'date', shiftDay(day, 1))];
  return [
    instant('dtstart', instantIn(timeZone, day, hours.from)),
    instant('dtend', instantIn(timeZone, day, hours.to)),
  ];
}

function eventOf(entry: CalendarEntry, setting: CalendarSetting): Property[] {
  const url = setting.publicUrl + entry.path;
  return [
    property('uid', 'text', `${entry.id}@weekline`),
    instant('dtstamp', setting.now),
    ...timesOf(entry, setting.timeZone),
    property('summary', 'text', textOf(entry.title)),
    // Some calendars do not show an event's URL.
    property('description', 'text', [entry.context, url].filter(Boolean).join('\n')),
    property('url', 'uri', url),
    property('status', 'text', entry.isTentative ? 'TENTATIVE' : 'CONFIRMED'),
    // Neither a deadline nor a colleague's leave makes the subscriber busy.
    property('transp', 'text', 'TRANSPARENT'),
  ];
}

/** In the active locale. */
export function icalendarOf(entries: CalendarEntry[], setting: CalendarSetting): string {
  const properties = [
    property('version', 'text', '2.0'),
    property('prodid', 'text', '-//Weekline//Weekline//EN'),
    property('x-wr-calname', 'unknown', setting.name),
    property('x-published-ttl', 'unknown', REFRESH_INTERVAL),
    property('refresh-interval', 'duration', REFRESH_INTERVAL),
  ];
  const events = entries.map((entry) => ['vevent', eventOf(entry, setting), []]);
  return ICAL.stringify(['vcalendar', properties, events]);
}
