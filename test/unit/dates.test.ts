import fc from 'fast-check';
import {
  dayIn,
  formatDay,
  isDay,
  isWeekId,
  mondayOf,
  shiftDay,
  shiftWeek,
  weekOf,
  weekOrder,
} from '@contract/dates';
import { defaultMoveDeadline, isOverdue } from '@contract/tasks';

const anyDay = fc
  .integer({ min: 0, max: 30_000 })
  .map((days) => new Date(days * 86_400_000).toISOString().slice(0, 10));
const SEEDED = { seed: 2026, numRuns: 500 };

describe('weeks', () => {
  it('runs across the new year', () => {
    expect(weekOf('2027-01-01')).toEqual({
      id: '2026-12-28',
      label: '28/12 - 03/01',
      start_date: '2026-12-28',
      end_date: '2027-01-03',
    });
    expect(shiftWeek('2026-12-28', 1)).toBe('2027-01-04');
  });

  it('puts every day in one week from Monday to Sunday', () => {
    const holds = (day) => {
      const { start_date, end_date } = weekOf(day);
      expect(new Date(start_date).getUTCDay()).toBe(1);
      expect(Date.parse(end_date) - Date.parse(start_date)).toBe(6 * 86_400_000);
      expect(start_date <= day && day <= end_date).toBe(true);
      expect(isWeekId(day)).toBe(day === start_date);
    };
    fc.assert(fc.property(anyDay, holds), SEEDED);
  });

  it("counts a project's weeks from the one that it starts in", () => {
    const holds = (start, weeks, weekday) => {
      expect(weekOrder(start, shiftDay(shiftWeek(mondayOf(start), weeks), weekday))).toBe(
        weeks + 1,
      );
    };
    fc.assert(fc.property(anyDay, fc.integer({ min: -50, max: 500 }), fc.nat(6), holds), SEEDED);
  });
});

describe('days', () => {
  it.each([
    '2026-02-30',
    '2026-13-01',
    '2026-3-2',
    '02/03/2026',
    '2026-03-02T00:00:00Z',
    '0000-01-01',
    20260302,
  ])('refuses %s', (value) => {
    expect(isDay(value)).toBe(false);
  });

  it('is written day first', () => {
    expect(formatDay('2026-03-02')).toBe('02/03/2026');
  });

  it('takes today from the zone that it is asked about', () => {
    const instant = new Date('2026-03-01T18:00:00Z');
    expect(dayIn('Asia/Ho_Chi_Minh', instant)).toBe('2026-03-02');
    expect(dayIn('America/Los_Angeles', instant)).toBe('2026-03-01');
  });
});

describe('deadlines', () => {
  it('is overdue from the day after, unless completed', () => {
    const task = { status: 'TO_DO', deadline: '2026-03-02' };
    expect(isOverdue(task, '2026-03-02')).toBe(false);
    expect(isOverdue(task, '2026-03-03')).toBe(true);
    expect(isOverdue({ ...task, status: 'COMPLETED' }, '2026-03-03')).toBe(false);
  });

  it("defaults a move to three days after the week's end, or else tomorrow", () => {
    expect(defaultMoveDeadline('2026-12-28', '2026-12-25')).toBe('2027-01-06');
    expect(defaultMoveDeadline(null, '2026-12-31')).toBe('2027-01-01');
  });
});
