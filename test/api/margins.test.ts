import { daysBetween, weekdayOf } from '../../server/contract/dates';
import { refusal, useAgency } from '../support/agency';
import { dataOf } from '../support/caller';
import { editProject } from '../support/factories';
import {
  bill,
  COST_RATES,
  costing,
  draft,
  drafting,
  log,
  marginOf,
  mark,
  setBilling,
  setCost,
  spend,
  submit,
  work,
} from '../support/hours';
import { allocate, allocation, ALLOCATIONS } from '../support/planning';
import { fullDays, grant, lockMonth, PAYMENTS, TAKE_BACK } from '../support/requests';
import { edit, remove } from '../support/work';
const { people, stage, addShop } = useAgency();
let ceo, hr, accountant, admin, lead, member, colleague, project;
beforeEach(() => {
  ({ ceo, hr, accountant, admin, lead, member, colleague } = people);
  ({ project } = stage);
});

const workDays = (start, end) => daysBetween(start, end).filter((day) => weekdayOf(day) <= 5);
const fullDaysOf = (start, end) => Object.fromEntries(workDays(start, end).map((day) => [day, 8]));
const USD = { currency: 'USD', rate: 3500 };

it('bills 320 h at $35 and an expense as $11,300.00, at a margin of 50.1%', async () => {
  await setBilling(accountant, project, USD);
  for (const person of [member, colleague]) {
    await setCost(accountant, person, 450_000);
    await work(lead, person, project, fullDaysOf('2026-02-02', '2026-02-27'));
  }
  await spend(accountant, member, project, 2_600_000, { date: '2026-02-10' });
  expect(await marginOf(ceo, project)).toMatchObject({
    margin_percent: null,
    missing: ['EXCHANGE_RATE'],
  });
  expect(await refusal(drafting(accountant, project, '2026-02-28'))).toBe(
    '400 statement.expenseNeedsExchangeRate',
  );

  const statement = await draft(accountant, project, '2026-02-28', { exchange_rate: 26_000 });
  expect(statement).toMatchObject({ total: 1_130_000, total_in_dong: 293_800_000, hours: 320 });
  expect(statement.lines.map(({ amount }) => amount)).toEqual([560_000, 560_000, 10_000]);
  const figures = {
    hours: 320,
    revenue: 293_800_000,
    cost: 146_600_000,
    margin: 147_200_000,
    margin_percent: 50.1,
  };
  expect(await marginOf(ceo, project)).toMatchObject({
    ...figures,
    unbilled: 293_800_000,
    unpaid: 0,
  });

  await mark(accountant, statement, 'SENT');
  await setBilling(accountant, project, { ...USD, exchange_rate: 30_000 });
  const billed = { ...figures, unbilled: 0, unpaid: 293_800_000 };
  expect(await marginOf(accountant, project)).toMatchObject({
    ...billed,
    months: [{ month: '2026-02', ...figures }],
  });
  expect(await dataOf(ceo.get('/v1/margins'))).toMatchObject({ ...billed, projects: [billed] });
  for (const person of [lead, admin])
    expect(await marginOf(person, project)).toMatchObject({
      revenue: 293_800_000,
      cost: null,
      margin: null,
      margin_percent: null,
      cost_lines: [],
    });
});

it('costs only the hours from the 16th more, when a rate rises on the 16th', async () => {
  await setCost(accountant, member, 400_000);
  await work(lead, member, project, {
    '2026-02-13': 8,
    '2026-02-15': 1,
    '2026-02-16': 8,
    '2026-02-17': 2,
  });
  const change = { member_id: member.id, rate: 500_000, effective_from: '2026-02-16' };
  expect(await dataOf(accountant.get(`${COST_RATES}/preview`, change))).toEqual({
    hours: 10,
    before: 4_000_000,
    after: 5_000_000,
  });
  await dataOf(accountant.post(COST_RATES, change));
  expect(await marginOf(ceo, project)).toMatchObject({
    cost: 8_600_000,
    cost_lines: [
      { hours: 9, rate: 400_000 },
      { hours: 10, rate: 500_000 },
    ],
  });
});

it('names hours that have no rate, and gives no margin until they have one', async () => {
  await work(lead, member, project, { '2026-01-30': 3, '2026-02-02': 5 });
  await setBilling(lead, project, { effective_from: '2026-02-01' });
  await setCost(ceo, member, 400_000, '2026-02-01');
  const gap = { month: '2026-01', member: { id: member.id, name: 'Minh' }, hours: 3 };
  expect(await marginOf(ceo, project)).toMatchObject({
    margin: null,
    gaps: [
      { kind: 'RATE', ...gap },
      { kind: 'COST_RATE', ...gap },
    ],
    months: [{ margin: null }, { margin: 3_000_000, margin_percent: 60 }],
  });
  expect((await marginOf(lead, project)).missing).toEqual(['RATE']);
  expect((await drafting(lead, project, '2026-02-28').expect(409)).body.message).toContain(
    '3 h that Minh worked from 30/01/2026',
  );
});

