import { dataOf } from '../support/caller';
import { addProject } from '../support/factories';
import { useOffice } from '../support/office';
import { allocate } from '../support/planning';
import {
  dayOff,
  editSettings,
  fullDays,
  grant,
  HOLIDAYS,
  leaveBalanceOf,
  lockMonth,
  MEMBERS,
  overtime,
  requestsOf,
  SETTINGS,
  TIME,
  wfh,
} from '../support/requests';
import { edit, refusalOf } from '../support/work';

const { studio, people } = useOffice();
let ceo, hr, member, colleague;
beforeAll(() => ({ ceo, hr, member, colleague } = people));

const on = (day: string) => studio.setClock(`${day}T08:00+07:00`);
const parkingIn = async (month: string) =>
  (await dataOf(hr.get(`${TIME}/parking`, { start_date: `${month}-01` }))).map(
    ({ name, amount }) => [name, amount],
  );
const changeDates = async () =>
  (await dataOf(hr.get(`${SETTINGS}/history`)))
    .slice(1)
    .map(({ effective_from }) => effective_from);

it('leaves November as it was, when December brings an enrolment, a fee and a work week', async () => {
  await edit(hr, MEMBERS, member, { has_parking: true });
  on('2026-12-15');
  await edit(hr, MEMBERS, colleague, { has_parking: true });
  await editSettings(hr, { parking_fee: 6000, work_days: [1, 2, 3, 4, 5, 6] });
  expect(await parkingIn('2026-11')).toEqual([['Minh', 21 * 5000]]);
  expect(await parkingIn('2026-12')).toEqual([
    ['Đức', 27 * 6000],
    ['Minh', 27 * 6000],
  ]);
  expect(await dataOf(hr.get(SETTINGS, { date: '2026-11-30' }))).toMatchObject({
    parking_fee: 5000,
  });
});

it('charges each day its own fee, and takes a planned change back', async () => {
  await edit(hr, MEMBERS, member, { has_parking: true });
  await editSettings(hr, { parking_fee: 6000, effective_from: '2026-03-16' });
  expect(await parkingIn('2026-03')).toEqual([['Minh', 10 * 5000 + 12 * 6000]]);
  expect(await dataOf(hr.get(SETTINGS))).toMatchObject({ parking_fee: 5000 });
  await editSettings(hr, { parking_fee: 5000, effective_from: '2026-03-16' });
  expect(await changeDates()).toEqual([]);
});

it('moves a planned change that is brought forward, so that it cannot undo a later one', async () => {
  await editSettings(hr, { parking_fee: 6000, effective_from: '2027-01-01' });
  await editSettings(hr, { parking_fee: 6000, effective_from: '2026-03-01' });
  await editSettings(hr, { parking_fee: 7000, effective_from: '2026-06-01' });
  expect(await changeDates()).toEqual(['2026-03-01', '2026-06-01']);
});

it('dates nothing back when a form sends a value that has not changed', async () => {
  await editSettings(hr, { parking_fee: 6000, effective_from: '2026-03-02' });
  await editSettings(hr, { parking_fee: 6000, wfh_per_week: 2.5 });
  expect(await changeDates()).toEqual(['2026-03-02']);
});

it('applies a yearly quota to its whole year, and to no earlier one', async () => {
  await editSettings(hr, { day_off_per_year: 14, effective_from: '2027-06-15' });
  const entitledIn = async (year) => (await leaveBalanceOf(hr, member, year)).entitled;
  expect([await entitledIn(2026), await entitledIn(2027)]).toEqual([12, 14]);
});

it('previews a shorter week, stores nothing, and then does what it said', async () => {
  await edit(hr, MEMBERS, member, { has_parking: true });
  await grant(hr, member, [
    dayOff('2026-02-27'),
    dayOff('2026-03-06'),
    wfh('2026-03-13'),
    overtime('2026-03-20'),
  ]);
  const change = { work_days: [1, 2, 3, 4] };
  const before = await studio.fingerprint();
  const { cancelled, moves } = await dataOf(hr.post(`${SETTINGS}/preview`, change));
  expect(await studio.fingerprint()).toEqual(before);
  expect(cancelled).toMatchObject([
    { date: '2026-03-06', member: { name: 'Minh' } },
    { date: '2026-03-13' },
  ]);
  const inMarch = moves.filter(({ period }) => period === '2026-03');
  expect(inMarch.map(({ figure, before, after }) => [figure, before, after])).toEqual([
    ['Work hours', 6 * 176, 6 * 144],
    ['Parking', 100_000, 90_000],
    ['Leave that the company pays', 1, 0],
    ['Overtime x1.5', 2, 0],
    ['Overtime x2', 0, 2],
  ]);
  expect(moves.filter(({ period }) => period === '2026-02')).toEqual([]);

  await editSettings(hr, change);
  expect((await requestsOf(member)).map(({ date }) => date)).toEqual(['2026-02-27', '2026-03-20']);
  expect(await parkingIn('2026-03')).toEqual([['Minh', 90_000]]);
});

