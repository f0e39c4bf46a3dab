import { DataSource } from 'typeorm';
import { UnitOfWork } from '../../server/platform/unit-of-work/unit-of-work';
import { WriteQueue } from '../../server/platform/unit-of-work/write-queue';
import { dataOf, namesOf, PASSWORD, signIn } from '../support/caller';
import {
  addGoal,
  addProject,
  addStaffedProject,
  addTask,
  addTasks,
  editTask,
  numbered,
  readTask,
  taskFields,
  TASKS,
} from '../support/factories';
import { useStudio } from '../support/studio';
import { until } from '../support/until';
import { addTeam } from '../support/work';

const studio = useStudio({ DATABASE_POOL_SIZE: '5' });
let lead, member, freelancer, client, project, goal;
beforeAll(async () => {
  await studio.addWorker();
  ({ lead, member, freelancer, client } = await addTeam(studio.admin));
});
beforeEach(async () => {
  project = await addStaffedProject({ lead, member, freelancer, client });
  goal = await addGoal(lead, project);
});
afterEach(() => jest.restoreAllMocks());

const create = (by, name, fields = {}) => by.post(TASKS, taskFields(goal, { name, ...fields }));
const listed = () => dataOf(lead.get(TASKS, { project_id: project.id }));
const statusesOf = (answers) => answers.map(({ status }) => status);

/** Holds the project's lock until all these calls wait, in order, behind a first write. Gives their answers. */
async function queuedTogether(calls, meanwhile = async () => undefined) {
  const add = jest.spyOn(WriteQueue.prototype, 'add');
  const answers = [];
  await studio.app.get(DataSource).transaction(async (manager) => {
    await manager.query('SELECT FROM projects WHERE id = $1 FOR NO KEY UPDATE', [project.id]);
    for (const call of [create(lead, 'First'), ...calls]) {
      answers.push(Promise.resolve(call));
      await until(() => expect(add).toHaveBeenCalledTimes(answers.length));
    }
    await meanwhile();
  });
  add.mockRestore();
  return (await Promise.all(answers)).slice(1);
}

const commitsInProject = async () =>
  (await studio.sql('SELECT version FROM streams WHERE name = $1', [`project:${project.id}`]))[0]
    .version;

it('commits creates that waited together once, each as its own author', async () => {
  const before = await commitsInProject();
  const answers = await queuedTogether([
    create(member, 'By member', { member_ids: [lead.id], estimate_hour: 2 }),
    create(freelancer, 'By freelancer', { member_ids: [lead.id], estimate_hour: 3 }),
    create(member, 'For themselves', { member_ids: [member.id], estimate_hour: 5 }),
  ]);
  const tasks = answers.map(({ body }) => body.data);
  expect(tasks.map(({ name, created_by, number }) => [name, created_by, number])).toEqual([
    ['By member', member.id, 2],
    ['By freelancer', freelancer.id, 3],
    ['For themselves', member.id, 4],
  ]);
  expect(await commitsInProject()).toBe(before + 2);
  expect(await listed()).toEqual([expect.objectContaining({ name: 'First' }), ...tasks]);

  await studio.settled();
  const authors = [];
  for (const { id } of tasks)
    authors.push((await dataOf(lead.get(`${TASKS}/${id}/history`)))[0].invoker.id);
  expect(authors).toEqual([member.id, freelancer.id, member.id]);
  const told = (await dataOf(lead.get('/v1/notifications'))).filter(
    (each) => each.extra_data.project_id === project.id,
  );
  expect(told.map(({ invoker, subject, count }) => [invoker.id, subject, count]).sort()).toEqual(
    [
      [member.id, `${tasks[0].prefix_code} By member`, 1],
      [freelancer.id, `${tasks[1].prefix_code} By freelancer`, 1],
    ].sort(),
  );
  // A task's hours start unconfirmed for whoever made it.
  const unconfirmed = await studio.sql(
    `SELECT member_id FROM share_basis JOIN tasks ON id = record_id
     WHERE project_id = $1 AND confirmed_estimate = 0 ORDER BY number`,
    [project.id],
  );
  expect(unconfirmed.map(({ member_id }) => member_id)).toEqual([lead.id, ...authors]);
});

it('lets a bad create fail alone, with its own error, and leaves no gap in the numbers', async () => {
  const elsewhere = await addGoal(lead, await addProject(lead));
  const answers = await queuedTogether([
    create(member, 'Good'),
    create(member, 'Wrong goal', { week_goal_id: elsewhere.id }),
    create(client, 'Not allowed'),
    create(freelancer, 'Good too'),
  ]);
  expect(statusesOf(answers)).toEqual([200, 400, 403, 200]);
  expect(answers[1].body.params).not.toHaveProperty('item');
  expect((await listed()).map(({ name, number }) => `${number} ${name}`)).toEqual([
    '1 First',
    '2 Good',
    '3 Good too',
  ]);
});

