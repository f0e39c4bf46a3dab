import fc from 'fast-check';
import { dataOf } from '../support/caller';
import { sheetAt, useOffice } from '../support/office';
import { histories, MONDAYS, MONTHS, TODAY } from '../support/payroll-histories';
import { addDays, PayrollModel, startOf } from '../support/payroll-model';
import { ALLOCATIONS } from '../support/planning';
import {
  adjustmentFields,
  ADJUSTMENTS,
  BALANCES,
  employmentPath,
  HOLIDAYS,
  LOCKS,
  MEMBERS,
  SETTINGS,
  SHEETS,
  TIME,
} from '../support/requests';

const { studio, people, reset } = useOffice();

let model: PayrollModel;
let ids: string[];
/** Of holidays by date, and of locks by month. */
let recordIds;
/** Each kind of step, and each refusal, that has happened. */
const seen = new Set<string>();

/** Runs `apply` if the server took the call. Any refusal must be one of `refusals`. */
async function attempt(call, apply, refusals = /locked for payroll/) {
  const { status, body } = await call;
  if (status === 200) return apply(body.data);
  expect([status, body.message]).toEqual([expect.any(Number), expect.stringMatching(refusals)]);
  seen.add(body.message);
}

const since = (day: string) => (month: string) => month >= day.slice(0, 7);
const settleAll = (from: string) => ids.forEach((id) => model.settle(id, since(from)));
const settleAround = ({ member_id, type, date }) =>
  model.settle(member_id, (month) => type === 'DAY_OFF' && date.startsWith(month));

/** The model's figures, under the names that a preview gives them. */
function previewedFigures() {
  const figures = {};
  for (const id of ids) {
    for (const year of [2026, 2027])
      figures[`${id} ${year} Leave left`] = model.balance(id, year).left;
    for (const month of MONTHS.slice(0, 3)) {
      const { parking, unpaid, overtime } = model.month(id, month);
      figures[`${id} ${month} Parking`] = parking;
      figures[`${id} ${month} Unpaid leave`] = unpaid;
      figures[`${id} ${month} Overtime x2`] = overtime[1];
    }
  }
  return figures;
}

function expectPreviewed({ moves }, before) {
  const foreseen = { ...before };
  for (const { period, figure, members } of moves)
    for (const { id, after } of members)
      if (`${id} ${period} ${figure}` in foreseen) foreseen[`${id} ${period} ${figure}`] = after;
  expect(foreseen).toEqual(previewedFigures());
}

function employ(id, periods, call = people.hr.put(employmentPath({ id }), { items: periods })) {
  return attempt(call, () => {
    if (JSON.stringify(periods) === JSON.stringify(model.members[id].periods)) return;
    model.setPeriods(id, periods);
    model.settle(id);
  });
}

