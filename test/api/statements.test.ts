import readSheets from 'read-excel-file/node';
import { shiftWeek } from '../../server/contract/dates';
import { refusal, useAgency } from '../support/agency';
import { dataOf } from '../support/caller';
import { addPerson, editProject } from '../support/factories';
import {
  bill,
  billing,
  billingPath,
  creditsOf,
  decide,
  deciding,
  draft,
  drafting,
  log,
  logging,
  marginOf,
  mark,
  marking,
  ownWeek,
  SEND_BACK,
  setBilling,
  spend,
  STATEMENTS,
  work,
} from '../support/hours';
import { allocate } from '../support/planning';
import { MEMBERS, PAYMENTS, TAKE_BACK } from '../support/requests';
import { edit, read, remove } from '../support/work';
const { studio, people, stage, addShop } = useAgency();
let ceo, accountant, lead, member, colleague, client, project;
beforeEach(() => {
  ({ ceo, accountant, lead, member, colleague, client } = people);
  ({ project } = stage);
});

const linesOf = ({ lines }) => lines.map(({ name, hours, amount }) => [name, hours, amount]);
const deleteTerms = (effective_from) =>
  lead.send('DELETE', billingPath(project), { effective_from });

it('rounds each line once, half up, and adds the lines', async () => {
  await setBilling(lead, project, { currency: 'USD', rate: 3333 });
  await work(lead, member, project, { '2026-02-02': 0.25, '2026-02-03': 0.25 });
  await work(lead, colleague, project, { '2026-02-02': 0.5 });
  const statement = await draft(lead, project, '2026-02-28');
  expect(statement).toMatchObject({ total: 3334, total_in_dong: null });
  expect(await refusal(marking(lead, statement, 'SENT'))).toBe('400 statement.noExchangeRate');
  const sent = await mark(lead, statement, 'SENT', { exchange_rate: 26_135.5 });
  expect(sent.total_in_dong).toBe(871_358);
  expect(sent.lines.map(({ amount_in_dong }) => amount_in_dong)).toEqual([435_679, 435_679]);
});

it('prices hours by the rate and the job role of their time', async () => {
  const [role] = (await dataOf(ceo.get('/v1/roles'))).filter(({ code }) => code === 'DESIGNER');
  await setBilling(lead, project, { role_rates: [{ role_id: role.id, rate: 1_500_000 }] });
  await setBilling(lead, project, { rate: 2_000_000, effective_from: '2026-02-17' });
  await work(lead, colleague, project, { '2026-02-02': 1 });
  await edit(ceo, MEMBERS, colleague, { role_ids: [role.id] });
  await work(lead, colleague, project, { '2026-02-16': 2, '2026-02-17': 4 });
  await edit(ceo, MEMBERS, colleague, { role_ids: [] });
  expect((await draft(lead, project, '2026-02-28')).lines).toMatchObject([
    { role: null, amount: 1_000_000 },
    { role: role.name, amount: 3_000_000 },
    { role: null, amount: 8_000_000 },
  ]);
});

it('numbers statements as they are sent, with no gaps, and freezes them', async () => {
  const others = [await addShop(), await addShop()];
  const drafts = [];
  for (const [index, each] of [project, ...others].entries()) {
    await setBilling(lead, each);
    await work(lead, member, each, { [shiftWeek('2026-02-02', index)]: 1 });
    drafts.push(await draft(lead, each, '2026-02-28'));
  }
  expect(await dataOf(client.get(STATEMENTS))).toEqual([]);
  await client.get(`${STATEMENTS}/${drafts[0].id}`).expect(404);
  await remove(lead, STATEMENTS, drafts.pop());
  const sent = await Promise.all([...drafts, ...drafts].map((each) => mark(lead, each, 'SENT')));
  expect(sent.map(({ number }) => number).sort()).toEqual([1, 1, 2, 2]);

  await editProject(lead, project, { name: 'Renamed' });
  await edit(member, MEMBERS, member, { name: 'Renamed' });
  expect(await read(client, STATEMENTS, sent[0])).toEqual(sent[0]);
  await edit(member, MEMBERS, member, { name: 'Minh' });
  expect(await refusal(lead.put(`${STATEMENTS}/${sent[0].id}`, { note: 'Late' }))).toBe(
    '409 statement.frozen',
  );
  expect(await refusal(lead.delete(`${STATEMENTS}/${sent[0].id}`))).toBe('409 statement.frozen');
});

