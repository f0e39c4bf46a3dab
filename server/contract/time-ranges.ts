import { type Day, daysBetween, formatDay, shiftDay } from './dates';
import { type AskedTime, isByHalfDays, TIME_RANGE_LABELS } from './time-requests';

const halfOf = ({ time_range }: AskedTime): string | undefined =>
  time_range && time_range !== 'FULL_DAY' ? TIME_RANGE_LABELS[time_range] : undefined;

/**
 * "28/12 - 04/01" and "05/01 morning", for requests of one type in order of date. Leave and WFH run on
 * over weekends and holidays. Overtime does not, since it could have been asked for on those too.
 */
export function runsOf(
  requests: readonly AskedTime[],
  isWorkDay: (day: Day) => boolean,
  format: (day: Day) => string = formatDay,
): string[] {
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
    if (first !== last) return `${format(first.date)} - ${format(last.date)}`;
    const { time_off } = first;
    const time = time_off ? `${time_off.from} - ${time_off.to}` : halfOf(first)?.toLowerCase();
    return time ? `${format(first.date)} ${time}` : format(first.date);
  });
}
