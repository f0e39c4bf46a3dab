import { cableTo } from '../support/cable';
import { dataOf, namesOf } from '../support/caller';
import {
  addGoal,
  addPerson,
  addProject,
  addTask,
  addTasks,
  editTask,
  numbered,
  paragraphs,
  readTask,
  taskFields,
  TASKS,
} from '../support/factories';
import { useStudio } from '../support/studio';
import { until } from '../support/until';

const studio = useStudio();
let admin;
let goal;
beforeEach(async () => {
  admin = studio.admin;
  goal = await addGoal(admin, await addProject(admin));
});
const listed = (query = {}) => admin.get(TASKS, { project_id: goal.project_id, ...query });

describe('paging', () => {
  it('takes offset and limit, or page and pageSize, and always tells the total', async () => {
    await addTasks(admin, goal, numbered(5));
    for (const query of [
      { offset: 2, limit: 2 },
      { page: 2, pageSize: 2 },
      { page: 2, limit: 2 },
    ]) {
      const { body } = await listed(query);
      expect([namesOf(body.data), body.total]).toEqual([['Task 3', 'Task 4'], 5]);
    }
    await listed({ offset: 50 }).expect({ data: [], total: 5 });
  });

  it('names the limit', async () => {
    expect((await listed({ limit: 1001 }).expect(400)).body.message).toBe(
      'Limit must be at most 1000',
    );
  });
});

describe('a partial PUT', () => {
  const put = (task, body) => admin.put(`${TASKS}/${task.id}`, body);

  it('changes only the fields sent, and raises the version', async () => {
    const task = await addTask(admin, goal, { estimate_hour: 3, deadline: '2026-12-24' });
    expect(await editTask(admin, task, { deadline: null })).toMatchObject({
      estimate_hour: 3,
      deadline: null,
      version: 2,
    });
  });

  it('takes a whole record back unchanged, as no change', async () => {
    const task = await addTask(admin, goal, { member_ids: [admin.id], description: 'Text' });
    expect(await editTask(admin, task, task)).toEqual(task);
  });

  it('ignores fields that name the actor', async () => {
    expect((await addTask(admin, goal, { created_by: crypto.randomUUID() })).created_by).toBe(
      admin.id,
    );
  });

  it('does not let a second save erase the first', async () => {
    const task = await addTask(admin, goal, { description: 'Original' });
    const expected = { description: task.description };
    const answers = await Promise.all(
      ['First', 'Second'].map((description) => put(task, { description, expected })),
    );
    const [won, lost] = answers.sort((a, b) => a.status - b.status);

    expect([won.status, lost.status]).toEqual([200, 409]);
    expect(lost.body).toMatchObject({
      errors: { description: expect.any(String) },
      data: won.body.data,
    });
    expect(await readTask(admin, task)).toEqual(won.body.data);
  });

  it('lets edits of different fields both stand', async () => {
    const task = await addTask(admin, goal);
    await editTask(admin, task, { name: 'Renamed', expected: { name: 'Task' } });
    const saved = await editTask(admin, task, {
      priority: '10LOW',
      expected: { priority: '20MEDIUM' },
    });
    expect(saved).toMatchObject({ name: 'Renamed', priority: '10LOW' });
  });

  it('sees no conflict in a value that already equals the new one', async () => {
    const task = await addTask(admin, goal, { status: 'COMPLETED' });
    await put(task, { status: 'COMPLETED', expected: { status: 'TO_DO' } }).expect(200);
  });

  it('compares rich text by its blocks', async () => {
    const task = await addTask(admin, goal, { description: paragraphs('Text') });
    const asTheEditorWritesIt = JSON.stringify({
      time: 5,
      blocks: [{ id: 'a', data: { text: 'Text' }, type: 'paragraph' }],
    });
    await put(task, { description: 'New', expected: { description: asTheEditorWritesIt } }).expect(
      200,
    );
  });

  it('can expect a version, but no field that the record lacks', async () => {
    const task = await addTask(admin, goal);
    await put(task, { name: 'A', expected: { version: 1 } }).expect(200);
    await put(task, { name: 'B', expected: { version: 1 } }).expect(409);
    await put(task, { name: 'B', expected: { nmae: 'A' } }).expect(400);
  });
});

