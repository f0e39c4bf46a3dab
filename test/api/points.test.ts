import { mondayOf } from '../../server/contract/dates';
import { sumOf } from '../../server/contract/numbers';
import { dataOf } from '../support/caller';
import {
  addGoal,
  addPerson,
  addProject,
  addSubtask,
  editProject,
  editTask,
  TASKS,
} from '../support/factories';
import { sheetAt } from '../support/office';
import { addKpi, KPIS, logValue } from '../support/performance';
import { allocate } from '../support/planning';
import { TEAMS } from '../support/requests';
import { setAllClocks, tick } from '../support/schedules';
import { useStudio } from '../support/studio';
import { addBug, edit } from '../support/work';

const studio = useStudio();
const BONUSES = '/v1/member-bonuses';
const POINTS = '/v1/member-points';
let admin, an, bao, chi, lead, project, workers;

const at = (day: string) => setAllClocks(`${day}T10:00+07:00`);
const task = (who, estimate_hour, deadline, fields = {}) =>
  dataOf(
    admin.post(TASKS, {
      project_id: project.id,
      name: 'Task',
      week_time_id: mondayOf(deadline),
      member_ids: [who].flat().map(({ id }) => id),
      estimate_hour,
      deadline,
      ...fields,
    }),
  );
const setStatus = (record, status) => editTask(admin, record, { status });
const reportOf = (who, query) =>
  dataOf(who.get('/v1/member-project-performances/all-projects', query));
const historyOf = (who) => dataOf(who.get(POINTS));
async function postOn(day) {
  at(day);
  await tick(...workers);
}

// The tests follow one spring, in order.
beforeAll(async () => {
  admin = studio.admin;
  an = await addPerson(admin, { name: 'An', roleCode: 'BACKEND_ENGINEER' });
  bao = await addPerson(admin, { name: 'Bao' });
  chi = await addPerson(admin, { name: 'Chi' });
  lead = await addPerson(admin, { name: 'Lead', level: 'Lead' });
  project = await addProject(lead, { management_type: 'TASK', member_ids: [an.id, bao.id] });
  await studio.sql("UPDATE sessions SET expires_at = '2200-01-01'");
  workers = [await studio.addWorker(), await studio.addWorker()];
});

it('gives 48.00 for 30 of 36 due hours on time and 4 late, in a third good week', async () => {
  for (const day of ['2027-03-02', '2027-03-09']) {
    at(day);
    await task(an, 8, day, { status: 'COMPLETED' });
  }
  at('2027-03-15');
  const parent = await task([an, bao], undefined, '2027-03-17');
  await addSubtask(admin, parent, { estimate_hour: 40, status: 'COMPLETED' });
  await setStatus(parent, 'COMPLETED');
  await addBug(admin, project, {
    member_id: an.id,
    estimate_hour: 10,
    deadline: '2027-03-16',
    status: 'RESOLVED',
  });
  const [moved, open] = [await task(an, 4, '2027-03-16'), await task(an, 2, '2027-03-19')];
  await setStatus(open, 'COMPLETED');
  await setStatus(open, 'TO_DO');

  at('2027-03-18');
  await editTask(admin, moved, { deadline: '2027-03-30' });
  await setStatus(moved, 'COMPLETED');
  await postOn('2027-03-22');

  const history = await historyOf(an);
  expect(history.map(({ points }) => points)).toEqual([48, 10.4, 8]);
  expect(history[0]).toMatchObject({
    base: 32,
    multiplier: 1.5,
    month_points: 66.4,
    working: { due_hours: 36, on_time_hours: 30, streak: 3, has_other_work: false },
  });
  expect(history[0].working.items).toContainEqual(
    expect.objectContaining({ id: open.id, completed_on: null }),
  );
});

it('shows the same figures in every report, with their records, and none for an empty week', async () => {
  at('2027-03-22');
  const week = { member_id: an.id, week_time_id: '2027-03-15' };
  await allocate(admin, project, an, week.week_time_id, 32);
  const figures = {
    allocated_hours: 32,
    planned_hours: 36,
    completed_hours: 34,
    due_hours: 36,
    on_time_percent: 83.33,
    resolved_bugs: 1,
  };
  for (const path of [
    'members/summary/dev',
    'member-project-performances/all-projects',
    `member-role-relations/dashboard/${an.id}`,
  ])
    expect(await dataOf(an.get(`/v1/${path}`, week))).toMatchObject({ ...figures, points: 48 });
  for (const path of [
    'member-project-performances',
    'member-weekly-performances',
    `member-weekly-resources/dashboard/${an.id}`,
    `week-goal-tasks/dashboard/${an.id}`,
  ])
    expect(await dataOf(lead.get(`/v1/${path}`, week))).toMatchObject([figures]);

  for (const [figure, hours] of Object.entries({ planned: 36, completed: 34, due: 36, bugs: 10 }))
    expect(
      sumOf(
        (await dataOf(an.get('/v1/reports/records', { ...week, figure }))).map(
          ({ hours }) => hours,
        ),
      ),
    ).toBe(hours);
  expect(await dataOf(an.get('/v1/members/summary/dev'))).toMatchObject({
    on_time_percent: null,
    points: null,
    projects: [],
  });
  await bao.get('/v1/member-weekly-performances', week).expect(404);
});

