import { type Day, type Month, monthOf } from '@contract/dates';
import { defaultEffectiveFrom } from '@contract/terms';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { lockedMonthsQuery } from './queries';

export interface OpenDates {
  lockedMonths: ReadonlySet<Month>;
  isLocked: (day: Day) => boolean;
  /** The date that a change applies from, unless another is chosen. */
  defaultFrom: Day;
}

export function useOpenDates(): OpenDates {
  const { today } = useStudio();
  const lockedMonths = new Set(useLive(lockedMonthsQuery).data?.data.map(({ month }) => month));
  return {
    lockedMonths,
    isLocked: (day) => lockedMonths.has(monthOf(day)),
    defaultFrom: defaultEffectiveFrom(today, lockedMonths),
  };
}
