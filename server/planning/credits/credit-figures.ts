import type { Day } from '../../contract/dates';
import { sumOf, toHundredths } from '../../contract/numbers';
import { CreditOutlook, ProjectCredits } from './credits.dto';

export interface UsageFacts {
  total: number | null;
  /** Each week's hours, by the hours in a credit on its Monday. */
  used_credits: number;
  weekly_hours: number;
  credit_hours: number;
}

export interface ComingWeek {
  week: Day;
  credits: number;
  tentative: number;
}

const leftOf = ({ total, used_credits }: UsageFacts): number | null =>
  total === null ? null : toHundredths(total - toHundredths(used_credits));

export function runwayOf(facts: UsageFacts): number | null {
  const left = leftOf(facts);
  if (left === null || facts.weekly_hours <= 0) return null;
  return Number(((Math.max(0, left) * facts.credit_hours) / facts.weekly_hours).toFixed(1));
}

/** `coming` is in order of week. */
function outlookOf(facts: UsageFacts, coming: ComingWeek[]): CreditOutlook {
  const left = leftOf(facts) ?? Infinity;
  let planned = 0;
  let runs_out_week: Day | null = null;
  for (const { week, credits } of coming) {
    planned += credits;
    if (credits > 0 && toHundredths(planned) > left) runs_out_week ??= week;
  }
  return {
    planned: toHundredths(planned),
    needed: toHundredths(facts.used_credits + planned),
    tentative: sumOf(coming.map(({ tentative }) => tentative)),
    short: toHundredths(Math.max(0, toHundredths(planned) - left)),
    runs_out_week,
  };
}

export function creditsOf(facts: UsageFacts, coming: ComingWeek[]): Omit<ProjectCredits, 'rules'> {
  return {
    total: facts.total,
    used: toHundredths(facts.used_credits),
    left: leftOf(facts),
    weekly_hours: facts.weekly_hours,
    runway_weeks: runwayOf(facts),
    outlook: outlookOf(facts, coming),
  };
}
