import { type Day, shiftWeek, weekOrder, weeksFrom } from '../contract/dates';
import { LIMITS } from '../contract/limits';
import { WEEKS_IN_A_GRID } from '../contract/planning';
import { invalid } from '../platform/errors/api-error';
import { DayField } from '../platform/http/fields/input-fields';
import { assertDateOrder, PageQuery } from '../platform/http/paging';
import { idsOf } from '../platform/utils/collections';

export class WeekRangeQuery extends PageQuery {
  @DayField({ optional: true }) start_date?: Day;
  @DayField({ optional: true }) end_date?: Day;
}

/** The Mondays of the weeks that a range touches. It starts this week unless it says otherwise. */
export function weeksIn({ start_date, end_date }: WeekRangeQuery, today: Day): Day[] {
  const start = start_date ?? (end_date ? shiftWeek(end_date, 1 - WEEKS_IN_A_GRID) : today);
  assertDateOrder({ start_date: start, end_date });
  const count = end_date ? weekOrder(start, end_date) : WEEKS_IN_A_GRID;
  if (count > LIMITS.reportWeeks)
    throw invalid('end_date', `A range may span at most ${LIMITS.reportWeeks} weeks`);
  return idsOf(weeksFrom(start, count));
}