const STEPS = {
  async ask(id, { request, isApproved }) {
    const asked = { ...request, member_id: id };
    const call = people.hr.post(`${TIME}/bulk-create`, { items: [asked], approve: isApproved });
    const isPossible = model.stands(asked) && !model.isLocked(asked.date);
    const apply = ([{ id: requestId, status }]) => {
      expect(isPossible).toBe(true);
      model.requests.push({ ...asked, id: requestId, status, annual: 0, insured: 0 });
      settleAround(asked);
    };
    const cause = isPossible
      ? /already has a request|work-from-home/
      : /employment|holiday|work day|locked/;
    await attempt(call, apply, cause);
  },

  async delete(_, { index }) {
    const request = model.requests[index % model.requests.length];
    if (!request) return;
    await attempt(people.hr.delete(`${TIME}/${request.id}`), () => {
      model.requests = model.requests.filter((each) => each !== request);
      settleAround(request);
    });
  },

  async term(_, { term: [name, value], from }) {
    const change = { [name]: value, effective_from: from };
    const { body } = await people.hr.post(`${SETTINGS}/preview`, change);
    const before = previewedFigures();
    await attempt(people.hr.put(SETTINGS, change), () => {
      if (model.setTerm(name, from, value)) settleAll(startOf(name, from));
      expectPreviewed(body.data, before);
    });
  },

  park(id, { from, has_parking }) {
    const { periods, parking } = model.members[id];
    const after = { ...parking, [from]: has_parking };
    const dates = Object.keys(after).sort();
    // An entry that changes nothing is not kept.
    const kept = dates.filter((date, index) => after[date] !== (after[dates[index - 1]] ?? false));
    const enrolments = kept.map((date) => ({ effective_from: date, has_parking: after[date] }));
    return attempt(
      people.hr.put(employmentPath({ id }), { items: periods, parking: enrolments }),
      () => {
        const stored = Object.fromEntries(kept.map((date) => [date, after[date]]));
        if (JSON.stringify(stored) !== JSON.stringify(parking)) model.settle(id);
        model.members[id].parking = stored;
      },
    );
  },

  holiday(_, { date }) {
    const { hr } = people;
    const isOne = model.holidays.has(date);
    const call = isOne
      ? hr.delete(`${HOLIDAYS}/${recordIds[date]}`)
      : hr.post(HOLIDAYS, { date, name: 'Holiday' });
    return attempt(call, ({ id }) => {
      recordIds[date] = id;
      model.holidays[isOne ? 'delete' : 'add'](date);
      settleAll(date);
    });
  },

  adjust(id, { year, days }) {
    const { adjusted } = model.members[id];
    const apply = () => {
      adjusted[year] = (adjusted[year] ?? 0) + days;
      model.settle(id, since(`${year}-01-01`));
    };
    return attempt(
      people.hr.post(ADJUSTMENTS, adjustmentFields({ id }, days, year)),
      apply,
      /is only/,
    );
  },

  hire(id, { date }) {
    const [first, ...later] = model.members[id].periods;
    if (first.end_date && first.end_date < date) return;
    const call = people.hr.put(`${MEMBERS}/${id}`, { start_date: date });
    return employ(id, [{ ...first, start_date: date }, ...later], call);
  },

  leaveOrReturn(id, { date }) {
    const { periods } = model.members[id];
    const last = periods.at(-1);
    const put = (fields) => people.ceo.put(`${MEMBERS}/${id}`, fields);
    if (!last.end_date && date >= (last.start_date ?? date))
      return employ(
        id,
        periods.with(-1, { ...last, end_date: date }),
        put({ status: 'Inactive', last_day: date }),
      );
    if (last.end_date && date > last.end_date)
      return employ(
        id,
        [...periods, { ...last, start_date: date, end_date: null }],
        put({ status: 'Active', first_day: date }),
      );
  },

  partTime(id, { from, week }) {
    const { periods } = model.members[id];
    const last = periods.at(-1);
    if (last.end_date || from <= (last.start_date ?? '')) return;
    return employ(id, [
      ...periods.with(-1, { ...last, end_date: addDays(from, -1) }),
      { start_date: from, end_date: null, ...week },
    ]);
  },

  async lockOrUnlock(_, { month }) {
    const { hr } = people;
    if (model.locks[month]) {
      await hr.delete(`${LOCKS}/${recordIds[month]}`).expect(200);
      const frozen = model.locks[month];
      delete model.locks[month];
      model.reopened.add(month);
      // What the server let through while it was locked has left its facts alone.
      for (const id of ids) expect(model.month(id, month)).toEqual(frozen[id]);
      return seen.add('unlocked');
    }
    for (const request of model.requests) {
      if (request.status !== 'PENDING' || !request.date.startsWith(month)) continue;
      await hr.put(`${TIME}/${request.id}`, { status: 'APPROVED' }).expect(200);
      request.status = 'APPROVED';
      settleAround(request);
    }
    recordIds[month] = (await dataOf(hr.post(LOCKS, { month }))).id;
    model.locks[month] = Object.fromEntries(ids.map((id) => [id, model.month(id, month)]));
  },
};

async function expectRequestsAndBalances() {
  const requests = await dataOf(people.hr.get(TIME, { limit: 1000 }));
  expect(
    Object.fromEntries(
      requests.map((each) => [each.id, [each.billable_days ?? 0, each.insured_days ?? 0]]),
    ),
  ).toEqual(
    Object.fromEntries(model.requests.map((each) => [each.id, [each.annual, each.insured]])),
  );
  for (const year of [2026, 2027])
    for (const id of ids) {
      const expected = model.balance(id, year);
      expect(await dataOf(people.hr.get(`${BALANCES}/${id}`, { year }))).toMatchObject(expected);
      for (const [figure, days] of Object.entries(expected))
        if (days) seen.add(days < 0 ? `negative ${figure}` : figure);
    }
}

