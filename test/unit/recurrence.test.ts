import fc from 'fast-check';
import { daysBetween, shiftDay, weekdayOf } from '../../server/contract/dates';
import { latestRunDate, nextRunDate, weeksBetweenRuns } from '../../server/contract/processes';
import { sameDayIn } from '../../server/contract/recurrence';

const MONDAYS = { frequency: 'WEEKLY', interval: 1, day_of_week: 1 };

it('keeps the day of the month through a short one', () => {
  const dates = ['2027-02', '2027-03', '2027-04'].map((month) => sameDayIn(month, '2027-01-31'));
  expect(dates).toEqual(['2027-02-28', '2027-03-31', '2027-04-30']);
});

it.each([
  ['the weekday after it starts', {}, null, '2026-12-25', '2026-12-28'],
  ['not the day on which it starts', {}, null, '2026-12-21', '2026-12-28'],
  ['a Sunday, which ends the week', { day_of_week: 0 }, null, '2026-12-25', '2026-12-27'],
  ['its interval after the last run', { interval: 2 }, '2026-12-21', '2026-12-22', '2027-01-04'],
  ['four weeks for a month', { frequency: 'MONTHLY' }, '2026-12-21', '2026-12-22', '2027-01-18'],
  [
    'a new weekday, but not twice in a week',
    { day_of_week: 5 },
    '2026-12-21',
    '2026-12-22',
    '2027-01-01',
  ],
  ['its old rhythm after a pause', { interval: 2 }, '2026-11-02', '2026-12-15', '2026-12-28'],
])('the next run is %s', (_, schedule, previous, today, next) => {
  expect(nextRunDate({ ...MONDAYS, ...schedule }, previous, today)).toBe(next);
});

it('never plans a run in the past or on another weekday, and finds the latest that was missed', () => {
  const schedules = fc.record({
    frequency: fc.constantFrom('WEEKLY', 'MONTHLY'),
    interval: fc.integer({ min: 1, max: 5 }),
    day_of_week: fc.nat(6),
  });
  fc.assert(
    fc.property(
      schedules,
      fc.nat(400),
      fc.nat(400),
      fc.nat(400),
      (schedule, start, pause, down) => {
        const previous = shiftDay('2026-01-01', start);
        const today = shiftDay(previous, pause);
        const next = nextRunDate(schedule, previous, today);
        expect([next >= today, next > previous, weekdayOf(next) % 7]).toEqual([
          true,
          true,
          schedule.day_of_week,
        ]);

        const back = shiftDay(next, down);
        const missed = daysBetween(next, back).filter(
          (_, days) => days % (7 * weeksBetweenRuns(schedule)) === 0,
        );
        expect(latestRunDate(schedule, next, back)).toBe(missed.at(-1));
      },
    ),
    { seed: 6 },
  );
});
