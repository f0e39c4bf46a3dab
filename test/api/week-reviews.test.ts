import { dataOf, namesOf } from '../support/caller';
import {
  addGoal,
  addPerson,
  addStaffedProject,
  addSubtask,
  addTask,
  editProject,
  GOALS,
  readTask,
  TASKS,
} from '../support/factories';
import { useOffice } from '../support/office';
import { allocate, ALLOCATIONS } from '../support/planning';
import { setAllClocks, tick } from '../support/schedules';
import {
  addBlocker,
  addBug,
  addDeliverable,
  BLOCKERS,
  edit,
  idsOf,
  read,
  share,
} from '../support/work';

const { studio, people } = useOffice({
  lead: { name: 'Lan', level: 'Lead' },
  client: { name: 'Cleo', permissions: ['Client'] },
});
const [THIS, NEXT] = ['2026-03-02', '2026-03-09'];
const REPORT = '/v1/week-goals/client-report';
let lead, member, client, project, week;

beforeEach(async () => {
  ({ lead, member, client } = people);
  project = await addStaffedProject(people);
  week = { project_id: project.id, week_time_id: THIS };
});

const close = (fields = {}) => lead.post('/v1/closed-weeks', { ...week, ...fields });

it('closes a week in one step, and the old week still shows what was missed', async () => {
  const goal = await addGoal(lead, project, {
    name: 'Upkeep',
    week_time_id: THIS,
    is_repeated: true,
  });
  const met = await addGoal(lead, project, { name: 'Met', week_time_id: THIS });
  const missed = await addTask(lead, goal, {
    name: 'Missed',
    deadline: '2026-03-04',
    member_ids: [member.id],
  });
  const subtask = await addSubtask(lead, missed);
  const done = await addTask(lead, goal, { name: 'Done', status: 'COMPLETED' });
  await addTask(lead, goal, { name: 'Left' });

  await close({ week_time_id: NEXT }).expect(409);
  await close({ goals: [{ id: crypto.randomUUID(), status: 'COMPLETED' }] }).expect(400);
  await close({
    goals: [{ id: met.id, status: 'COMPLETED' }],
    task_ids: [missed.id, done.id],
  }).expect(200);
  expect(await dataOf(client.get('/v1/closed-weeks', week))).toMatchObject([
    { carried: [{ name: 'Missed', week_goal_id: goal.id }] },
  ]);
  expect(await readTask(lead, subtask)).toMatchObject({
    week_time_id: NEXT,
    deadline: '2026-03-11',
  });
  expect(await read(lead, GOALS, met)).toMatchObject({ status: 'COMPLETED' });

  expect(namesOf((await dataOf(close())).carried)).toEqual(['Missed', 'Left']);
  setAllClocks(`${NEXT}T07:00+07:00`);
  studio.setClock(`${NEXT}T07:00+07:00`);
  await tick(await studio.addWorker());
  expect(await dataOf(lead.get(GOALS, { ...week, week_time_id: NEXT }))).toMatchObject([
    { name: 'Upkeep', is_repeated: true, total_tasks: 2 },
  ]);
});

it('carries each task under the copy of its own goal, and closes a week that has none', async () => {
  expect(await dataOf(close())).toMatchObject({ carried: [] });

  for (const [name, count] of Object.entries({ Checkout: 2, Search: 1 })) {
    const goal = await addGoal(lead, project, { name, week_time_id: THIS });
    for (let made = 0; made < count; made++) await addTask(lead, goal);
  }
  await close().expect(200);
  expect(await dataOf(lead.get(GOALS, { ...week, week_time_id: NEXT }))).toMatchObject([
    { name: 'Checkout', total_tasks: 2 },
    { name: 'Search', total_tasks: 1 },
  ]);
});

