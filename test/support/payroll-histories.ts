import fc from 'fast-check';
import { addDays } from './payroll-model';
import { dayOff, overtime, wfh } from './requests';

export const TODAY = '2026-12-15';
export const MONTHS = ['2026-11', '2026-12', '2027-01', '2027-03', '2027-04'];
// Few weeks, so that changes and requests meet. They cross months, the year, and the end of carry-over.
export const MONDAYS = ['2026-11-09', '2026-11-30', '2026-12-28', '2027-03-29'];

const of = fc.constantFrom;
const date = of(
  ...MONDAYS.flatMap((monday) => [0, 1, 2, 3, 4, 5].map((days) => addDays(monday, days))),
);
const from = fc.oneof(date, of('2026-11-01', '2026-12-01', '2027-01-01'));
const half = of('FULL_DAY', 'FULL_DAY', 'MORNING', 'AFTERNOON');
const leave_type = of('Personal', 'Personal', 'Paid', 'Sick', 'Unpaid');
const leave = fc.tuple(date, half, fc.record({ leave_type })).map((each) => dayOff(...each));

const request = fc.oneof(
  { weight: 5, arbitrary: leave },
  fc.tuple(date, half).map((each) => wfh(...each)),
  { weight: 2, arbitrary: fc.tuple(date, of(1.5, 4)).map((each) => overtime(...each)) },
);

const term = fc.oneof(
  ...Object.entries({
    work_days: [
      [1, 2, 3, 4],
      [1, 2, 3, 4, 5],
      [1, 2, 3, 4, 5, 6],
    ],
    work_hours: [7.5, 8],
    day_off_per_year: [1, 3, 12],
    day_off_per_month: [1, 3],
    prorates_leave: [false, true],
    carry_over_days: [0, 1.5, 5],
    holiday_ot_rate: [2, 3],
    parking_fee: [5000, 7000],
    sick_leave: [0.5, 30].map((limit) => ({
      draws_on: 'YEARLY_LIMIT',
      paid_by: 'INSURANCE',
      limit,
    })),
  }).map(([name, values]) => fc.tuple(of(name), of<unknown>(...values))),
);

const step = (weight, kind, fields = {}) => ({
  weight,
  arbitrary: fc.record({ kind: of(kind), who: fc.nat(1), ...fields }),
});

const hire = step(1, 'hire', {
  date: of('2016-12-20', '2022-01-01', '2026-09-16', '2026-09-17', '2026-11-11'),
});
const anyStep = fc.oneof(
  step(20, 'ask', { request, isApproved: of(true, true, false) }),
  step(2, 'delete', { index: fc.nat() }),
  step(6, 'term', { term, from }),
  step(2, 'park', { from, has_parking: of(true, true, false) }),
  step(3, 'holiday', { date }),
  step(2, 'adjust', { year: of(2026, 2027), days: of(-1, -0.5, 1) }),
  step(2, 'leaveOrReturn', { date }),
  step(1, 'partTime', { from, week: of({ work_days: [1, 3, 6] }, { work_hours: 4 }) }),
  step(3, 'lockOrUnlock', { month: of(...MONTHS.slice(0, 3)) }),
  hire,
);

export const histories = fc
  .tuple(
    hire.arbitrary,
    of(2, 3, 12),
    of(0, 1.5),
    fc.array(anyStep, { minLength: 45, maxLength: 45 }),
  )
  .map(([hired, yearly, carried, steps]) => [
    hired,
    { kind: 'term', who: 0, term: ['day_off_per_year', yearly], from: '2026-01-01' },
    { kind: 'term', who: 0, term: ['carry_over_days', carried], from: '2026-01-01' },
    { kind: 'park', who: 0, from: '2026-11-01', has_parking: true },
    ...steps,
  ]);