async function expectDashboard(month) {
  const tab = (name) =>
    dataOf(people.accountant.get(`${TIME}/${name}`, { start_date: `${month}-01` }));
  const [summary, parking] = await Promise.all([tab('summary-all'), tab('parking')]);
  for (const id of ids) {
    const row = summary.find((each) => each.id === id) ?? {};
    if (row.id && !model.locks[month]) expect(row.work_hours).toBe(model.hoursIn(id, month));
    const parked = parking.find((each) => each.id === id) ?? {};
    expect({
      month,
      billable: row.billable_day_off ?? 0,
      insured: row.insured_day_off ?? 0,
      unpaid: row.unpaid_day_off ?? 0,
      wfh: row.total_wfh ?? 0,
      overtime: [row.total_one_and_half, row.total_double, row.total_triple].map(
        (at) => at?.total ?? 0,
      ),
      parked: parked.total ?? 0,
      parking: parked.amount ?? 0,
    }).toEqual({ month, ...model.month(id, month) });
  }
}

async function expectExports(month) {
  const sheets = [];
  for (const type of ['summary', 'ot', 'parking'])
    sheets.push((await sheetAt(people.accountant, SHEETS, { type, month })).rows);
  const balances = (await sheetAt(people.hr, `${BALANCES}/export`, { year: month.slice(0, 4) }))
    .rows;
  for (const { id, member } of [people.member, people.colleague]) {
    const [summary, ot, parking, balance] = [...sheets, balances].map(
      (rows) => rows.find(({ Name }) => Name === member.name) ?? {},
    );
    expect({
      billable: summary['Billable (company pays)'] ?? 0,
      insured: summary['Insured (social insurance pays)'] ?? 0,
      unpaid: summary.Unpaid ?? 0,
      wfh: summary.WFH ?? 0,
      overtime: ['x1.5', 'x2', 'x3'].map((rate) => ot[`${rate} hours`] ?? 0),
      parked: parking.Total ?? 0,
      parking: parking.Amount ?? 0,
    }).toEqual(model.month(id, month));
    if (balance.Name) expect(balance.Left).toBe(model.balance(id, Number(month.slice(0, 4))).left);
  }
}

async function expectCapacity() {
  // Only those who are active are planned.
  await studio.sql("UPDATE members SET status = 'Active'");
  for (const monday of MONDAYS) {
    const query = { member_ids: ids, start_date: monday, end_date: addDays(monday, 6) };
    const plans = await dataOf(people.ceo.get(`${ALLOCATIONS}/by-teammates`, query));
    expect(Object.fromEntries(plans.map(({ id, loads }) => [id, loads[0].capacity]))).toEqual(
      Object.fromEntries(ids.map((id) => [id, model.capacity(id, monday)])),
    );
  }
}

async function play(steps) {
  await reset();
  studio.setClock(`${TODAY}T08:00+07:00`);
  ids = [people.member.id, people.colleague.id];
  model = new PayrollModel(ids, TODAY);
  recordIds = {};
  for (const [index, step] of steps.entries()) {
    const before = model.requests.length;
    await STEPS[step.kind](ids[step.who], step);
    if (step.kind !== 'delete' && model.requests.length < before)
      seen.add(`${step.kind} cancelled`);
    if (index % 12 > 0) continue;
    await expectRequestsAndBalances();
    for (const month of MONTHS) await expectDashboard(month);
  }
  await expectExports(MONTHS[steps.at(-1).who]);
  await expectCapacity();

  model.today = '2027-04-01';
  studio.setClock(`${model.today}T08:00+07:00`);
  await expectRequestsAndBalances();
}

it('gives the balances, dashboard, exports and capacity of a day-by-day model', async () => {
  const numRuns = Number(process.env.PROPERTY_RUNS ?? 10);
  await fc.assert(fc.asyncProperty(histories, play), { seed: 17, numRuns, endOnFailure: true });
  // Or else the histories were too tame to prove anything.
  expect([...seen]).toEqual(
    expect.arrayContaining([
      ...['carried', 'expired', 'pending', 'unlocked'],
      ...['holiday cancelled', 'leaveOrReturn cancelled'],
      expect.stringMatching(/outside their employment/),
      expect.stringMatching(/^That would change/),
    ]),
  );
}, 600_000);