describe('Idempotency-Key', () => {
  const create = (key, fields = {}, caller = admin) =>
    caller.post(TASKS, taskFields(goal, fields)).set('Idempotency-Key', key);

  it('writes once for retries, simultaneous ones too, and answers each alike', async () => {
    const answers = await Promise.all([1, 2, 3, 4].map(() => dataOf(create('retried'))));
    expect(await dataOf(create('retried'))).toEqual(answers[0]);
    expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
    expect((await listed()).body.total).toBe(1);
  });

  it('refuses the same key for another request', async () => {
    await create('reused').expect(200);
    await create('reused', { name: 'Other' }).expect(409);
  });

  it('is not used up by a refusal, or by another member', async () => {
    await create('shared', { member_ids: [crypto.randomUUID()] }).expect(400);
    await create('shared').expect(200);
    await create('shared', {}, await addPerson(admin, { roleCode: 'COO' })).expect(200);
    expect((await listed()).body.total).toBe(2);
  });
});

it('stores text in NFC, and markup in a name as text', async () => {
  const name = "Việt <img src=x onerror=alert(1)> '; DROP TABLE tasks; --";
  expect((await addTask(admin, goal, { name: name.normalize('NFD') })).name).toBe(
    name.normalize('NFC'),
  );
});

it('limits requests for each member, across API nodes', async () => {
  const nodes = [
    await studio.addApi({ RATE_LIMIT_PER_MINUTE: '4' }),
    await studio.addApi({ RATE_LIMIT_PER_MINUTE: '4' }),
  ];
  const [busy, calm] = [await addPerson(admin), await addPerson(admin)];
  for (const { url } of [...nodes, ...nodes]) await busy.at(url).get('/v1/members/me').expect(200);

  const { body } = await busy.at(nodes[0].url).get('/v1/members/me').expect(429);
  expect(body.message).toMatch(/4 a minute/);
  await calm.at(nodes[0].url).get('/v1/members/me').expect(200);
});

it('sends security headers, and lets nothing cache an answer', async () => {
  const { headers } = await listed();
  expect(headers['content-security-policy']).toContain("script-src 'self';");
  expect(headers).toMatchObject({
    'x-content-type-options': 'nosniff',
    'cache-control': 'no-store',
  });
  expect(headers).not.toHaveProperty('x-powered-by');
});

it('answers an unknown route in the shape of every other error', async () => {
  await admin.get('/v1/nothing').expect(404, {
    statusCode: 404,
    code: 'request.refused',
    params: { reason: 'Cannot GET /v1/nothing' },
    message: 'Cannot GET /v1/nothing',
  });
});

it('describes itself', async () => {
  const { body } = await studio.visitor.get('/openapi.json').expect(200);
  expect(body.components.schemas.CreateTask.required).toEqual(['project_id', 'name']);
  await studio.visitor.get('/api-docs').expect(200).expect('Content-Type', /html/);
});

it('answers 503 while the database is away, and recovers by itself', async () => {
  const cable = await cableTo(studio.settings.DATABASE_URL);
  const caller = admin.at((await studio.addApi({ DATABASE_URL: cable.url })).url);
  expect(await dataOf(caller.get('/health/ready'))).toEqual({
    status: 'ok',
    database: 'up',
    redis: 'up',
    storage: 'up',
  });

  cable.cut();
  await caller.post(TASKS, taskFields(goal)).expect(503);
  await caller.get('/health/ready').expect(503);
  await caller.get('/health/live').expect(200);
  cable.mend();
  await until(() => caller.post(TASKS, taskFields(goal)).expect(200));
});
