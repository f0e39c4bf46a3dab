import type { Day } from '@contract/dates';
import { endOf, startOf } from '@contract/employment';
import { defaultLastDay } from '@contract/terms';
import type { Profile } from '@/lib/api/types';
import { useStudio } from '@/lib/studio';
import { useOpenDates } from './use-open-dates';

/**
 * HR's last day if there is one, or else the default. Null lets the server decide: for someone who
 * has not started, and for oneself.
 */
export function useSuggestedLastDay(member: Profile): Day | null {
  const { me, today } = useStudio();
  const lastDay = defaultLastDay(today, useOpenDates().lockedMonths);
  const periods = member.employment ?? [];
  const last = periods.at(-1);
  if (!last || member.id === me.id) return null;
  if (startOf(last) <= today) return last.end_date ?? lastDay;
  return periods.some((period) => startOf(period) <= today && today <= endOf(period))
    ? lastDay
    : null;
}
