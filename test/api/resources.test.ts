import { weeksFrom } from '../../server/contract/dates';
import { loadLevelOf, LOADS } from '../../server/contract/planning';
import { dataOf } from '../support/caller';
import { addGoal, addPerson, addProject, addTask, editProject } from '../support/factories';
import { useOffice } from '../support/office';
import { allocate, allocation, ALLOCATIONS, dropWeek, extend } from '../support/planning';
import { addHoliday, ask, dayOff, MEMBERS, TIME } from '../support/requests';
import { addBlocker, addBug, edit } from '../support/work';

const { studio, people } = useOffice();
const [LAST, THIS, NEXT] = ['2026-02-23', '2026-03-02', '2026-03-09'];
let ceo, hr, member, colleague, freelancer, project;

beforeEach(async () => {
  ({ ceo, hr, member, colleague, freelancer } = people);
  await studio.sql(
    'DELETE FROM allocations; UPDATE projects SET deleted_at = now(), deletion_id = id',
  );
  project = await addProject(ceo, {
    name: 'Shop',
    start_date: '2026-01-05',
    member_ids: [member.id],
    freelancer_ids: [freelancer.id],
  });
});

const planOf = async (viewer, person) =>
  (await dataOf(viewer.get(`${ALLOCATIONS}/by-teammates`, { member_ids: person.id })))[0];
const creditsNow = () => dataOf(ceo.get(`/v1/projects/${project.id}/credits`));

it('lists a week before the start in the budget, if its hours use credits', async () => {
  await allocate(ceo, project, member, '2025-12-01', 8);
  const weeks = await dataOf(ceo.get(`/v1/projects/${project.id}/time-budget`));
  expect(weeks.slice(0, 2).map((week) => week.week_time_id)).toEqual(['2025-12-01', '2026-01-05']);
});

it('takes holidays and approved leave off capacity, and allows an overload', async () => {
  await addHoliday(hr, '2026-03-10');
  const leave = await ask(member, { ...dayOff('2026-03-11'), time_range: 'MORNING' });
  expect(await allocate(ceo, project, member, NEXT, 32)).toMatchObject({
    capacity: 32,
    load_percent: 100,
  });
  await edit(hr, TIME, leave, { status: 'APPROVED' });
  expect(await dataOf(member.get(ALLOCATIONS))).toMatchObject([
    { hours: 32, capacity: 28, load_percent: 114, week: { label: '09/03 - 15/03' } },
  ]);
  await ask(member, {
    type: 'TIME_OFF',
    date: '2026-03-12',
    time_off: { from: '09:00', to: '10:30' },
  });
  expect((await planOf(ceo, member)).loads.map(({ capacity }) => capacity)).toEqual([
    40, 26.5, 40, 40, 40, 40,
  ]);
});

it('finds who is free, full or overloaded in a week, as the grid shades them', async () => {
  await edit(hr, TIME, await ask(member, dayOff('2026-03-03')), { status: 'APPROVED' });
  for (const [hours, level] of [
    [0, 'FREE'],
    [25.25, 'FREE'],
    [25.5, 'FULL'],
    [32, 'FULL'],
    [32.01, 'OVER'],
  ] as const) {
    const { capacity } = await allocate(ceo, project, member, THIS, hours);
    expect(loadLevelOf(hours, capacity)).toBe(level);
    for (const loads of LOADS)
      expect(
        await dataOf(ceo.get(`${ALLOCATIONS}/by-teammates`, { member_ids: member.id, loads })),
      ).toHaveLength(loads === level ? 1 : 0);
  }
});

it('shows private projects as one line of other work, and a freelancer only their own hours', async () => {
  for (const name of ['Secret one', 'Secret two'])
    await allocate(
      ceo,
      await addProject(ceo, { name, visibility: 'PRIVATE', member_ids: [member.id] }),
      member,
      THIS,
      5,
    );
  await allocate(ceo, project, member, THIS, 20);
  await allocate(ceo, project, freelancer, THIS, 8);
  await addTask(ceo, await addGoal(ceo, project, { week_time_id: THIS }), {
    estimate_hour: 5,
    member_ids: [member.id, freelancer.id],
  });

  const plan = await planOf(colleague, member);
  expect(plan.loads[0]).toMatchObject({ total_hours: 30, load_percent: 75 });
  expect(
    plan.lines.map(({ project, can_edit, cells: [cell] }) => [
      project?.name,
      can_edit,
      cell.hours,
      cell.estimate_hour,
    ]),
  ).toEqual([
    ['Shop', false, 20, 2.5],
    [undefined, false, 10, 0],
  ]);
  const rows = await dataOf(colleague.get(ALLOCATIONS, { member_id: member.id }));
  expect(rows.map(({ project_name }) => project_name).sort()).toEqual([
    'Other work',
    'Other work',
    'Shop',
  ]);

  const seen = JSON.stringify(
    await Promise.all(
      [ALLOCATIONS, `${ALLOCATIONS}/by-teammates`, '/v1/projects/resource-management'].map((path) =>
        dataOf(freelancer.get(path)),
      ),
    ),
  );
  expect(seen).toContain(freelancer.id);
  expect(seen).not.toContain(member.id);
});