it('keeps stated hours, expenses and rates until the statement is voided', async () => {
  await setBilling(lead, project);
  const [sheet] = await work(lead, member, project, { '2026-02-02': 8 });
  const payment = await spend(accountant, member, project, 500_000, { date: '2026-02-03' });
  const statement = await bill(lead, project, '2026-02-28');
  expect(await refusal(deciding(lead, sheet, SEND_BACK))).toBe('409 timesheet.stated');
  expect((await logging(member, project, '2026-02-03', 1).expect(409)).body.message).toContain(
    'statement 1',
  );
  expect(await refusal(accountant.put(`${PAYMENTS}/${payment.id}`, TAKE_BACK))).toBe(
    '409 payment.billedOn',
  );
  expect(await refusal(billing(lead, project, { rate: 5, effective_from: '2026-02-01' }))).toBe(
    '409 billing.stated',
  );
  expect(
    await refusal(billing(lead, project, { currency: 'USD', effective_from: '2026-03-01' })),
  ).toBe('409 billing.otherCurrency');
  expect(await refusal(deleteTerms('2020-01-06'))).toBe('409 billing.stated');
  expect(await refusal(drafting(lead, project, '2026-02-28'))).toBe('409 statement.nothingToBill');

  await marking(lead, statement, 'PAID').expect(403);
  await mark(accountant, statement, 'PAID');
  expect(await refusal(marking(lead, statement, 'VOID'))).toBe('409 statement.voidPaid');
  await mark(accountant, statement, 'SENT');
  expect(await mark(lead, statement, 'VOID', { reason: 'Wrong rate' })).toMatchObject({
    number: 1,
    total: 8_500_000,
  });
  await setBilling(lead, project, { rate: 900_000 });
  expect(await bill(lead, project, '2026-02-28')).toMatchObject({ number: 2, total: 7_700_000 });
  expect(await marginOf(lead, project)).toMatchObject({ revenue: 7_700_000, unpaid: 7_700_000 });
});

it('reopens the rest of a week that a statement ends in, and bills late hours on the next', async () => {
  await setBilling(lead, project);
  const [sheet] = await work(lead, member, project, { '2026-02-23': 8, '2026-02-26': 4 });
  await log(colleague, project, '2026-01-20', 1);
  await bill(lead, project, '2026-02-24');
  expect(await refusal(logging(colleague, project, '2026-02-10', 1))).toBe(
    '409 timesheet.periodStated',
  );
  expect((await ownWeek(colleague, '2026-02-09')).projects).toMatchObject([
    { closed_until: '2026-02-24' },
  ]);
  await decide(lead, sheet, SEND_BACK);
  expect((await marginOf(lead, project)).hours).toBe(8);
  expect(await refusal(logging(member, project, '2026-02-24', 1))).toBe('409 timesheet.stated');
  await work(lead, member, project, { '2026-02-27': 1 });
  await work(lead, colleague, project, { '2026-01-20': 1 });
  expect(linesOf(await draft(lead, project, '2026-02-28'))).toEqual([
    ['Đức', 2, 2_000_000],
    ['Minh', 5, 5_000_000],
  ]);
});