it('refuses someone who may not work there even when all beside them is in order', async () => {
  const answers = await queuedTogether([create(member, 'Good'), create(client, 'Not allowed')]);
  expect(statusesOf(answers)).toEqual([200, 403]);
  expect(namesOf(await listed())).toEqual(['First', 'Good']);
});

it('answers a retry as the first time, whether it came before, beside or after', async () => {
  const keyed = (name) => create(member, name).set('Idempotency-Key', `${project.id} ${name}`);
  const earlier = await dataOf(keyed('Earlier'));
  const [again, twin, sameTwin] = await queuedTogether([
    keyed('Earlier'),
    keyed('Twin'),
    keyed('Twin'),
  ]);
  expect(again.body.data).toEqual(earlier);
  expect(sameTwin.body).toEqual(twin.body);

  const [left, right] = await queuedTogether([keyed('Left'), keyed('Right')]);
  expect([await dataOf(keyed('Left')), await dataOf(keyed('Right'))]).toEqual([
    left.body.data,
    right.body.data,
  ]);
  await create(member, 'Other').set('Idempotency-Key', `${project.id} Left`).expect(409);
  expect(namesOf(await listed())).toEqual(['Earlier', 'First', 'Twin', 'First', 'Left', 'Right']);
});

it('places and completes creates that share a commit as if each came alone', async () => {
  const top = await addTask(lead, goal, { name: 'Top' });
  await queuedTogether([
    create(member, 'Placed', { after_id: top.id }),
    create(freelancer, 'Done', { status: 'COMPLETED', member_ids: [freelancer.id] }),
  ]);
  const tasks = await listed();
  expect(namesOf(tasks)).toEqual(['Top', 'Placed', 'First', 'Done']);
  const completions = await studio.sql(
    'SELECT completed_by FROM completions WHERE record_id = $1',
    [tasks[3].id],
  );
  expect(completions).toEqual([{ completed_by: freelancer.id }]);
});

it('commits edits together, and refuses only the one that would overwrite another', async () => {
  const [a, b] = await addTasks(lead, goal, ['A', 'B']);
  const rename = (by, task, name) =>
    by.put(`${TASKS}/${task.id}`, { name, expected: { name: task.name } });
  const before = await commitsInProject();
  const [first] = await queuedTogether([rename(member, a, 'A2'), rename(freelancer, b, 'B2')]);
  expect(await commitsInProject()).toBe(before + 2);

  const renamed = first.body.data;
  const answers = await queuedTogether([
    rename(member, renamed, 'Mine'),
    rename(freelancer, renamed, 'Theirs'),
  ]);
  expect(statusesOf(answers)).toEqual([200, 409]);
  expect(answers[1].body.data.name).toBe('Mine');
  expect(await readTask(lead, a)).toMatchObject({ name: 'Mine', version: 3 });
});

it('does not try writes again whose commit may have been made', async () => {
  const unitOfWork = studio.app.get(UnitOfWork);
  const runTogether = unitOfWork.runTogether.bind(unitOfWork);
  jest.spyOn(unitOfWork, 'runTogether').mockImplementation(async (...args) => {
    await runTogether(...args);
    throw new Error('Connection terminated unexpectedly');
  });
  expect(statusesOf(await queuedTogether([create(member, 'A'), create(member, 'B')]))).toEqual([
    503, 503,
  ]);
  expect(namesOf(await listed())).toEqual(['First', 'A', 'B']);
});

it('holds one connection for a project however many wait, so other projects go on', async () => {
  const tasks = await addTasks(lead, goal, numbered(8));
  const elsewhere = await addTask(lead, await addGoal(lead, await addProject(lead)));
  const calls = [
    ...tasks.map(({ id }) => member.put(`${TASKS}/${id}`, { priority: '30HIGH' })),
    ...tasks.map(({ id }) =>
      member.post('/v1/comments', { entity_type: 'TASK', entity_id: id, content: 'Hi' }),
    ),
  ];
  const answers = await queuedTogether(calls, async () => {
    expect((await editTask(lead, elsewhere, { name: 'Meanwhile' })).name).toBe('Meanwhile');
    const waiting =
      "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
    expect(await studio.sql(waiting)).toHaveLength(1);
  });
  expect(new Set(statusesOf(answers))).toEqual(new Set([200]));
});

it('tells sessions apart that are looked up together, and refuses one that has just ended', async () => {
  const ended = await signIn(studio.url, { email: member.member.email, password: PASSWORD });
  await ended.post('/v1/auth/sign-out').expect(200);
  const callers = [lead, ended, member, freelancer, ended, lead];
  const answers = await Promise.all(callers.map((caller) => caller.get('/v1/members/me')));
  expect(answers.map(({ body }) => body.data?.id ?? body.statusCode)).toEqual([
    lead.id,
    401,
    member.id,
    freelancer.id,
    401,
    lead.id,
  ]);
});
