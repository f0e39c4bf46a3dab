import { type Day, daysBetween, shiftDay } from './dates';
import { textOf } from './message-text';
import { asDay, asList, asLowerCase, type Words } from './messages';
import { type AskedTime, isByHalfDays, TIME_RANGE_LABELS } from './time-requests';

const halfOf = ({ time_range }: AskedTime): Words | undefined =>
  time_range && time_range !== 'FULL_DAY' ? TIME_RANGE_LABELS[time_range] : undefined;

/**
 * "28/12 - 04/01" and "05/01 morning", for requests of one type in order of date. Leave and WFH run on
 * over weekends and holidays. Overtime does not, since it could have been asked for on those too.
 */
export function wordsOfRuns(
  requests: readonly AskedTime[],
  isWorkDay: (day: Day) => boolean,
  format: (day: Day) => Words = asDay,
): Words[] {
  const follows = (last: AskedTime, next: AskedTime): boolean => {
    if (halfOf(last) || halfOf(next) || last.time_off) return false;
    if (shiftDay(last.date, 1) === next.date) return true;
    return (
      isByHalfDays(next.type) && !daysBetween(last.date, next.date).slice(1, -1).some(isWorkDay)
    );
  };

  const runs: { first: AskedTime; last: AskedTime }[] = [];
  for (const request of requests) {
    const run = runs.at(-1);
    if (run && follows(run.last, request)) run.last = request;
    else runs.push({ first: request, last: request });
  }
  return runs.map(({ first, last }) => {
    const day = format(first.date);
    if (first !== last) return asList([day, format(last.date)], ' - ');
    const [{ time_off }, half] = [first, halfOf(first)];
    const time = time_off ? `${time_off.from} - ${time_off.to}` : half && asLowerCase(half);
    return time ? asList([day, time], ' ') : day;
  });
}

export const runsOf = (...args: Parameters<typeof wordsOfRuns>): string[] =>
  wordsOfRuns(...args).map((run) => textOf(run));
