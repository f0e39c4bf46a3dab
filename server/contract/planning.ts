import { type Day, mondayOf, shiftWeek } from './dates';
import { defineMessages, msg, type Words } from './messages';

/** Stands for the projects that the viewer may not see. */
export const OTHER_WORK = msg('Other work');

export const WEEKS_IN_A_GRID = 6;

export const LOADS = ['FREE', 'FULL', 'OVER'] as const;
export type LoadLevel = (typeof LOADS)[number];

export const FULL_FROM_PERCENT = 80;

export const LOAD_LABELS: Record<LoadLevel, Words> = {
  FREE: msg('Under {percent}%', { percent: FULL_FROM_PERCENT }),
  FULL: msg('{percent}% to 100%', { percent: FULL_FROM_PERCENT }),
  OVER: msg('Overloaded'),
};

export const PLAN_MESSAGES = defineMessages('plan', {
  hours: 'Hours must be a number, 0 or more',
  notLead: "Only the project's leads can plan it",
  budgetHidden: "Only the project's leads see its budget and credits",
  projectTooLong: 'A project may last at most {max} weeks',
  noEnd: 'This project has no end to extend. Give it a duration first.',
  startsTooEarly: "Start date must be {day} or later, after the project's last week",
  notLastWeek: "Only the project's last week can be deleted",
  weekInUse: 'This week has goals, tasks or allocations. Move them first.',
  weeks: '{count, plural, one {# week} other {# weeks}}',
});

/** Null when there is no capacity to measure against. */
export const loadPercentOf = (hours: number, capacity: number): number | null =>
  capacity > 0 ? Math.round((hours / capacity) * 100) : null;

/** With no capacity, nobody is free, and any hours at all are too many. */
export function loadLevelOf(hours: number, capacity: number): LoadLevel {
  if (hours > capacity) return 'OVER';
  return (loadPercentOf(hours, capacity) ?? 100) < FULL_FROM_PERCENT ? 'FREE' : 'FULL';
}

export interface Credits {
  total: number | null;
  used: number;
  left: number | null;
  weekly_hours: number;
  runway_weeks: number | null;
}

interface CreditFacts {
  total: number | null;
  /** Each week's hours, by the hours in a credit on its Monday. */
  used_credits: number;
  weekly_hours: number;
  credit_hours: number;
}

const rounded = (value: number, decimals: number): number => Number(value.toFixed(decimals));

export function creditsOf({
  total,
  used_credits,
  weekly_hours,
  credit_hours,
}: CreditFacts): Credits {
  const used = rounded(used_credits, 2);
  const left = total === null ? null : rounded(total - used, 2);
  const hasRunway = left !== null && weekly_hours > 0;
  return {
    total,
    used,
    left,
    weekly_hours,
    runway_weeks: hasRunway ? rounded((Math.max(0, left) * credit_hours) / weekly_hours, 1) : null,
  };
}

/** The Monday after a project's last week. */
export const weekAfterEnd = (start_date: Day, duration: number): Day =>
  shiftWeek(mondayOf(start_date), duration);