it('prices a draft anew with the terms, but sends no hours that it did not show', async () => {
  await setBilling(lead, project);
  await work(lead, member, project, { '2026-02-02': 8 });
  const first = await draft(lead, project, '2026-02-28', { bill_to: 'Acme' });
  const change = { currency: 'VND', method: 'HOURLY', rate: 900_000, effective_from: '2020-01-06' };
  expect(await dataOf(lead.post(`${billingPath(project)}/preview`, change))).toEqual({
    before: 8_000_000,
    after: 7_200_000,
    unpriced_hours: 0,
  });
  await setBilling(lead, project, change);
  await marking(lead, first, 'SENT', { expected: { total: first.total } }).expect(409);

  await work(lead, colleague, project, { '2026-02-02': 1 });
  await log(colleague, project, '2026-02-09', 3);
  expect((await read(lead, STATEMENTS, first)).left_out).toEqual({
    approved_hours: 1,
    unapproved_hours: 3,
    has_more: true,
    is_outdated: false,
  });
  expect((await mark(lead, first, 'SENT', { end_date: '2026-02-28' })).total).toBe(7_200_000);
  expect(await draft(lead, project, '2026-02-28')).toMatchObject({
    total: 900_000,
    bill_to: 'Acme',
  });
});

it('bills a fixed fee by its instalments, each once', async () => {
  const instalments = [
    { name: 'Start', date: '2026-01-05', amount: 30 },
    { name: 'End', date: '2026-04-01', amount: 70 },
  ];
  const fixed = { method: 'FIXED', rate: 100, instalments };
  expect(await refusal(billing(lead, project, { ...fixed, rate: 99 }))).toBe(
    '400 billing.instalmentsDiffer',
  );
  await setBilling(lead, project, fixed);
  await work(lead, member, project, { '2026-02-02': 8 });
  expect(await marginOf(lead, project)).toMatchObject({
    revenue: 30,
    missing: [],
    at_completion: { revenue: 100 },
  });
  expect(await bill(lead, project, '2026-02-28')).toMatchObject({ total: 30, hours: 8 });
  expect(await refusal(drafting(lead, project, '2026-03-31'))).toBe(
    '409 statement.noInstalmentToBill',
  );

  expect(
    await refusal(billing(lead, project, { method: 'FIXED', rate: 100, instalments: [] })),
  ).toBe('409 billing.instalmentBilled');
  await setBilling(lead, project, {
    ...fixed,
    rate: 120,
    instalments: [{ date: '2026-01-01', amount: 20 }, ...instalments],
  });
  expect(linesOf(await bill(lead, project, '2026-04-01'))).toEqual([
    [null, null, 20],
    ['End', null, 70],
  ]);
  expect(await marginOf(lead, project)).toMatchObject({
    revenue: 120,
    at_completion: { revenue: 120 },
  });
});

it('bills the credits that are used, and corrects a week that is replanned afterwards', async () => {
  await setBilling(lead, project, { method: 'CREDITS', rate: 4_000_000 });
  for (const week of ['2026-02-16', '2026-02-23', '2026-03-09'])
    await allocate(lead, project, member, week, 20);
  expect(await bill(lead, project, '2026-03-31')).toMatchObject({
    total: 20_000_000,
    lines: [{ hours: 40, credit_hours: 8 }],
  });
  await allocate(lead, project, member, '2026-02-23', 12);
  await dataOf(lead.put(`/v1/projects/${project.id}/credits`, { used_by: 'APPROVED' }));
  await allocate(lead, project, member, '2026-03-02', 40);
  await work(lead, member, project, { '2026-03-02': 13 });
  expect(linesOf(await bill(lead, project, '2026-03-31'))).toEqual([
    [null, -8, -4_000_000],
    [null, 13, 6_500_000],
  ]);
  expect((await creditsOf(accountant, project)).used).toBe(5.63);
  expect(await marginOf(lead, project)).toMatchObject({ revenue: 22_500_000, unbilled: 0 });
  expect(await refusal(billing(lead, project, { effective_from: '2026-04-01' }))).toBe(
    '400 billing.notMonday',
  );
});