it('earns nothing more for posting again or completing again, and caps a week at capacity', async () => {
  at('2027-03-23');
  const [done] = await dataOf(
    admin.get(TASKS, { project_id: project.id, week_time_id: '2027-03-01' }),
  );
  await setStatus(done, 'TO_DO');
  await setStatus(done, 'COMPLETED');
  await task(bao, 60, '2027-03-24', { status: 'COMPLETED' });
  await postOn('2027-03-29');
  await postOn('2027-03-30');

  expect(await historyOf(an)).toHaveLength(3);
  expect((await historyOf(bao))[0]).toMatchObject({
    base: 40,
    points: 52,
    working: { earned: 60 },
  });
  await expect(studio.sql('UPDATE point_entries SET points = 0')).rejects.toThrow('append-only');
});

it('ranks by period, with ties sharing a rank, and hides private work from a team leader', async () => {
  at('2027-03-30');
  await dataOf(admin.post(POINTS, { member_id: chi.id, points: 72, reason: 'Mentoring' }));
  const board = async (name, query) =>
    (await dataOf(chi.get(`/v1/leaderboard/${name}`, query))).map(({ rank, name, points }) => [
      rank,
      name,
      points,
    ]);
  expect(await board('players', { period: 'QUARTER' })).toEqual([
    [1, 'Bao', 72],
    [1, 'Chi', 72],
    [3, 'An', 66.4],
  ]);
  expect(await board('engineers', { period: 'WEEK', date: '2027-03-17' })).toEqual([[1, 'An', 48]]);

  expect(await dataOf(chi.get('/v1/leaderboard/players', { offset: 2 }))).toMatchObject([
    { name: 'An', top_points: 72 },
  ]);

  const secret = await addProject(admin, { visibility: 'PRIVATE' });
  await addGoal(admin, secret, { week_time_id: '2027-03-08', status: 'COMPLETED' });
  const goals = await addProject(admin, { name: 'Goals' });
  for (const status of ['COMPLETED', 'TO_DO'])
    await addGoal(admin, goals, { week_time_id: '2027-03-08', status });
  expect(await dataOf(chi.get('/v1/leaderboard/projects'))).toMatchObject([
    { rank: 1, name: 'Goals', percent: 50 },
  ]);

  await dataOf(admin.post(TEAMS, { name: 'Led', leader_id: chi.id, member_ids: [an.id] }));
  await editProject(admin, project, { visibility: 'PRIVATE' });
  expect((await dataOf(chi.get(POINTS, { member_id: an.id })))[0]).toMatchObject({
    points: 48,
    working: { items: [], earned: 0, due_hours: 0, on_time_hours: 0, has_other_work: true },
  });
  const week = { member_id: an.id, week_time_id: '2027-03-15' };
  expect(await dataOf(chi.get('/v1/members/summary/dev', week))).toMatchObject({
    allocated_hours: 32,
    completed_hours: 0,
    on_time_percent: null,
    projects: [{ project: null, planned_hours: 0 }],
  });
  expect(await dataOf(chi.get('/v1/reports/records', { ...week, figure: 'due' }))).toEqual([]);
});

it('keeps bonus shares equal to the pool through adjustments, and shows each member theirs once approved', async () => {
  await postOn('2027-04-05');
  const pool = 10_000_001;
  const propose = () => dataOf(admin.post(BONUSES, { month: '2027-03', pool }));
  const { id, version } = await propose();
  const act = (action, body) => admin.post(`${BONUSES}/${id}/${action}`, body);

  await act('adjust', { member_id: an.id, amount: 1 }).expect(400);
  await act('adjust', { member_id: an.id, amount: pool + 1, reason: 'Too much' }).expect(400);
  const { shares } = await dataOf(
    act('adjust', { member_id: an.id, amount: 4_000_001, reason: 'On call' }),
  );
  expect(shares.map(({ amount }) => amount)).toEqual([3_000_000, 3_000_000, 4_000_001]);
  await act('approve', { expected: { version } }).expect(409);
  const unaware = { member_id: an.id, amount: 5, reason: 'Unaware', expected: { reason: null } };
  expect((await act('adjust', unaware).expect(409)).body.data.amount).toBe(4_000_001);
  await admin.post(BONUSES, { month: '2027-03', pool: 5e6, expected: { pool: null } }).expect(409);

  await dataOf(
    admin.post(POINTS, {
      member_id: chi.id,
      points: -72,
      reason: 'By mistake',
      week_time_id: '2027-03-29',
    }),
  );
  expect((await act('approve', {}).expect(409)).body.message).toMatch(/points have changed/);
  await propose();
  expect(await dataOf(bao.get(`${BONUSES}/me`))).toEqual([]);
  await act('approve', {}).expect(200);
  await act('adjust', { member_id: an.id }).expect(409);

  expect(await dataOf(bao.get(`${BONUSES}/me`))).toMatchObject([
    { month: '2027-03', amount: 6_000_000 },
  ]);
  expect((await sheetAt(admin, `${BONUSES}/${id}/export`)).totals.Bonus).toBe(pool);
});