it('refuses a date in a locked month, or before one, and starts after it by default', async () => {
  await lockMonth(hr, '2026-03');
  const from = (effective_from) => hr.put(SETTINGS, { parking_fee: 6000, effective_from });
  expect(await refusalOf(from('2026-03-16'), 409)).toBe('March 2026 is locked for payroll');
  expect(await refusalOf(from('2026-02-01'), 409)).toBe(
    'That would change “Parking fee” in March 2026, which is locked for payroll',
  );
  const enrol = { has_parking: true, effective_from: '2026-02-01' };
  expect(await refusalOf(hr.put(`${MEMBERS}/${member.id}`, enrol), 409)).toMatch(
    /parking in March/,
  );
  await editSettings(hr, { parking_fee: 6000 });
  expect(await changeDates()).toEqual(['2026-04-01']);
});

it('counts credits by the hours that a credit had in each week', async () => {
  const project = await addProject(ceo, { start_date: '2026-01-05', member_ids: [member.id] });
  for (const week of ['2026-02-23', '2026-03-02']) await allocate(ceo, project, member, week, 16);
  await hr.put(SETTINGS, { credit_hours: 4 }).expect(403);
  await editSettings(ceo, { credit_hours: 4 });
  expect(await dataOf(ceo.get(`/v1/projects/${project.id}/credits`))).toMatchObject({
    used: 2 + 4,
  });
});

it("lets nobody erase their own past leave, or raise their own overtime's rate", async () => {
  await grant(ceo, hr, [dayOff('2026-02-27'), overtime('2026-03-14'), dayOff('2026-03-16')]);
  const holidayOn = (by, date) => by.post(HOLIDAYS, { date, name: 'Holiday' });
  const shortWeek = { work_days: [1, 2, 3, 4], effective_from: '2026-02-01' };
  for (const change of [holidayOn(hr, '2026-02-27'), hr.put(SETTINGS, shortWeek)])
    expect(await refusalOf(change, 409)).toMatch(/^That would cancel your own request of 27/);
  expect(await refusalOf(holidayOn(hr, '2026-03-14'), 409)).toMatch(/raise the rate of your own/);
  await holidayOn(hr, '2026-03-16').expect(200);
  await holidayOn(ceo, '2026-02-27').expect(200);
});

it('adds several holidays at once or none, after a preview', async () => {
  await grant(hr, member, fullDays('2026-04-30'));
  const items = ['2026-04-30', '2026-05-01'].map((date) => ({ date, name: 'Holiday' }));
  expect(await dataOf(hr.post(`${HOLIDAYS}/preview`, { items }))).toMatchObject({
    total_cancelled: 1,
  });
  await hr.post(`${HOLIDAYS}/bulk-create`, { items: [...items, items[0]] }).expect(409);
  expect(await dataOf(hr.get(HOLIDAYS))).toEqual([]);
  await hr.post(`${HOLIDAYS}/bulk-create`, { items }).expect(200);
  expect(await requestsOf(member)).toEqual([]);
});

it.each([
  [{ carry_over_until: '02-29' }, 'must be MM-DD'],
  [
    { sick_leave: { draws_on: 'YEARLY_LIMIT', paid_by: 'INSURANCE', limit: null } },
    'Sick leave: Its limit is required',
  ],
  [
    { paid_leave: { draws_on: 'ANNUAL_LEAVE', paid_by: 'INSURANCE', limit: null } },
    'The company pays annual leave',
  ],
])('refuses %j', async (fields, message) => {
  expect(await refusalOf(hr.put(SETTINGS, fields))).toContain(message);
});