it('exports what it shows, with text as text, and says that it is no tax invoice', async () => {
  await setBilling(lead, project, { currency: 'USD', rate: 3550 });
  await work(lead, member, project, { '2026-02-02': 1.5 });
  await spend(accountant, member, project, 260_000, { title: '=2+3', date: '2026-02-03' });
  const { id } = await bill(lead, project, '2026-02-28', { exchange_rate: 26_000, note: '=1+1' });
  const [{ data }] = await readSheets(
    (await client.get(`${STATEMENTS}/${id}/export`).responseType('blob').expect(200)).body,
  );
  expect(data.slice(1, 4)).toEqual([
    ['February 2026', 'Minh', 1.5, 35.5, 53.25, 1_384_500],
    ['03/02/2026', 'Expense: =2+3', null, null, 10, 260_000],
    ['Total', null, null, null, 63.25, 1_644_500],
  ]);
  expect(data.slice(-3).map(([text]) => text)).toEqual([
    '1 USD = 26,000đ',
    '=1+1',
    'This statement is not a tax invoice.',
  ]);
});

it('leaves the week in which it is sent open to those who have logged nothing yet', async () => {
  await setBilling(lead, project);
  await work(lead, member, project, { '2026-02-23': 8 });
  await bill(lead, project, '2026-03-03');
  await log(member, project, '2026-03-02', 8);
});

it('sends no credits that have changed since the draft, and no refund of what was never billed', async () => {
  await setBilling(lead, project, { method: 'CREDITS', rate: 8 });
  await allocate(lead, project, member, '2026-02-23', 40);
  const statement = await draft(lead, project, '2026-02-28');
  await allocate(lead, project, member, '2026-02-23', 24);
  expect(await refusal(drafting(lead, project, '2026-02-28'))).toBe(
    '409 statement.noCreditsToBill',
  );
  expect(await refusal(marking(lead, statement, 'SENT'))).toBe('409 statement.outdated');
  await edit(lead, STATEMENTS, statement, { end_date: '2026-02-28' });
  expect((await mark(lead, statement, 'SENT')).total).toBe(24);

  const rule = { used_by: 'APPROVED', effective_from: '2026-02-23' };
  expect(await refusal(lead.put(`/v1/projects/${project.id}/credits`, rule))).toBe(
    '409 credits.billed',
  );
  await allocate(lead, project, member, '2026-02-23', 16);
  expect(await refusal(marking(lead, await draft(lead, project, '2026-02-28'), 'SENT'))).toBe(
    '409 statement.negative',
  );
});

it('names credits from before the first terms, until they have a price', async () => {
  await allocate(lead, project, member, '2026-01-19', 40);
  await allocate(lead, project, member, '2026-02-02', 8);
  await setBilling(lead, project, { method: 'CREDITS', rate: 8, effective_from: '2026-02-04' });
  expect((await marginOf(ceo, project)).gaps).toEqual([
    { kind: 'RATE', month: '2026-01', member: null, hours: 40 },
  ]);
  expect(await refusal(drafting(lead, project, '2026-02-28'))).toBe('409 statement.noCreditPrice');
  await setBilling(lead, project, { method: 'CREDITS', rate: 0 });
  expect(linesOf(await draft(lead, project, '2026-02-28'))).toEqual([[null, 8, 8]]);
});

it('never bills an old fee beside new terms without being told to', async () => {
  const fee = (rate, fields = {}) =>
    billing(lead, project, { method: 'FIXED', rate, effective_from: undefined, ...fields });
  await dataOf(fee(100));
  await dataOf(fee(120));
  expect((await marginOf(lead, project)).revenue).toBe(120);
  await dataOf(billing(lead, project, { effective_from: '2026-06-01' }));
  await dataOf(fee(110));
  expect((await marginOf(lead, project)).revenue).toBe(110);

  const halves = ['2026-02-01', '2026-05-01'].map((date) => ({ date, amount: 60 }));
  await dataOf(fee(120, { instalments: halves }));
  expect(await refusal(fee(130))).toBe('400 billing.instalmentsDiffer');
  await dataOf(fee(110, { instalments: [{ date: '2026-05-01', amount: 110 }] }));
  await dataOf(fee(120));
  expect((await marginOf(lead, project)).revenue).toBe(0);
  expect(await refusal(billing(lead, project, { effective_from: '2026-04-01' }))).toBe(
    '409 billing.instalmentLate',
  );
  expect(await refusal(drafting(lead, project, '2099-12-31'))).toBe('400 statement.tooFarAhead');
});

