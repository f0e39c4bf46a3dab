import { type Day, LAST_DAY } from '../../contract/dates';
import { shareOut, sumOf, toHundredths } from '../../contract/numbers';
import { compareKeys } from '../../contract/text';
import { rowKeyOf } from '../../contract/timesheets';
import { Offer } from './own-week.dto';

export interface OfferedWork {
  project_id: string;
  record_id: string;
  /** The member's share of its estimate, less what they have logged on it. */
  hours: number;
  /** Null while it is under way. */
  done_on: Day | null;
}

export interface OfferFacts {
  today: Day;
  days: { date: Day; capacity: number; takes_hours: boolean }[];
  /** Those whose sheet takes hours. */
  projects: { id: string; allocated_hours: number }[];
  work: OfferedWork[];
  entries: Offer[];
}

/** Offers are in whole quarters of an hour. */
const QUARTERS = 4;
const quartersIn = (hours: number): number => Math.floor(toHundredths(hours * QUARTERS));
const loggedIn = (entries: Offer[]): number => sumOf(entries.map(({ hours }) => hours));

/** For each day, the quarters that each project's allocation still calls for, within what the day has free. */
function plannedQuarters({ days, projects, entries }: OfferFacts, free: number[]): number[][] {
  const wanted = projects.map(({ id, allocated_hours }) => {
    const own = entries.filter(({ project_id }) => project_id === id);
    let left = Math.max(0, quartersIn(allocated_hours - loggedIn(own)));
    return shareOut(
      quartersIn(allocated_hours),
      days.map(({ capacity }) => capacity),
    ).map((share, day) => {
      const logged = loggedIn(own.filter(({ date }) => date === days[day]?.date));
      const quarters = Math.min(left, Math.max(0, share - Math.ceil(logged * QUARTERS)));
      left -= quarters;
      return quarters;
    });
  });
  return free.map((room, day) => {
    const ofDay = wanted.map((byDay) => byDay[day] ?? 0);
    return sumOf(ofDay) > room ? shareOut(room, ofDay) : ofDay;
  });
}

/**
 * What the member probably worked, up to today. A project's allocation is spread over their work days. Its tasks and bugs
 * take their estimates out of that, backwards from the day on which each was done, and the rest goes to the project itself.
 * A project without an allocation gets only its finished work, in the time that is still free.
 */
export function offersFor(facts: OfferFacts): Offer[] {
  const { today, days, projects, work, entries } = facts;
  const free = days.map(({ date, capacity, takes_hours }) =>
    takes_hours && date <= today
      ? Math.max(0, quartersIn(capacity - loggedIn(entries.filter((entry) => entry.date === date))))
      : 0,
  );
  const planned = plannedQuarters(facts, free);
  const spare = free.map((room, day) => room - sumOf(planned[day] ?? []));
  const taken = new Set(
    entries.flatMap((entry) => [rowKeyOf(entry), rowKeyOf(entry) + entry.date]),
  );

  const offers: Offer[] = [];
  /** Takes up to `quarters` out of `room`, latest day first. */
  const offer = (
    row: Pick<Offer, 'project_id' | 'record_id'>,
    room: number[],
    quarters: number,
    lastDay: Day,
  ): void => {
    for (const [day, { date }] of [...days.entries()].reverse()) {
      const part =
        date > lastDay || taken.has(rowKeyOf(row) + date) ? 0 : Math.min(quarters, room[day] ?? 0);
      if (part <= 0) continue;
      room[day] = (room[day] ?? 0) - part;
      quarters -= part;
      offers.push({ ...row, date, hours: part / QUARTERS });
    }
  };

  const byEnd = work.toSorted((a, b) => compareKeys(a.done_on ?? LAST_DAY, b.done_on ?? LAST_DAY));
  for (const [index, { id: project_id, allocated_hours }] of projects.entries()) {
    const room = allocated_hours > 0 ? planned.map((ofDay) => ofDay[index] ?? 0) : spare;
    for (const { hours, done_on, ...row } of byEnd) {
      const isOffered =
        row.project_id === project_id &&
        (allocated_hours > 0 || done_on) &&
        !taken.has(rowKeyOf(row));
      if (isOffered) offer(row, room, quartersIn(hours), done_on ?? today);
    }
    if (allocated_hours > 0) offer({ project_id, record_id: null }, room, Infinity, today);
  }
  return offers;
}
