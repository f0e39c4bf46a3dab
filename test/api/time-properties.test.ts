import fc from 'fast-check';
import { dataOf } from '../support/caller';
import { sheetAt, useOffice } from '../support/office';
import {
  adjustmentFields,
  ADJUSTMENTS,
  APPROVE,
  balanceOf,
  dayOff,
  decideAll,
  editSettings,
  HOLIDAYS,
  LOCKS,
  onBehalfOf,
  overtime,
  REJECT,
  requestsOf,
  SHEETS,
  TIME,
  timeOff,
  wfh,
} from '../support/requests';

const { people, reset } = useOffice();

// Few days and small quotas, so that most sequences run into them. One week spans two years.
const WEEKS = [
  ['2026-11-26', '2026-11-27'],
  ['2026-12-29', '2026-12-30', '2026-12-31', '2027-01-01'],
];
const MONTHS = ['2026-11', '2026-12', '2027-01'];
const QUOTAS = { day_off_per_year: 2, day_off_per_month: 1.5, wfh_per_week: 1.5 };
const TIME_OFF_HOURS = 2;

const date = fc.constantFrom(...WEEKS.flat());
const time_range = fc.constantFrom('FULL_DAY', 'MORNING', 'AFTERNOON');
const leave_type = fc.constantFrom('Personal', 'Sick', 'Unpaid');
const span = fc.constantFrom(['09:00', '10:30'], ['10:00', '11:00'], ['15:00', '15:30']);
const asking = fc.oneof(
  { weight: 3, arbitrary: fc.tuple(date, time_range, fc.record({ leave_type })).map(as(dayOff)) },
  { weight: 3, arbitrary: fc.tuple(date, time_range).map(as(wfh)) },
  { weight: 2, arbitrary: fc.tuple(date, span).map(([day, times]) => timeOff(day, ...times)) },
  { weight: 1, arbitrary: fc.tuple(date, fc.constantFrom(0.1, 0.2, 8)).map(as(overtime)) },
);
const change = fc.oneof(
  fc.record({ date }),
  fc.record({ time_range, leave_type, time_off: span.map(([from, to]) => ({ from, to })) }),
  fc.constantFrom(APPROVE, REJECT),
);

function as(make) {
  return (values) => make(...values);
}

const step = (weight, kind, fields) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), byHr: fc.boolean(), ...fields }),
});
const anyStep = fc.oneof(
  step(14, 'ask', { items: fc.array(asking, { minLength: 1, maxLength: 2 }) }),
  step(10, 'change', {
    changes: fc.array(fc.tuple(fc.nat(), change), { minLength: 1, maxLength: 2 }),
  }),
  step(3, 'delete', { index: fc.nat() }),
  step(1, 'adjust', { days: fc.constantFrom(-1, 0.5) }),
  step(1, 'holiday', { date }),
  step(1, 'lock', { month: fc.constantFrom(...MONTHS) }),
);

/** The steps of a round are sent at the same moment. */
const rounds = fc.array(fc.array(anyStep, { minLength: 2, maxLength: 5 }), {
  minLength: 4,
  maxLength: 7,
});

function send({ kind, byHr, ...fields }, requests) {
  const { hr, member } = people;
  const by = byHr ? hr : member;
  const idAt = (index) => requests[index % requests.length]?.id ?? crypto.randomUUID();
  switch (kind) {
    case 'ask':
      return by.post(`${TIME}/bulk-create`, {
        items: fields.items.map((item) => onBehalfOf(member, item)),
      });
    case 'change':
      return by.put(`${TIME}/bulk-update`, {
        items: fields.changes.map(([index, values]) => ({ id: idAt(index), ...values })),
      });
    case 'delete':
      return by.delete(`${TIME}/${idAt(fields.index)}`);
    case 'adjust':
      return hr.post(ADJUSTMENTS, adjustmentFields(member, fields.days));
    case 'holiday':
      return hr.post(HOLIDAYS, { date: fields.date, name: 'Holiday' });
    default:
      return hr.post(LOCKS, { month: fields.month });
  }
}

// Worked out here, and not by the contract, so that a fault there cannot hide itself.
const hoursAt = (time) => Number(time.slice(0, 2)) + Number(time.slice(3)) / 60;
function sizeOf({ time_range, time_off, ot_hours }) {
  if (time_off) return hoursAt(time_off.to) - hoursAt(time_off.from);
  return ot_hours ?? (time_range === 'FULL_DAY' ? 1 : 0.5);
}
const sum = (requests, valueOf = sizeOf) =>
  requests.reduce((total, request) => total + Math.round(valueOf(request) * 100), 0) / 100;
const billed = (requests) => sum(requests, (request) => request.billable_days ?? 0);
const ofType = (requests, type) => requests.filter((request) => request.type === type);
const during = (requests, period) => requests.filter(({ date }) => date.startsWith(period));
const standingIn = (requests) => requests.filter(({ status }) => status !== 'REJECTED');