it('is read by the clients that it was sent to, and by no later one', async () => {
  await setBilling(lead, project, { method: 'FIXED' });
  const statement = await bill(lead, project, '2026-02-28');
  expect(await refusal(marking(accountant, statement, 'PAID', { paid_date: '2026-03-01' }))).toBe(
    '400 statement.paidBeforeSent',
  );
  const later = await addPerson(ceo, { permissions: ['Client'] });
  await editProject(lead, project, {
    stakeholder_emails: [client.member.email, later.member.email],
  });
  await later.get(`${STATEMENTS}/${statement.id}`).expect(404);
  await remove(ceo, '/v1/projects', project);
  expect(await dataOf(client.get(STATEMENTS))).toMatchObject([{ number: 1 }]);
});

it('keeps the hours in a credit for billed weeks, and outdates a draft when they change', async () => {
  const resize = (credit_hours) =>
    ceo.put('/v1/settings', { credit_hours, effective_from: '2026-02-01' });
  await setBilling(lead, project, { method: 'CREDITS', rate: 8 });
  await allocate(lead, project, member, '2026-02-23', 40);
  const statement = await draft(lead, project, '2026-02-28');
  await dataOf(resize(4));
  expect(await refusal(marking(lead, statement, 'SENT'))).toBe('409 statement.outdated');
  await edit(lead, STATEMENTS, statement, { end_date: '2026-02-28' });
  expect((await mark(lead, statement, 'SENT')).total).toBe(80);
  expect(await refusal(resize(8))).toBe('409 credits.billed');
  await dataOf(ceo.put('/v1/settings', { credit_hours: 8, effective_from: '2026-03-01' }));
});

it('keeps what uses credits for every week up to the date of a sent statement', async () => {
  await setBilling(lead, project);
  await setBilling(lead, project, { method: 'CREDITS', rate: 8, effective_from: '2026-02-09' });
  await work(lead, member, project, { '2026-02-03': 8, '2026-02-17': 8 });
  await bill(lead, project, '2026-02-28');
  const rule = { used_by: 'APPROVED', effective_from: '2026-02-09' };
  expect(await refusal(lead.put(`/v1/projects/${project.id}/credits`, rule))).toBe(
    '409 credits.billed',
  );
});

it('keeps billed days closed to someone who has since logged later in their week', async () => {
  await setBilling(lead, project);
  await work(lead, member, project, { '2026-02-23': 8 });
  await bill(lead, project, '2026-02-24');
  studio.setClock('2026-03-03T03:00:00Z');
  await log(colleague, project, '2026-02-25', 2);
  expect(await refusal(logging(colleague, project, '2026-02-24', 2))).toBe(
    '409 timesheet.periodStated',
  );
});

it('earns nothing from the plan of weeks in which the project was over', async () => {
  const revenueOn = async (day, status?) => {
    studio.setClock(`${day}T03:00:00Z`);
    if (status) await editProject(lead, project, { status });
    return (await marginOf(lead, project)).revenue;
  };
  await setBilling(lead, project, { method: 'CREDITS', rate: 8 });
  for (let week = 0; week < 6; week++)
    await allocate(lead, project, member, shiftWeek('2026-03-02', week), 10);
  expect(await revenueOn('2026-03-04', 'CLOSE')).toBe(10);
  await revenueOn('2026-03-17', 'IN_PROGRESS');
  expect(await revenueOn('2026-03-18', 'COMPLETED')).toBe(10);
  expect(await revenueOn('2026-03-25', 'IN_PROGRESS')).toBe(20);

  const fixed = await addShop();
  const instalments = ['2026-03-25', '2026-03-26'].map((date) => ({ date, amount: 100 }));
  await setBilling(lead, fixed, { method: 'FIXED', rate: 200, instalments });
  for (const each of [project, fixed]) await remove(ceo, '/v1/projects', each);
  studio.setClock('2026-04-08T03:00:00Z');
  expect((await dataOf(ceo.get('/v1/margins'))).revenue).toBe(120);
});