it.each(['GOAL', 'TASK'])('keeps the figures of a %s week that is closed', async (type) => {
  const { id: project_id } = await addStaffedProject(people, { management_type: type });
  week = { project_id, week_time_id: THIS };
  const goal = type === 'GOAL' ? await addGoal(lead, { id: project_id }, week) : undefined;
  const add = (status) =>
    dataOf(
      lead.post(TASKS, {
        ...week,
        name: status,
        status,
        week_goal_id: goal?.id,
        estimate_hour: 2,
        member_ids: [member.id],
      }),
    );
  await add('COMPLETED');
  const missed = await add('TO_DO');
  const figures = async () => [
    (await dataOf(client.get('/v1/projects/health', { project_ids: project_id })))[0],
    (await dataOf(lead.get(REPORT, week))).sections.missed,
    (await allocate(lead, { id: project_id }, member, THIS, 8)).estimate_hour,
  ];
  const before = await figures();
  expect(before).toMatchObject([
    { total_tasks: 2, completed_tasks: 1 },
    [goal ? { note: '1/2 tasks' } : { name: 'TO_DO' }],
    4,
  ]);

  await close().expect(200);
  expect(await figures()).toEqual(before);
  await edit(lead, TASKS, missed, { week_time_id: THIS, week_goal_id: goal?.id });
  expect(await figures()).toEqual(before);
  await close().expect(200);
  await edit(lead, TASKS, missed, { status: 'COMPLETED' });
  expect(await figures()).toEqual(before);
});

it('reports a deliverable shared, and a blocker solved, after the week that they began in', async () => {
  const deliverable = await addDeliverable(member, await addGoal(lead, project, week));
  const blocker = await addBlocker(lead, project);
  studio.setClock(`${NEXT}T09:00+07:00`);
  await share(lead, deliverable);
  await edit(lead, BLOCKERS, blocker, { status: '30COMPLETED' });
  for (const week_time_id of [THIS, NEXT])
    expect((await dataOf(lead.get(REPORT, { ...week, week_time_id }))).sections).toMatchObject({
      deliverables: [{}],
      blockers: [{ note: 'Completed' }],
    });
});

it('previews a report for leads alone, and freezes it without names or unshared work', async () => {
  const goal = await addGoal(lead, project, {
    name: 'Basket',
    week_time_id: THIS,
    status: 'COMPLETED',
  });
  await addGoal(lead, project, { name: 'Payments', week_time_id: THIS });
  await addGoal(lead, project, { name: 'Launch', week_time_id: NEXT });
  await addBug(member, project, { title: 'Typo', status: 'RESOLVED', member_id: member.id });
  await addBlocker(lead, project, { name: 'No account' });
  await share(lead, await addDeliverable(member, goal));
  await addDeliverable(member, goal);

  await client.get(REPORT, week).expect(404);
  const preview = await dataOf(lead.get(REPORT, week));
  expect(preview.sections).toMatchObject({
    met: [{ name: 'Basket' }],
    missed: [{ name: 'Payments' }],
    next_week: [{ name: 'Launch' }],
    deliverables: [{}],
    blockers: [{ name: 'No account', note: 'Open' }],
    bugs_opened: [{ name: 'Typo' }],
    bugs_resolved: [{ name: 'Typo' }],
  });

  const publish = () => lead.post('/v1/client-reports', { ...week, summary: 'On track' });
  await publish().expect(200);
  await publish().expect(409);
  await edit(lead, GOALS, goal, { name: 'Renamed' });
  await editProject(lead, project, { name: 'Renamed too' });
  const published = await dataOf(client.get(REPORT, { project_id: project.id }));
  expect(published.project.name).toBe(project.name);
  const listed = (week_time_id) =>
    dataOf(client.get('/v1/client-reports', { ...week, week_time_id }));
  expect([await listed(THIS), await listed(NEXT)]).toEqual([[published], []]);
  expect(published).toMatchObject({ summary: 'On track', sections: preview.sections });
  expect(JSON.stringify(published)).not.toMatch(new RegExp(`Minh|Lan|${member.id}|${lead.id}`));
});

