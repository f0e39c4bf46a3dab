import { dataOf } from '../support/caller';
import { addPerson } from '../support/factories';
import {
  addKpi,
  addLedTeam,
  KPI_LOGS,
  KPI_REVIEWS,
  kpiFields,
  KPIS,
  logValue,
} from '../support/performance';
import { setAllClocks, tick } from '../support/schedules';
import { useStudio } from '../support/studio';
import { edit, idsOf, NOTIFICATIONS, read, refusalOf, remove } from '../support/work';

const studio = useStudio({ RATE_LIMIT_PER_MINUTE: '0' });
let admin, lead, an, binh, workers;

const at = (day, time = '09:00') => setAllClocks(`${day}T${time}+07:00`);
const reportOf = (by, kpi, query) => dataOf(by.get(`${KPIS}/${kpi.id}/report`, query));
const reviewsOf = async (kpi, member = an) =>
  (await dataOf(admin.get(KPI_REVIEWS, { kpi_id: kpi.id, member_id: member.id })))
    .map(({ date, value, kpi_target, complete_percent }) => [
      date,
      value,
      kpi_target,
      complete_percent,
    ])
    .reverse();

beforeAll(async () => {
  admin = studio.admin;
  [lead, an, binh] = await Promise.all(
    ['Lead', 'An', 'Binh'].map((name) => addPerson(admin, { name })),
  );
  await studio.sql("UPDATE sessions SET expires_at = '2200-01-01'");
  workers = [await studio.addWorker(), await studio.addWorker()];
});
beforeEach(() => at('2027-01-06'));

it('adds up the logs of each assignee and period, and shows no data without any', async () => {
  const kpi = await addKpi(lead, [an, binh]);
  expect(kpi).toMatchObject({ frequency: 'WEEKLY', is_running: true, value: 20 });
  await logValue(an, kpi, 100, { date: '2027-01-03' });
  const first = await logValue(an, kpi, 6, { date: '2027-01-04' });
  expect(await logValue(an, kpi, 9)).toMatchObject({
    date: '2027-01-06',
    kpi_target: 20,
    complete_percent: 75,
  });
  expect((await read(lead, KPIS, kpi)).progress).toMatchObject([
    { member: { name: 'An' }, value: 15, complete_percent: 75 },
    { member: { name: 'Binh' }, value: null, complete_percent: null },
  ]);

  expect(await edit(an, KPI_LOGS, first, { value: 1.5 })).toMatchObject({ complete_percent: 52.5 });
  await lead.put(`${KPI_LOGS}/${first.id}`, { value: 7, expected: { value: 6 } }).expect(409);
  await remove(an, KPI_LOGS, first);
  expect(
    await reportOf(an, kpi, { start_date: '2026-12-27', end_date: '2027-01-05' }),
  ).toMatchObject([
    { start_date: '2026-12-21', value: null, complete_percent: null, days: [] },
    { start_date: '2026-12-28', value: 100, complete_percent: 500 },
    { end_date: '2027-01-10', value: 9, days: [{ date: '2027-01-06', value: 9 }] },
  ]);
});

it('keeps the target of an earlier period when it changes', async () => {
  const kpi = await addKpi(lead, [an]);
  await logValue(an, kpi, 10, { date: '2026-12-30' });
  await logValue(an, kpi, 10, { date: '2027-01-04' });
  await edit(lead, KPIS, kpi, { value: 40 });
  expect(await dataOf(an.get(KPI_LOGS, { kpi_id: kpi.id }))).toMatchObject([
    { kpi_target: 40, complete_percent: 25 },
    { kpi_target: 20, complete_percent: 50 },
  ]);
});

it.each([
  [{ value: 'twenty' }, 'Target must be a number above 0'],
  [{ value: 0 }, 'Target must be a number above 0'],
  [{ value: undefined }, 'Target is required'],
  [{ unit: ' ' }, 'Unit is required'],
  [{ name: '' }, 'Name is required'],
  [{ assignee_ids: [crypto.randomUUID()] }, 'There is no such active member of staff'],
])('says what is wrong with KPI %#', async (fields, message) => {
  expect(await refusalOf(lead.post(KPIS, kpiFields([], fields)))).toBe(message);
});

