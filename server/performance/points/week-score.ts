import type { Day } from '../../contract/dates';
import { toHundredths } from '../../contract/numbers';
import { NO_STREAK, sharePercent, type Streak, streakAfter, tallyOf } from '../../contract/points';
import { sql, type Sql } from '../../platform/database/sql';
import type { WorkShare } from '../reports/reports.dto';
import type { StoredWorking } from './points.dto';
import type { PointEntryEntity } from './points.entity';

/** Who a member was when an entry was made, which is how leaderboards show its week. */
export type Earner = Pick<PointEntryEntity, 'member_id' | 'member_name' | 'is_engineer'>;

/** Of the member `m`, as they are now. */
export const EARNER_COLUMNS = sql`m.id AS member_id, m.name AS member_name, EXISTS (
  SELECT FROM member_roles JOIN roles r ON r.id = role_id
  WHERE member_id = m.id AND (strpos(r.code, 'ENGINEER') > 0 OR r.code = 'TECH_LEAD')) AS is_engineer`;

/** The latest week's entries `e`, and of those the highest, since a further entry can only raise a streak. */
export const CURRENT_STREAK_FIRST = sql`e.week_time_id DESC, e.multiplier DESC, e.working->'streak' DESC`;

/** The line `l` bears on points. */
export const IS_SCORED = sql`(l.is_completed OR l.due_hours IS NOT NULL)`;

/** A `Streak`, or null before a member's first entry. */
export const streakBefore = (memberId: Sql, week: Day | Sql): Sql => sql`(
  SELECT json_build_object('streak', e.working->'streak', 'multiplier', e.multiplier) FROM point_entries e
  WHERE e.member_id = ${memberId} AND e.reason IS NULL AND e.week_time_id < ${week}
  ORDER BY ${CURRENT_STREAK_FIRST} LIMIT 1)`;

export interface WeekOfWork extends Omit<StoredWorking, 'streak'> {
  items: WorkShare[];
  earlier: Streak | null;
}

type Score = Pick<PointEntryEntity, 'base' | 'multiplier' | 'points'> & { working: StoredWorking };

export function scoreOf(
  week: Day,
  { items, earlier, capacity, good_week_percent }: WeekOfWork,
): Score {
  const { earned, due_hours, on_time_hours } = tallyOf(week, items);
  // A week with no hours to work leaves the streak as it was.
  const onTime = capacity > 0 ? sharePercent(on_time_hours, due_hours) : null;
  const { streak, multiplier } = streakAfter(earlier ?? NO_STREAK, onTime, good_week_percent);
  const base = Math.min(earned, capacity);
  return {
    base,
    multiplier,
    points: toHundredths(base * multiplier),
    working: { capacity, good_week_percent, streak },
  };
}