it('keeps all that a published report shows, whatever becomes of its project and studio', async () => {
  await editProject(lead, project, { start_date: '2026-02-25' });
  const shown = { week_number: 2, management_type: 'GOAL', studio_name: 'Before' };
  const settings = (fields) => dataOf(studio.admin.put('/v1/settings', fields));
  const { name, time_zone } = await dataOf(studio.admin.get('/v1/settings'));
  await settings({ name: 'Before' });
  studio.setClock('2026-03-06T06:00+07:00');
  expect(await dataOf(lead.get(REPORT, week))).toMatchObject({ ...shown, published_date: null });
  const published = await dataOf(lead.post('/v1/client-reports', week));
  expect(published).toMatchObject({ ...shown, published_date: '2026-03-06' });

  await editProject(lead, project, { start_date: NEXT, management_type: 'TASK' });
  await settings({ name: 'After', time_zone: 'Europe/London' });
  expect(await dataOf(client.get(REPORT, week))).toEqual(published);
  await settings({ name, time_zone });
});

it("asks for feedback at the week's end, keeps one for each person, and shows leads the mean", async () => {
  const { freelancer } = people;
  await addTask(lead, await addGoal(lead, project, { week_time_id: THIS }), {
    member_ids: [freelancer.id],
  });
  const due = async () => idsOf(await dataOf(freelancer.get('/v1/weekly-feedback/due')));
  expect(await due()).toEqual([]);
  for (const [day, asked] of [
    ['05', []],
    ['06', [project.id]],
    ['09', [project.id]],
    ['10', []],
  ]) {
    studio.setClock(`2026-03-${day}T09:00+07:00`);
    expect(await due()).toEqual(asked);
  }
  studio.setClock('2026-03-05T09:00+07:00');
  await dataOf(studio.admin.post('/v1/holidays', { date: '2026-03-06', name: 'Founding day' }));
  expect(await due()).toEqual([project.id]);

  const give = (by, fields) =>
    by.put('/v1/weekly-feedback', { ...week, feedback: 'Fine', ...fields });
  await give(freelancer, { rating: 6 }).expect(400);
  await give(freelancer, { rating: 1 }).expect(200);
  await give(freelancer, { rating: 5, feedback: 'Better' }).expect(200);
  await give(member, { rating: 2 }).expect(200);
  expect(await due()).toEqual([]);

  const analyticsFor = async (viewer) =>
    (await viewer.get('/v1/weekly-feedback-analytics', week)).body;
  expect(await analyticsFor(lead)).toMatchObject({
    total: 2,
    mean_rating: 3.5,
    unanswered: [{ name: 'Lan' }],
  });
  expect(await analyticsFor(member)).toMatchObject({
    data: [{ feedback: 'Fine' }],
    mean_rating: 2,
    unanswered: [],
  });
});

it("gathers designers' tasks and those under UI goals", async () => {
  const designer = await addPerson(studio.admin, { roleCode: 'DESIGNER_LEAD' });
  await editProject(lead, project, { member_ids: [designer.id] });
  const plain = await addGoal(lead, project);
  await addTask(lead, plain);
  await addTask(lead, plain, { name: 'Theirs', member_ids: [designer.id] });
  await addTask(lead, await addGoal(lead, project, { type: 'UI' }), { name: 'Screen' });
  expect(namesOf(await dataOf(member.get(TASKS, { is_design: true })))).toEqual([
    'Theirs',
    'Screen',
  ]);
  await addTask(lead, plain, { name: 'Done', member_ids: [designer.id], status: 'COMPLETED' });
  const doneSince = async (completed_since) =>
    namesOf(await dataOf(member.get(TASKS, { is_design: true, completed_since })));
  expect(await doneSince(THIS)).toEqual(['Done']);
  expect(await doneSince('2026-03-09')).toEqual([]);
  expect(
    idsOf(await dataOf(member.get(`${ALLOCATIONS}/by-teammates`, { is_designer: true }))),
  ).toEqual([designer.id]);
});
