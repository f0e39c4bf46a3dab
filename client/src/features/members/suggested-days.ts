import type { Day } from '@contract/dates';
import type { Profile } from '@/lib/api/types';

/** Today, unless HR has entered one already. Null for someone whose employment has yet to begin. */
export function suggestedLastDay({ employment }: Profile, today: Day): Day | null {
  const last = employment?.at(-1);
  if (!last || (last.start_date ?? today) > today) return null;
  return last.end_date ?? today;
}

/** Today, unless HR has entered a later return already. */
export function suggestedFirstDay({ employment }: Profile, today: Day): Day {
  const planned = employment?.at(-1)?.start_date;
  return planned && planned > today ? planned : today;
}