function expectWithinBlockingQuotas(requests) {
  for (const week of WEEKS) {
    const inWeek = standingIn(requests).filter(({ date }) => week.includes(date));
    expect(sum(ofType(inWeek, 'WFH'))).toBeLessThanOrEqual(QUOTAS.wfh_per_week);
    expect(sum(ofType(inWeek, 'TIME_OFF'))).toBeLessThanOrEqual(TIME_OFF_HOURS);
    for (const day of week) {
      const halves = during(inWeek, day).filter(({ time_range }) => time_range);
      expect(sum(halves)).toBeLessThanOrEqual(1);
    }
  }
}

async function expectBalanceToAgree(requests, month, isLocked) {
  const standing = standingIn(requests);
  const day = WEEKS.flat().find((each) => each.startsWith(month));
  const inWeek = standing.filter(({ date }) => WEEKS.find((w) => w.includes(day)).includes(date));
  const balance = await balanceOf(people.member, day);
  const inYear = during(standing, month.slice(0, 4));
  const leftInYear = balance.day_off_allowance - billed(inYear);
  expect(balance).toMatchObject({
    day_off_year: Math.max(0, leftInYear),
    day_off_month: QUOTAS.day_off_per_month - billed(during(standing, month)),
    wfh: QUOTAS.wfh_per_week - sum(ofType(inWeek, 'WFH')),
    time_off: TIME_OFF_HOURS - sum(ofType(inWeek, 'TIME_OFF')),
  });
  if (isLocked(month)) return;

  // Only a locked month can keep a year overdrawn, and no quota lies idle while leave goes unbilled.
  const leave = ofType(during(standing, month), 'DAY_OFF');
  const paid = leave.filter(({ leave_type }) => leave_type !== 'Unpaid');
  if (leftInYear < 0) expect(billed(leave)).toBe(0);
  if (balance.day_off > 0) expect(billed(paid)).toBe(sum(paid));
  expect(billed(leave)).toBe(billed(paid));
}

async function expectSheetsToAgree(requests, month) {
  const approved = during(requests, month).filter(({ status }) => status === 'APPROVED');
  const [leave, atHome, hoursOff, extra] = ['DAY_OFF', 'WFH', 'TIME_OFF', 'OT'].map((type) =>
    sum(ofType(approved, type)),
  );
  const query = { start_date: `${month}-01`, name: 'Minh' };
  expect(await dataOf(people.hr.get(`${TIME}/summary-all`, query))).toMatchObject([
    {
      total_day_off: leave,
      billable_day_off: billed(approved),
      total_wfh: atHome,
      total_time_off: hoursOff,
      total_ot: extra,
    },
  ]);
  const { totals } = await sheetAt(people.hr, SHEETS, { type: 'summary', month });
  expect(totals).toMatchObject({
    'Day off': leave,
    Billable: billed(approved),
    WFH: atHome,
    'Time-off hours': hoursOff,
    'OT hours': extra,
  });
}

it('overdraws no quota, and keeps the balance, dashboard and export in agreement', async () => {
  const { ceo, hr, member } = people;
  const outcomes = new Set();

  async function holds(sequence) {
    await reset();
    await editSettings(ceo, QUOTAS);
    let requests = [];
    for (const round of sequence) {
      const answers = await Promise.all(round.map((each) => send(each, requests)));
      for (const [index, { status, body }] of answers.entries()) {
        expect([200, 400, 404, 409]).toContain(status);
        outcomes.add(status === 200 ? round[index].kind : body.message.slice(0, 30));
      }
      requests = await requestsOf(member);
      expectWithinBlockingQuotas(requests);
    }

    // Some stay pending, which the balance counts and the sheets do not.
    const pending = requests.filter(({ status }) => status === 'PENDING').slice(1);
    if (pending.length > 0) await decideAll(hr, pending);
    requests = await requestsOf(member);
    const locks = await dataOf(hr.get(LOCKS));
    const isLocked = (month) => locks.some((lock) => lock.month === month);
    for (const month of MONTHS) {
      await expectBalanceToAgree(requests, month, isLocked);
      await expectSheetsToAgree(requests, month);
    }
  }
  await fc.assert(fc.asyncProperty(rounds, holds), { seed: 4, numRuns: 15, endOnFailure: true });

  // The sequences did every kind of thing, and did run into both quotas.
  expect([...outcomes]).toEqual(
    expect.arrayContaining([
      ...['ask', 'change', 'delete', 'adjust', 'holiday', 'lock'],
      ...['You exceed the available work-', 'You exceed the available time-'],
    ]),
  );
});

it('lets only as many simultaneous requests through as a quota holds', async () => {
  const days = ['09', '10', '11', '12', '13'].map((day) => `2026-03-${day}`);
  const requests = days.flatMap((day) => [wfh(day), timeOff(day, '09:00', '10:00')]);
  await Promise.all(requests.map((fields) => people.member.post(TIME, fields)));
  const stored = await requestsOf(people.member);
  expect([ofType(stored, 'WFH').length, ofType(stored, 'TIME_OFF').length]).toEqual([2, 2]);
});
