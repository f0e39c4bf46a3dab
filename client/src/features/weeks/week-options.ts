import { type Day, mondayOf, shiftWeek, weekOf, weekOrder, weeksFrom } from '@contract/dates';
import { t } from '@contract/message-text';
import type { Project } from '@/lib/api/types';
import type { Option } from '@/ui/Option';

export const WEEKS_AHEAD = 5;

/** "Week 9", counted from the project's start; nothing for a week before it. */
export function weekTitle(project: Project, weekId: Day): string | undefined {
  const order = weekOrder(project.start_date, weekId);
  return order > 0 ? t('Week {number}', { number: order }) : undefined;
}

interface WeekRange {
  /** The first week to offer. One that is still to come is preceded by those from this week on. */
  from: Day;
  today: Day;
  /** How far past the later of `from` and today to go. */
  ahead?: number;
  /** A week to offer even if it is outside the range, such as the one already chosen. */
  including?: Day | null;
}

export function weekOptions(
  project: Project,
  { from, today, ahead = WEEKS_AHEAD, including }: WeekRange,
): Option[] {
  const last = shiftWeek(from > today ? from : today, ahead);
  const first = from > today ? mondayOf(today) : from;
  const ids = new Set(weeksFrom(first, weekOrder(first, last)).map(({ id }) => id));
  if (including) ids.add(including);
  return [...ids].sort().map((id) => ({
    value: id,
    label: weekOf(id).label,
    hint: id === mondayOf(today) ? t('This week') : weekTitle(project, id),
  }));
}