it("keeps a locked month's cost, but lets its hours get a first rate", async () => {
  await work(lead, member, project, { '2026-01-30': 3 });
  await lockMonth(hr, '2026-01');
  const rate = await setCost(ceo, member, 400_000);
  await costing(ceo, member, 500_000, '2026-01-15').expect(409);
  await ceo.delete(`${COST_RATES}/${rate.id}`).expect(409);
  await setCost(ceo, member, 500_000, '2026-01-31');
  expect((await marginOf(ceo, project)).cost).toBe(1_200_000);
});

it('counts what is not billable, and expenses that are not billed on, as cost alone', async () => {
  await setBilling(lead, project);
  await setCost(ceo, member, 400_000);
  await work(lead, member, project, { '2026-02-02': 5 }, { is_billable: false });
  const payment = await spend(hr, member, project, 700_000, { is_billable: false });
  expect(await marginOf(ceo, project)).toMatchObject({
    revenue: 0,
    cost: 2_700_000,
    margin: -2_700_000,
    margin_percent: null,
  });
  await edit(hr, PAYMENTS, payment, TAKE_BACK);
  expect((await marginOf(ceo, project)).cost).toBe(2_000_000);
});

it('splits a planned week between its months, and forecasts from the firm plan and hours that wait', async () => {
  await setBilling(lead, project);
  await setBilling(lead, project, { rate: 2_000_000, effective_from: '2026-04-01' });
  await setCost(ceo, member, 400_000);
  await allocate(lead, project, member, '2026-02-23', 40);
  await log(member, project, '2026-02-23', 6);
  await allocate(lead, project, member, '2026-03-30', 20);
  await dataOf(
    lead.put(ALLOCATIONS, {
      ...allocation(project, colleague, '2026-03-30', 8),
      is_tentative: true,
    }),
  );
  // Last week's plan stands until that week is submitted.
  expect((await marginOf(ceo, project)).at_completion.hours).toBe(60);
  await submit(member, '2026-02-23');
  expect(await marginOf(ceo, project)).toMatchObject({
    revenue: 0,
    at_completion: { hours: 26, revenue: 38_000_000, cost: 10_400_000 },
    months: [
      { month: '2026-02', planned_hours: 40, pending_hours: 6, forecast: { revenue: 6_000_000 } },
      { month: '2026-03', planned_hours: 8, forecast: { revenue: 8_000_000 } },
      { month: '2026-04', planned_hours: 12, forecast: { revenue: 24_000_000 } },
    ],
  });
  expect((await marginOf(ceo, project, { start_month: '2026-04' })).planned_hours).toBe(12);
});

it("keeps private and deleted projects in the studio's totals, without naming the private one", async () => {
  const hidden = await addShop({ name: 'Hidden', visibility: 'PRIVATE' });
  await setCost(ceo, member, 400_000);
  for (const [each, date] of [
    [project, '2026-02-02'],
    [hidden, '2026-02-09'],
  ]) {
    await setBilling(lead, each);
    await work(lead, member, each, { [date]: 5 });
  }
  const statement = await bill(lead, project, '2026-02-28');
  await remove(ceo, '/v1/projects', project);
  expect(
    await dataOf(accountant.get('/v1/margins', { start_month: '2026-01', end_month: '2026-12' })),
  ).toMatchObject({
    revenue: 10_000_000,
    unbilled: 5_000_000,
    unpaid: 5_000_000,
    projects: [
      { project: { name: 'Shop' }, is_deleted: true },
      { project: null, revenue: 5_000_000 },
    ],
  });
  await accountant.get(`/v1/projects/${hidden.id}/margin`).expect(404);
  expect((await mark(accountant, statement, 'PAID')).paid_date).toBe('2026-03-02');
});

it('measures utilisation against the hours that could be worked', async () => {
  await grant(hr, member, fullDays('2026-02-26', '2026-02-27'));
  await work(lead, member, project, fullDaysOf('2026-02-02', '2026-02-12'));
  await work(lead, member, project, { '2026-02-16': 8 }, { is_billable: false });
  await allocate(lead, project, colleague, '2026-02-02', 8);
  expect(
    await dataOf(
      accountant.get('/v1/utilisation', { start_month: '2026-02', end_month: '2026-02' }),
    ),
  ).toMatchObject([
    { name: 'Đức', capacity: 160, percent: 0 },
    { name: 'Minh', capacity: 144, hours: 80, billable_hours: 72, percent: 50 },
  ]);
});

it("moves no month by a draft's exchange rate", async () => {
  await setBilling(lead, project, { currency: 'USD', rate: 100 });
  await work(lead, member, project, { '2026-01-12': 1, '2026-02-02': 1, '2026-03-02': 1 });
  await bill(lead, project, '2026-01-31', { exchange_rate: 26_000 });
  await draft(lead, project, '2026-02-28', { exchange_rate: 26 });
  expect((await marginOf(lead, project)).months.map(({ revenue }) => revenue)).toEqual([
    26_000, 26_000, 26_000,
  ]);
});

it("forecasts the greater of this week's plan and its hours, and no plan once the project is completed", async () => {
  const hoursToCome = async () => (await marginOf(lead, project)).at_completion.hours;
  await allocate(lead, project, member, '2026-03-02', 10);
  await log(member, project, '2026-03-02', 4);
  await log(colleague, project, '2026-03-02', 6);
  expect(await hoursToCome()).toBe(16);
  await editProject(lead, project, { status: 'COMPLETED' });
  expect(await hoursToCome()).toBe(10);
});