it('refuses values that do not belong, a long report, and a new frequency once it has logs', async () => {
  const kpi = await addKpi(lead, [an, binh], { value: '12.5' });
  const log = (by, fields = {}) => by.post(KPI_LOGS, { kpi_id: kpi.id, value: 1, ...fields });
  expect(await refusalOf(log(an, { date: '2027-01-07' }))).toMatch(/has not come/);
  expect(await refusalOf(log(lead))).toMatch(/only for the assignees/);
  await log(an, { member_id: binh.id }).expect(403);
  expect(await refusalOf(an.get(`${KPIS}/${kpi.id}/report`, { start_date: '2020-01-01' }))).toMatch(
    /366 days/,
  );

  await edit(lead, KPIS, kpi, { frequency: 'MONTHLY' });
  await log(an).expect(200);
  await lead.put(`${KPIS}/${kpi.id}`, { frequency: 'WEEKLY' }).expect(409);
  await edit(lead, KPIS, kpi, { is_running: false, frequency: 'MONTHLY' });
  expect(await refusalOf(log(an), 409)).toMatch(/stopped/);
});

it('reviews every period once, with two workers and after downtime', async () => {
  const weekly = await addKpi(lead, [an, binh]);
  const monthly = await addKpi(lead, [an], { frequency: 'MONTHLY' });
  await logValue(an, weekly, 15);
  await logValue(an, monthly, 5);
  at('2027-01-10', '23:59');
  await tick(...workers);
  expect(await reviewsOf(weekly)).toEqual([]);

  at('2027-01-11', '00:00');
  await tick(...workers);
  expect(await reviewsOf(weekly)).toEqual([['2027-01-10', 15, 20, 75]]);
  await edit(lead, KPIS, weekly, { value: 30 });

  at('2027-02-02');
  await tick(...workers);
  await tick(...workers);
  expect(await reviewsOf(weekly)).toEqual([
    ['2027-01-10', 15, 20, 75],
    ['2027-01-17', null, 30, null],
    ['2027-01-24', null, 30, null],
    ['2027-01-31', null, 30, null],
  ]);
  expect(await reviewsOf(weekly, binh)).toHaveLength(4);
  expect(await reviewsOf(monthly)).toEqual([['2027-01-31', 5, 20, 25]]);
});

it('expects no figures of a deactivated assignee, and keeps those they logged', async () => {
  const leaver = await addPerson(admin, { name: 'Leaver' });
  const kpi = await addKpi(lead, [an, leaver]);
  await logValue(leaver, kpi, 6);
  await remove(admin, '/v1/members', leaver);
  expect(await read(lead, KPIS, kpi)).toMatchObject({
    assignees: [{ name: 'An' }, { name: 'Leaver' }],
    progress: [{ member: { name: 'An' } }],
    former_assignees: [{ name: 'Leaver' }],
  });
});

it('counts a late log in the report but not in the review, even before a worker has run', async () => {
  const kpi = await addKpi(lead, [an]);
  await logValue(an, kpi, 6);
  at('2027-01-12');
  await logValue(an, kpi, 9, { date: '2027-01-08' });
  await tick(...workers);
  expect(await reviewsOf(kpi)).toEqual([['2027-01-10', 6, 20, 30]]);
  expect(await reportOf(an, kpi, { end_date: '2027-01-08' })).toMatchObject([
    { value: 15, complete_percent: 75, is_reviewed: true, reviewed_value: 6 },
  ]);
});

it('keeps a review, and so the frequency, after its logs are deleted', async () => {
  const kpi = await addKpi(lead, [an]);
  const log = await logValue(an, kpi, 6);
  at('2027-01-12');
  await remove(an, KPI_LOGS, log);
  await lead.put(`${KPIS}/${kpi.id}`, { frequency: 'MONTHLY' }).expect(409);
  expect(await reviewsOf(kpi)).toEqual([['2027-01-10', 6, 20, 30]]);
});