it('copies last week into empty cells only, and frees the future of someone offboarded', async () => {
  const leaver = await addPerson(ceo);
  await allocate(ceo, project, member, THIS, 20);
  await allocate(ceo, project, leaver, THIS, 10);
  await allocate(ceo, project, member, NEXT, 4);
  const copy = (by) => dataOf(by.post(`${ALLOCATIONS}/copy`, { week_time_id: NEXT }));
  expect([await copy(member), await copy(ceo), await copy(ceo)]).toEqual([0, 1, 0]);

  const totals = async () =>
    (await dataOf(ceo.get('/v1/projects/resource-management')))[0].weeks
      .slice(0, 2)
      .map(({ hours }) => hours);
  expect(await totals()).toEqual([30, 14]);
  await dataOf(ceo.post(`${MEMBERS}/${leaver.id}/offboard`, {}));
  expect(await totals()).toEqual([30, 4]);
});

it('counts credits in the weeks that have begun, except internal extensions', async () => {
  await editProject(ceo, project, { total_credits: 200, duration: 8 });
  for (const { id } of weeksFrom('2026-01-05', 8)) await allocate(ceo, project, member, id, 140);
  await allocate(ceo, project, member, THIS, 120);
  await allocate(ceo, project, member, NEXT, 99);
  expect(await creditsNow()).toEqual({
    total: 200,
    used: 155,
    left: 45,
    weekly_hours: 120,
    runway_weeks: 3,
    outlook: { needed: 167.38, planned: 12.38, runs_out_week: null, short: 0, tentative: 0 },
    rules: [],
  });

  const runwayFor = async (viewer) =>
    (await dataOf(viewer.get('/v1/projects/health', { project_ids: project.id })))[0].runway_weeks;
  expect([await runwayFor(ceo), await runwayFor(member)]).toEqual([3, null]);
  expect(await extend(ceo, project, { project_type: 'INTERNAL' })).toMatchObject([
    { week_time_id: THIS },
  ]);
  expect(await creditsNow()).toMatchObject({ used: 140, left: 60 });

  await editProject(ceo, project, { duration: 8, status: 'COMPLETED' });
  expect(await creditsNow()).toMatchObject({ used: 155 });
  expect(await runwayFor(ceo)).toBeNull();
});

it('shows a week as an internal extension for just as long as it uses no credits', async () => {
  await editProject(ceo, project, { total_credits: 10, duration: 8 });
  await extend(ceo, project, { project_type: 'INTERNAL' });
  await allocate(ceo, project, member, THIS, 8);
  const range = { start_date: THIS, end_date: THIS };
  const standingWith = async (duration) => {
    await editProject(ceo, project, { duration });
    const [week] = await dataOf(ceo.get(`/v1/projects/${project.id}/time-budget`, range));
    return { type: week.extension?.project_type, used: (await creditsNow()).used };
  };

  expect(await standingWith(null)).toEqual({ type: 'INTERNAL', used: 0 });
  expect(await standingWith(8)).toEqual({ type: undefined, used: 1 });
});

it('lengthens a project, and deletes only its last extended week while that is empty', async () => {
  await ceo
    .post('/v1/projects/create-extended-week', { project_id: project.id, duration: 1, reason: 'R' })
    .expect(409);
  await editProject(ceo, project, { duration: 8 });
  await extend(ceo, project, { duration: 2 });
  await allocate(ceo, project, member, NEXT, 1);
  for (const [week, status] of [
    [LAST, 404],
    [THIS, 409],
    [NEXT, 409],
  ])
    await dropWeek(ceo, project, week).expect(status);
  await allocate(ceo, project, member, NEXT, 0);
  await dropWeek(ceo, project, NEXT).expect(200);

  await dataOf(
    ceo.post(`/v1/projects/${project.id}/time-budget`, { week_time_id: THIS, hours: 80 }),
  );
  const weeks = await dataOf(ceo.get(`/v1/projects/${project.id}/time-budget`));
  expect(weeks).toHaveLength(9);
  expect(weeks.at(-1)).toMatchObject({
    hours: 80,
    allocated_hours: 0,
    extension: { reason: 'More to do' },
  });
  expect(
    (await dataOf(member.get('/v1/projects/resource-management')))[0].weeks[0].planned_hours,
  ).toBeNull();
});

it("tells a project's health", async () => {
  const goal = await addGoal(ceo, project, { week_time_id: THIS });
  await addTask(ceo, goal, { status: 'COMPLETED', deadline: LAST });
  await addTask(ceo, goal, { deadline: LAST });
  await addBlocker(ceo, project);
  await addBug(ceo, project, { status: 'TO_DO', deadline: LAST });
  expect(
    await dataOf(member.get('/v1/projects/health', { project_ids: project.id })),
  ).toMatchObject([
    { total_tasks: 2, completed_tasks: 1, open_blockers: 1, overdue_tasks: 1, overdue_bugs: 1 },
  ]);
});

it('refuses negative hours, a week that is no Monday, a range too wide, and a stale edit', async () => {
  const put = (fields) =>
    ceo.put(ALLOCATIONS, { ...allocation(project, member, THIS, 8), ...fields });
  expect((await put({ hours: -1 }).expect(400)).body.message).toBe(
    'Hours must be a number, 0 or more',
  );
  expect((await put({ week_time_id: '2026-03-03' }).expect(400)).body.message).toContain(
    'a Monday',
  );
  const wide = await ceo
    .get(`${ALLOCATIONS}/by-teammates`, { start_date: THIS, end_date: '2028-01-01' })
    .expect(400);
  expect(wide.body.message).toBe('A range may span at most 53 weeks');

  await put({ expected: { hours: 0 } }).expect(200);
  expect((await put({ hours: 4, expected: { hours: 0 } }).expect(409)).body.data.hours).toBe(8);
});
