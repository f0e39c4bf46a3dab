import fc from 'fast-check';
import { dataOf } from '../support/caller';
import { sheetAt, useOffice } from '../support/office';
import {
  adjustmentFields,
  ADJUSTMENTS,
  balanceOf,
  decideAll,
  editSettings,
  HOLIDAYS,
  LOCKS,
  onBehalfOf,
  requestsOf,
  SHEETS,
  TIME,
  timeOff,
  wfh,
} from '../support/requests';
import { MONTHS, roundsAbout, WEEKS } from '../support/time-sequences';

const { people, reset } = useOffice();

const QUOTAS = {
  day_off_per_year: 2,
  day_off_per_month: 1.5,
  wfh_per_week: 1.5,
  time_off_per_week: 2,
  sick_leave: { draws_on: 'ANNUAL_LEAVE', paid_by: 'COMPANY', limit: null },
};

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
    expect(sum(ofType(inWeek, 'TIME_OFF'))).toBeLessThanOrEqual(QUOTAS.time_off_per_week);
    for (const day of week) {
      const halves = during(inWeek, day).filter(({ time_range }) => time_range);
      expect(sum(halves)).toBeLessThanOrEqual(1);
    }
  }
}

function leaveLeftIn(requests, month, { allowances }) {
  const year = month.slice(0, 4);
  return {
    year: allowances[year] - billed(during(requests, year)),
    month: QUOTAS.day_off_per_month - billed(during(requests, month)),
  };
}

/** Only a locked month can keep a year overdrawn, and no quota lies idle while leave goes unbilled. */
function expectLeaveHandedOut(requests, terms) {
  for (const month of MONTHS.filter((each) => !terms.lockedMonths.includes(each))) {
    const left = leaveLeftIn(requests, month, terms);
    const leave = ofType(during(requests, month), 'DAY_OFF');
    const paid = standingIn(leave).filter(({ leave_type }) => leave_type !== 'Unpaid');
    expect(billed(leave)).toBe(billed(paid));
    expect(left.month).toBeGreaterThanOrEqual(0);
    if (left.year < 0) expect(billed(paid)).toBe(0);
    if (left.year > 0 && left.month > 0) expect(billed(paid)).toBe(sum(paid));
  }
}

async function expectBalanceToAgree(requests, month, terms) {
  const day = WEEKS.flat().find((each) => each.startsWith(month));
  const week = WEEKS.find((days) => days.includes(day));
  const inWeek = standingIn(requests).filter(({ date }) => week.includes(date));
  const left = leaveLeftIn(requests, month, terms);
  expect(await balanceOf(people.member, day)).toMatchObject({
    day_off: Math.max(0, Math.min(left.year, left.month)),
    day_off_year: Math.max(0, left.year),
    wfh: QUOTAS.wfh_per_week - sum(ofType(inWeek, 'WFH')),
    time_off: QUOTAS.time_off_per_week - sum(ofType(inWeek, 'TIME_OFF')),
  });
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
    'Billable (company pays)': billed(approved),
    WFH: atHome,
    'Time-off hours': hoursOff,
    'OT hours': extra,
  });
}

/** Returns the messages of the refusals. */
async function play(rounds) {
  const { ceo, hr, member } = people;
  await reset();
  await editSettings(ceo, QUOTAS);
  const terms = { allowances: { 2026: 2, 2027: 2 }, lockedMonths: [] };
  const refusals = [];
  let requests = [];
  for (const round of rounds) {
    const answers = await Promise.all(round.map((step) => send(step, requests)));
    for (const [index, { status, body }] of answers.entries()) {
      const { kind, days, month } = round[index];
      expect([200, 400, 404, 409]).toContain(status);
      if (status !== 200) refusals.push(body.message);
      else if (kind === 'adjust') terms.allowances[2026] += days;
      else if (kind === 'lock') terms.lockedMonths.push(month);
    }
    requests = await requestsOf(member);
    expectWithinBlockingQuotas(requests);
    expectLeaveHandedOut(requests, terms);
  }

  // One stays pending, which the balance counts and the sheets do not.
  const pending = requests.filter(({ status }) => status === 'PENDING').slice(1);
  if (pending.length > 0) await decideAll(hr, pending);
  requests = await requestsOf(member);
  for (const month of MONTHS) {
    await expectBalanceToAgree(requests, month, terms);
    await expectSheetsToAgree(requests, month);
  }
  return refusals;
}

it.each([
  ['DAY_OFF', 10, 'already has a request'],
  ['WFH', 4, 'available work-from-home days'],
  ['TIME_OFF', 4, 'available time-off hour'],
])('keeps quotas, balance, dashboard and export in step: %s', async (type, numRuns, refusal) => {
  const refusals = [];
  const holds = async (rounds) => void refusals.push(...(await play(rounds)));
  await fc.assert(fc.asyncProperty(roundsAbout(type), holds), {
    seed: 4,
    numRuns,
    endOnFailure: true,
  });
  // Or else the sequences were too tame to prove anything.
  expect(refusals).toContainEqual(expect.stringContaining(refusal));
});

it('lets only as many simultaneous requests through as a quota holds', async () => {
  const days = ['09', '10', '11', '12', '13'].map((day) => `2026-03-${day}`);
  const requests = days.flatMap((day) => [wfh(day), timeOff(day, '09:00', '10:00')]);
  await Promise.all(requests.map((fields) => people.member.post(TIME, fields)));
  const stored = await requestsOf(people.member);
  expect([ofType(stored, 'WFH').length, ofType(stored, 'TIME_OFF').length]).toEqual([2, 2]);
});