it('reviews a stopped KPI only where something was logged', async () => {
  const kpi = await addKpi(lead, [an, binh]);
  await logValue(an, kpi, 6);
  await edit(lead, KPIS, kpi, { is_running: false });
  at('2027-01-26');
  await edit(lead, KPIS, kpi, { is_running: true });
  await tick(...workers);
  expect(await reviewsOf(kpi)).toEqual([['2027-01-10', 6, 20, 30]]);
  expect(await reviewsOf(kpi, binh)).toEqual([]);
});

it("shows assignees their own figures, and a team leader their people's while they lead", async () => {
  const leader = await addPerson(admin);
  const team = await addLedTeam(admin, leader, [an]);
  const shared = await addKpi(lead, [an, binh]);
  const ans = await logValue(an, shared, 1);
  await logValue(binh, shared, 2);
  for (const viewer of [an, leader]) {
    expect(idsOf(await dataOf(viewer.get(KPI_LOGS, { kpi_id: shared.id })))).toEqual([ans.id]);
    expect(await read(viewer, KPIS, shared)).toMatchObject({
      can_manage: false,
      progress: [{ value: 1 }],
    });
    await viewer.get(`${KPIS}/${shared.id}/report`, { member_id: binh.id }).expect(404);
  }

  const [theirPeoples, theirOwn] = [await addKpi(lead, [an]), await addKpi(lead, [leader])];
  await edit(leader, KPIS, theirPeoples, { value: 5 });
  await leader.put(`${KPIS}/${theirOwn.id}`, { value: 5 }).expect(403);
  await edit(admin, '/v1/teams', team, { leader_id: null });
  expect(idsOf(await dataOf(leader.get(KPIS)))).toEqual([theirOwn.id]);
});

it('notifies of assignment and progress, and hands over on offboarding', async () => {
  const [owner, leaver] = [
    await addPerson(admin, { name: 'Owner' }),
    await addPerson(admin, { name: 'Leaver' }),
  ];
  const inboxOf = async (person) => {
    await studio.settled();
    return (await dataOf(person.get(NOTIFICATIONS))).map(({ content }) => content);
  };
  const kpi = await addKpi(owner, [leaver]);
  const own = await addKpi(leaver, []);
  await logValue(leaver, kpi, 3);
  expect(await inboxOf(leaver)).toEqual(['Owner assigned you to Reviews']);
  expect(await inboxOf(owner)).toEqual(['Leaver logged progress on Reviews']);

  await dataOf(admin.post(`/v1/members/${leaver.id}/offboard`, { successor_id: binh.id }));
  expect((await read(binh, KPIS, own)).owner.id).toBe(binh.id);
  expect(await read(owner, KPIS, kpi)).toMatchObject({
    progress: [{ member: { id: binh.id }, value: null }],
    former_assignees: [{ id: leaver.id }],
  });
  await remove(owner, KPIS, kpi);
  expect(await inboxOf(owner)).toEqual([]);
});

it('goes on without a leaver who has no successor, and can be handed over later', async () => {
  const leaver = await addPerson(admin);
  const offboard = (fields) => dataOf(admin.post(`/v1/members/${leaver.id}/offboard`, fields));
  const kpi = await addKpi(leaver, [leaver, an]);
  await logValue(leaver, kpi, 3);
  await offboard({});
  await logValue(an, kpi, 5);
  expect(await read(admin, KPIS, kpi)).toMatchObject({
    owner: { id: leaver.id },
    progress: [{ member: { id: an.id }, value: 5 }],
    former_assignees: [{ id: leaver.id }],
  });

  await offboard({ successor_id: binh.id });
  expect(await read(binh, KPIS, kpi)).toMatchObject({ can_manage: true, assignee_ids: [an.id] });
});
