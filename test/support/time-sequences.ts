import fc from 'fast-check';
import { APPROVE, dayOff, overtime, REJECT, timeOff, wfh } from './requests';

// Few days, so that most sequences run into a quota. One week spans two years.
export const WEEKS = [
  ['2026-11-26', '2026-11-27'],
  ['2026-12-29', '2026-12-30', '2026-12-31', '2027-01-01'],
];
export const MONTHS = ['2026-11', '2026-12', '2027-01'];

const date = fc.constantFrom(...WEEKS.flat());
const time_range = fc.constantFrom('FULL_DAY', 'MORNING', 'AFTERNOON');
const leave_type = fc.constantFrom('Personal', 'Sick', 'Paid', 'Unpaid');
const span = fc.constantFrom(['09:00', '10:30'], ['10:00', '11:00'], ['15:00', '15:30']);

const ASKINGS = {
  DAY_OFF: fc.tuple(date, time_range, fc.record({ leave_type })).map((each) => dayOff(...each)),
  WFH: fc.tuple(date, time_range).map((each) => wfh(...each)),
  TIME_OFF: fc.tuple(date, span).map(([day, times]) => timeOff(day, ...times)),
  OT: fc.tuple(date, fc.constantFrom(0.1, 0.2, 8)).map((each) => overtime(...each)),
};

const change = fc.oneof(
  fc.record({ date }),
  fc.record({ time_range, leave_type, time_off: span.map(([from, to]) => ({ from, to })) }),
  fc.constantFrom(APPROVE, REJECT),
);

const weighing = (weight, arbitrary) => ({ weight, arbitrary });
const oneOrTwo = (item) => fc.oneof(fc.tuple(item), fc.tuple(item), fc.tuple(item, item));
const step = (kind, fields) =>
  fc.record({ kind: fc.constant(kind), byHr: fc.boolean(), ...fields });

/** Rounds of steps that are sent at the same moment, with most requests of one type. */
export function roundsAbout(type: string) {
  const asking = fc.oneof(weighing(12, ASKINGS[type]), ...Object.values(ASKINGS));
  const ask = step('ask', { items: oneOrTwo(asking) });
  const anyStep = fc.oneof(
    weighing(12, ask),
    weighing(12, step('change', { changes: oneOrTwo(fc.tuple(fc.nat(), change)) })),
    weighing(6, step('delete', { index: fc.nat() })),
    weighing(2, step('adjust', { days: fc.constantFrom(-1, 0.5) })),
    weighing(1, step('holiday', { date })),
    weighing(1, step('lock', { month: fc.constantFrom(...MONTHS) })),
  );
  const opening = fc.array(ask, { minLength: 6, maxLength: 6 });
  const round = fc.array(anyStep, { minLength: 1, maxLength: 4 });
  return fc
    .tuple(opening, fc.array(round, { minLength: 5, maxLength: 7 }))
    .map(([first, others]) => [first, ...others]);
}
