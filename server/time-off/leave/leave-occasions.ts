import { type Day, shiftDay } from '../../contract/dates';
import { compareKeys } from '../../contract/text';
import type { WorkCalendar } from '../../contract/work-calendar';
import { groupBy } from '../../platform/utils/collections';
import type { LeaveDay } from './leave-account';

const LONGEST_GAP_DAYS = 31;

function followsOn(calendar: WorkCalendar, earlier: Day, later: Day): boolean {
  for (let gap = 1; gap <= LONGEST_GAP_DAYS; gap++) {
    const day = shiftDay(earlier, gap);
    if (day >= later) return true;
    if (calendar.isWorkDay(day)) return false;
  }
  return false;
}

/**
 * Names the occasion, such as one wedding, of each day of leave, by its id. Days of one type share one
 * if they were asked for together, or if no work day lies between them.
 */
export function occasionsOf(calendar: WorkCalendar, leave: LeaveDay[]): Map<string, string> {
  const occasions = new Map<string, string>();
  for (const ofType of groupBy(leave, ({ leave_type }) => leave_type).values()) {
    const ofBatch = new Map<string, string>();
    let last: { date: Day; occasion: string } | undefined;
    for (const { id, date, batch_id } of ofType.toSorted((a, b) => compareKeys(a.date, b.date))) {
      const occasion =
        ofBatch.get(batch_id) ??
        (last && followsOn(calendar, last.date, date) ? last.occasion : id);
      ofBatch.set(batch_id, occasion);
      occasions.set(id, occasion);
      last = { date, occasion };
    }
  }
  return occasions;
}
