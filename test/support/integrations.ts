import ical from 'node-ical';
import { dayOf } from '../../server/contract/dates';
import { Caller, dataOf } from './caller';

export const API_TOKENS = '/v1/api-tokens';
export const FEEDS = '/v1/calendar-feeds';

export const addToken = (by: Caller, fields = {}) =>
  dataOf(by.post(API_TOKENS, { name: 'Script', ...fields }));

/** The same member, calling with an API token. */
export const withToken = (owner: Caller, { token }) => new Caller(owner.url, token, owner.member);

export const addFeed = (by: Caller, kind = 'DEADLINES') => dataOf(by.post(FEEDS, { kind }));

export const fetchFeed = ({ url }) => {
  const { origin, pathname, search } = new URL(url);
  return new Caller(origin).get(pathname + search);
};

/** A feed's events, as read by another library than the one that wrote them. */
export async function eventsIn(feed) {
  const { text } = await fetchFeed(feed).expect(200, /^BEGIN:VCALENDAR\r\n[^]*END:VCALENDAR\r\n$/);
  const events = Object.values(ical.sync.parseICS(text)).filter(({ type }) => type === 'VEVENT');
  return events.map(({ uid, summary, description, url, status, datetype, start, end }) => {
    // The library gives a whole day as its local midnight.
    const spell = (date) =>
      datetype === 'date' ? dayOf(date) : date.toISOString().replace('.000', '');
    return { uid, summary, description, url, status, when: `${spell(start)} to ${spell(end)}` };
  });
}
