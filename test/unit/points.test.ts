import fc from 'fast-check';
import { shareOut } from '../../server/contract/numbers';
import { NO_STREAK, streakAfter, weeksOfPeriod } from '../../server/contract/points';

it('builds a streak, holds it through a week with nothing due, resets it, and marks a poor week', () => {
  let streak = NO_STREAK;
  const multipliers = [80, 100, null, 90, 95, 100, 79.99, 85, 49, null, 50].map(
    (percent) => (streak = streakAfter(streak, percent, 80)).multiplier,
  );
  expect(multipliers).toEqual([1, 1.3, 1.3, 1.5, 2, 2, 1, 1, 0.8, 0.8, 1]);
});

it('shares a pool by points', () => {
  expect(shareOut(30_000_000, [180, 120, 100])).toEqual([13_500_000, 9_000_000, 7_500_000]);
});

it('always shares out the whole pool, with nobody a đồng from their exact part', () => {
  const weights = fc.array(
    fc.integer({ min: 1, max: 1e6 }).map((cents) => cents / 100),
    { minLength: 1 },
  );
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 1e12 }), weights, (pool, points) => {
      const amounts = shareOut(pool, points);
      expect(amounts.reduce((sum, amount) => sum + amount)).toBe(pool);
      const whole = points.reduce((sum, each) => sum + each);
      amounts.forEach((amount, index) =>
        expect(Math.abs(amount - (pool * points[index]) / whole)).toBeLessThan(1.01),
      );
    }),
    { seed: 7 },
  );
});

it('gives a week to the month and the quarter of its Monday', () => {
  expect(weeksOfPeriod('MONTH', '2026-12-25')).toEqual({
    start_date: '2026-12-07',
    end_date: '2026-12-28',
  });
  expect(weeksOfPeriod('QUARTER', '2027-02-10')).toEqual({
    start_date: '2027-01-04',
    end_date: '2027-03-29',
  });
});