it('counts thirds in full, and keeps a miss in its week when the task is carried over or shelved', async () => {
  at('2027-04-05');
  const week = { week_time_id: '2027-04-05' };
  const three = [lead, an, bao];
  for (let count = 0; count < 3; count++)
    await task(three, 10, '2027-04-06', { status: 'COMPLETED' });
  const [carried, shelved] = [await task(lead, 4, '2027-04-07'), await task(lead, 2, '2027-04-07')];
  expect(await dataOf(lead.get('/v1/projects/task-progress', week))).toMatchObject([
    { estimate_hour: 16 },
  ]);

  at('2027-04-09');
  await setStatus(shelved, 'BACKLOG');
  await dataOf(lead.post('/v1/closed-weeks', { ...week, project_id: project.id }));
  await postOn('2027-04-12');

  expect(await historyOf(lead)).toMatchObject([
    { points: 10, working: { due_hours: 16, on_time_hours: 10 } },
  ]);
  expect((await reportOf(lead, { end_date: '2027-04-12', view_week_no: 2 })).weeks).toMatchObject([
    { planned_hours: 14, completed_hours: 10, due_hours: 16 },
    { planned_hours: 4, completed_hours: 0, on_time_percent: null },
  ]);
  const planned = await dataOf(lead.get('/v1/reports/records', { ...week, figure: 'planned' }));
  expect(planned.filter(({ is_carried_over }) => is_carried_over)).toMatchObject([
    { id: carried.id, ...week },
  ]);
});

it('keeps a miss when late work is reopened with a new deadline in the same edit', async () => {
  at('2027-04-19');
  const [late, punctual] = [await task(bao, 4, '2027-04-19'), await task(bao, 2, '2027-04-20')];
  at('2027-04-20');
  for (const each of [late, punctual]) await setStatus(each, 'COMPLETED');

  at('2027-04-21');
  for (const each of [late, punctual]) {
    await editTask(admin, each, { status: 'TO_DO', deadline: '2027-04-23' });
    await setStatus(each, 'COMPLETED');
  }
  expect(await reportOf(bao, { week_time_id: '2027-04-19' })).toMatchObject({
    due_hours: 6,
    on_time_hours: 2,
  });
});

it("reports the KPIs of the period asked for, to those who may see the member's figures", async () => {
  at('2027-05-04');
  const kpi = await addKpi(admin, [an]);
  await logValue(an, kpi, 6);
  at('2027-05-11');
  await logValue(an, kpi, 9);

  const kpisOf = async (viewer, start_date, end_date) =>
    (await reportOf(viewer, { member_id: an.id, start_date, end_date })).kpis;
  expect(await kpisOf(an, '2027-04-26', '2027-05-31')).toMatchObject([
    { id: kpi.id, value: 15, kpi_target: 40, complete_percent: 37.5 },
  ]);
  expect(await kpisOf(chi, '2027-05-03', '2027-05-03')).toMatchObject([{ complete_percent: 30 }]);
  expect(await kpisOf(an, '2027-04-05', '2027-04-26')).toEqual([]);
  expect(await kpisOf(lead, '2027-05-03', '2027-05-31')).toEqual([]);
});

it('keeps a KPI in the reports of the periods for which its former assignee had it', async () => {
  at('2027-06-08');
  const kpi = await addKpi(admin, [bao]);
  await logValue(bao, kpi, 5);
  at('2027-06-22');
  await edit(admin, KPIS, kpi, { assignee_ids: [] });

  const june = { member_id: bao.id, start_date: '2027-06-07', end_date: '2027-06-21' };
  expect((await reportOf(admin, june)).kpis).toMatchObject([{ value: 5, kpi_target: 40 }]);
});

it.each([
  [{ week_time_id: '2027-03-16' }, /Monday/],
  [{ start_date: '2020-01-01' }, /at most 53 weeks/],
  [{ start_date: '2027-03-15', end_date: '2027-03-01' }, /must not be before/],
])('says why there is no report for %j', async (query, message) => {
  const { body } = await an.get('/v1/member-weekly-performances', query).expect(400);
  expect(body.message).toMatch(message);
});
