import { type Day, formatDay, formatShortDay, yearOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { runsOf } from '@contract/time-ranges';
import type { AskedTime } from '@contract/time-requests';
import { type Review, useReviews } from '@/features/decisions/use-reviews';
import type { RequestRange, TimeRequest } from '@/lib/api/types';
import { useStudio } from '@/lib/studio';
import { billingOf, leftInYears } from './request-words';
import { useTimeRules } from './use-time-rules';

/** A key that survives edits of the range and of its days. */
export const keyOf = ([first]: readonly TimeRequest[]): string =>
  `${first?.batch_id} ${first?.member_id} ${first?.type} ${first?.status}`;

/** A summary for detecting edits. Versions also rise when quota is recalculated, so they cannot be used. */
export const lineOf = ({ id, date, time_range, ot_hours, leave_type, note }: TimeRequest): string =>
  JSON.stringify([id, date, time_range, ot_hours, leave_type, note]);

export function useRangeReviews(
  ranges: readonly RequestRange[] = [],
): (...ranges: RequestRange[]) => Review {
  const reviewOf = useReviews(
    Object.fromEntries(ranges.map(({ requests }) => [keyOf(requests), requests.map(lineOf)])),
  );
  return (...chosen) => reviewOf(...chosen.map(({ requests }) => keyOf(requests)));
}

/** What approving it would mean. Nothing for overtime, or for anyone but its deciders. */
export function consequencesOf({
  requests,
  left_afterwards,
  teammates_away,
}: RequestRange): string | undefined {
  if (left_afterwards.length === 0) return undefined;

  const away = teammates_away.map(({ name }) => name).join(', ');
  return [
    billingOf(requests),
    t('{left} afterwards', { left: leftInYears(left_afterwards) }),
    away ? t('also away: {names}', { names: away }) : t('no teammate away'),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Writes a range's dates, with the year only where it is not this one. */
export function useDatesOf(): (requests: readonly AskedTime[]) => string {
  const { today } = useStudio();
  const { isWorkDay } = useTimeRules();
  const format = (day: Day): string =>
    yearOf(day) === yearOf(today) ? formatShortDay(day) : formatDay(day);
  return (requests) => runsOf(requests, isWorkDay, format).join(', ');
}
