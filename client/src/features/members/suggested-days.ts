import type { Day } from '@contract/dates';
import { endOf, startOf } from '@contract/employment';
import type { Profile } from '@/lib/api/types';
import type { Studio } from '@/lib/studio';

/**
 * Today, unless HR has entered one already. Null leaves it to the server: for someone who has yet to start,
 * and for oneself, since nobody dates their own employment.
 */
export function suggestedLastDay(member: Profile, { me, today }: Studio): Day | null {
  const periods = member.employment ?? [];
  const last = periods.at(-1);
  if (!last || member.id === me.id) return null;
  if (startOf(last) <= today) return last.end_date ?? today;
  return periods.some((period) => startOf(period) <= today && today <= endOf(period))
    ? today
    : null;
}

/** Today, unless HR has entered a later return already. */
export function suggestedFirstDay({ employment }: Profile, today: Day): Day {
  const planned = employment?.at(-1)?.start_date;
  return planned && planned > today ? planned : today;
}
