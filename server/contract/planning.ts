import { type Day, mondayOf, type Period, shiftWeek, weekdayOf } from './dates';
import { defineMessages, type Message, msg, type Words } from './messages';

/** Stands for the projects that the viewer may not see. */
export const OTHER_WORK = msg('Other work');

export const WEEKS_IN_A_GRID = 6;

export const CREDIT_SOURCES = ['ALLOCATED', 'APPROVED'] as const;
export type CreditSource = (typeof CREDIT_SOURCES)[number];

export const CREDIT_SOURCE_LABELS: Record<CreditSource, Message> = defineMessages('creditSource', {
  ALLOCATED: 'Allocated hours',
  APPROVED: 'Approved hours',
});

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
  firmWeekBegun:
    'The week {week} has begun, and its firm hours have used credits. Start the tentative booking later, or clear those hours first.',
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

/** The Monday after a project's last week. */
export const weekAfterEnd = (start_date: Day, duration: number): Day =>
  shiftWeek(mondayOf(start_date), duration);

/** A range that starts on a weekend and goes on is meant from the Monday after. */
export function firstBookedWeek({ start_date, end_date }: Period): Day {
  const next = shiftWeek(mondayOf(start_date), 1);
  return weekdayOf(start_date) > 5 && end_date >= next ? next : mondayOf(start_date);
}
