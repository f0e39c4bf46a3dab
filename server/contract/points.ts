import {
  type Day,
  firstDayOf,
  lastDayOf,
  mondayOf,
  monthOf,
  type Period,
  shiftDay,
  shiftMonth,
} from './dates';
import { defineMessages } from './messages';
import { sumOf, toHundredths } from './numbers';
import { isAdmin, isExec, keepsEmployment, type ViewerRule } from './people';

/** For the first, second, third and every later good week in a row. */
const STREAK_MULTIPLIERS = [1, 1.3, 1.5, 2];
const POOR_WEEK = { belowPercent: 50, multiplier: 0.8 };

export interface Streak {
  /** Good weeks in a row. */
  streak: number;
  multiplier: number;
}

export const NO_STREAK: Streak = { streak: 0, multiplier: 1 };

/** Null, not 0, where there is nothing to take a share of. */
export const sharePercent = (part: number, whole: number): number | null =>
  whole > 0 ? toHundredths((part / whole) * 100) : null;

export function streakAfter(
  earlier: Streak,
  onTimePercent: number | null,
  goodPercent: number,
): Streak {
  if (onTimePercent === null) return earlier;
  if (onTimePercent >= goodPercent) {
    const multiplier =
      STREAK_MULTIPLIERS[Math.min(earlier.streak, STREAK_MULTIPLIERS.length - 1)] ?? 1;
    return { streak: earlier.streak + 1, multiplier };
  }
  return onTimePercent < POOR_WEEK.belowPercent
    ? { streak: 0, multiplier: POOR_WEEK.multiplier }
    : NO_STREAK;
}

interface Share {
  hours: number;
  confirmed_hours: number;
  /** Null unless it was due in the week. */
  due_hours: number | null;
  completed_on: Day | null;
  is_late: boolean;
}

export interface Tally {
  earned: number;
  unconfirmed_hours: number;
  due_hours: number;
  on_time_hours: number;
}

export const isOnTime = ({ completed_on, is_late }: Share): boolean => !!completed_on && !is_late;

/**
 * Adds up the work that was completed or due in a week. Unconfirmed hours earn nothing, and are not
 * counted as on time either, or made-up work would build a streak.
 */
export function tallyOf(week: Day, shares: Share[]): Tally {
  const completed = shares.filter(
    ({ completed_on }) => completed_on && mondayOf(completed_on) === week,
  );
  const due = shares.filter(({ due_hours }) => due_hours !== null);
  return {
    earned: sumOf(completed.map((share) => share.confirmed_hours / (share.is_late ? 2 : 1))),
    unconfirmed_hours: sumOf(completed.map((share) => share.hours - share.confirmed_hours)),
    due_hours: sumOf(
      due.map((share) => (isOnTime(share) ? share.confirmed_hours : (share.due_hours ?? 0))),
    ),
    on_time_hours: sumOf(due.filter(isOnTime).map((share) => share.confirmed_hours)),
  };
}

export const PERIOD_KINDS = ['WEEK', 'MONTH', 'QUARTER'] as const;
export type PeriodKind = (typeof PERIOD_KINDS)[number];

/** The first and last Monday of a period: a week belongs to the month and the quarter of its Monday. */
export function weeksOfPeriod(kind: PeriodKind, day: Day): Period {
  const monday = mondayOf(day);
  if (kind === 'WEEK') return { start_date: monday, end_date: monday };
  const monthsIn = kind === 'QUARTER' ? (Number(day.slice(5, 7)) - 1) % 3 : 0;
  const first = shiftMonth(monthOf(day), -monthsIn);
  return {
    start_date: mondayOf(shiftDay(firstDayOf(first), 6)),
    end_date: mondayOf(lastDayOf(shiftMonth(first, kind === 'QUARTER' ? 2 : 0))),
  };
}

export const REPORTED_RECORDS = ['planned', 'completed', 'unconfirmed', 'due', 'bugs'] as const;
export type ReportedRecords = (typeof REPORTED_RECORDS)[number];

export const reportPath = (memberId: string): string => `/reports/players/${memberId}`;

export const BONUS_PATH = '/member-bonus';

/** Admins propose a bonus and adjust it. */
export const approvesBonuses: ViewerRule = (viewer) => isAdmin(viewer) || isExec(viewer);

export const LEADERBOARD_PATH = '/leaderboard';
export const LEADERBOARDS = ['engineers', 'players', 'projects'] as const;

/** Leads and team leaders also see their own people's. */
export const seesAllReports: ViewerRule = (viewer) => keepsEmployment(viewer);
export const LEADERBOARD_LABELS = defineMessages('leaderboardName', {
  engineers: 'Engineer',
  players: 'Player',
  projects: 'Project',
});
