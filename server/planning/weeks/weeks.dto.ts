import { type Day, shiftWeek, weekOrder, weeksFrom } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { asWeek, defineMessages } from '../../contract/messages';
import { WEEKS_IN_A_GRID } from '../../contract/planning';
import { conflict, invalid } from '../../platform/errors/api-error';
import { DayField, IdField, WeekField } from '../../platform/http/fields/input-fields';
import { assertDateOrder, PageQuery } from '../../platform/http/paging';
import { idsOf } from '../../platform/utils/collections';

const MESSAGES = defineMessages('week', {
  notBegun: 'The week {week} has not begun',
  rangeTooLong: 'A range may span at most {max} weeks',
});

export class WeekOfProject {
  @IdField() project_id!: string;
  @WeekField() week_time_id!: Day;
}

export function assertBegun(week: Day, today: Day): void {
  if (week > today) throw conflict(MESSAGES.notBegun({ week: asWeek(week) }), 'week_time_id');
}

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
    throw invalid('end_date', MESSAGES.rangeTooLong({ max: LIMITS.reportWeeks }));
  return idsOf(weeksFrom(start, count));
}
