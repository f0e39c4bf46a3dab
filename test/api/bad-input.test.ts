import { describeApi } from '../../server/platform/http-server/openapi';
import { dataOf } from '../support/caller';
import { addDocument } from '../support/documents';
import {
  addGoal,
  addPerson,
  addProject,
  addTask,
  goalFields,
  GOALS,
  newEmail,
  NEXT_WEEK,
  numbered,
  taskFields,
  TASKS,
} from '../support/factories';
import { addKpi, addManagementGoal, logProgress, logValue } from '../support/performance';
import { addBonus } from '../support/points';
import { addItem, addRelease } from '../support/releases';
import {
  addHoliday,
  addPayment,
  ask,
  lockMonth,
  overtime,
  TEAMS,
  unusedDay,
} from '../support/requests';
import { addProcess } from '../support/schedules';
import { useStudio } from '../support/studio';
import {
  addBlocker,
  addBug,
  addComment,
  addDeliverable,
  addFeature,
  addMilestone,
  addStep,
  AS_BUG,
  like,
} from '../support/work';

const studio = useStudio({ RATE_LIMIT_PER_MINUTE: '0' });
let admin, project, goal, task, other, records, before;

beforeAll(async () => {
  admin = studio.admin;
  project = await addProject(admin);
  goal = await addGoal(admin, project);
  task = await addTask(admin, goal);
  const person = await addPerson(admin);
  const otherGoal = await addGoal(admin, await addProject(admin, { member_ids: [person.id] }));
  other = { person, goal: otherGoal, task: await addTask(admin, otherGoal) };
  const blocker = await addBlocker(admin, project);
  const comment = await addComment(admin, task);
  const release = await addRelease(admin, project);
  const kpi = await addKpi(admin, [admin]);
  const managementGoal = await addManagementGoal(admin);
  records = [
    [/kpi-logs/, await logValue(admin, kpi, 1)],
    [/kpis/, kpi],
    [/goal-logs/, await logProgress(admin, managementGoal)],
    [/v1\/goals/, managementGoal],
    [/summarize|projects/, project],
    [/tasks/, task],
    [/goals/, goal],
    [/bugs/, await addBug(admin, project)],
    [/features/, await addFeature(admin, project)],
    [/steps/, await addStep(admin, blocker)],
    [/blockers/, blocker],
    [/processes/, await addProcess(admin, project, [admin])],
    [/bonuses/, await addBonus(admin)],
    [/milestones/, await addMilestone(admin, project)],
    [/deliverables/, await addDeliverable(admin, goal)],
    [/release-items/, await addItem(admin, release)],
    [/releases/, release],
    [/documents/, await addDocument(admin, project)],
    [/reactions/, await like(admin, comment)],
    [/comments/, comment],
    [/time-requests/, await ask(admin, overtime(unusedDay()))],
    [/payment-requests/, await addPayment(admin)],
    [/holidays/, await addHoliday(admin, unusedDay())],
    [/locked-months/, await lockMonth(admin, '2020-01')],
    [/v1\/roles/, (await dataOf(admin.get('/v1/roles')))[0]],
    [/tribes/, (await dataOf(admin.get('/v1/tribes')))[0]],
    [/teams/, (await dataOf(admin.get(TEAMS)))[0]],
    [/./, admin],
  ];
  before = await studio.fingerprint();
});
afterEach(async () => expect(await studio.fingerprint()).toEqual(before));

const sendRaw = (body) =>
  admin
    .post(TASKS)
    .type('json')
    .set('Idempotency-Key', 'raw')
    .serialize((raw) => raw)
    .send(body);

it.each([
  ['cut-off JSON', '{"name": "A', /not valid JSON/],
  ['a form', 'name=A', /not valid JSON/],
  ['an array', '[]', /must be a JSON object/],
  ['bytes that are not UTF-8', Buffer.from('{"name":"\xe9"}', 'latin1'), /not UTF-8/],
  ['a NUL', '{"name": "A\\u0000B"}', /name must not contain a NUL/],
  ['half a surrogate pair', '{"name": "\\ud83d"}', /valid Unicode/],
  ['deep nesting', `{"name": ${'['.repeat(50_000)}${']'.repeat(50_000)}}`, /at most 32 levels/],
  [
    'a crowd of keys',
    JSON.stringify(Object.fromEntries(numbered(201).map((key) => [key, 1]))),
    /at most 200 keys/,
  ],
  ['a crowd of values', JSON.stringify({ other: Array(50_000).fill({}) }), /at most 50000 values/],
  ['no body', '', /Project is required/],
])('refuses %s', async (_, body, message) => {
  expect((await sendRaw(body).expect(400)).body).toMatchObject({
    statusCode: 400,
    message: expect.stringMatching(message),
  });
});

it('refuses an oversize body, naming the limit', async () => {
  const { body } = await admin
    .post(TASKS, taskFields(goal, { description: 'x'.repeat(2_200_000) }))
    .expect(413);
  expect(body.message).toMatch(/2 MB/);
});

it('refuses an oversize or empty bulk call', async () => {
  const items = numbered(501).map((name) => taskFields(goal, { name }));
  expect((await admin.post(`${TASKS}/bulk-create`, { items }).expect(400)).body.message).toMatch(
    /at most 500/,
  );
  await admin.post(`${TASKS}/bulk-create`, { items: [] }).expect(400);
});

it.each([
  [{ name: 'x'.repeat(151) }, 'Name must be at most 150 characters', 'field.tooLong'],
  [{ name: '   ' }, 'Name is required', 'field.required'],
  [{ name: '\u200b' }, 'Name is required', 'field.required'],
  [{ name: null }, 'Name is required', 'field.required'],
  [{ status: null }, 'Status is required', 'field.required'],
  [{ is_deliverable: null }, 'Is deliverable must be true or false', 'field.notBoolean'],
  [{ member_ids: null }, 'Assignees must be a list', 'field.notList'],
  [{ estimate_hour: 0 }, 'Estimation must be a positive number', 'task.estimatePositive'],
  [{ estimate_hour: 'soon' }, 'Estimation must be a positive number', 'task.estimatePositive'],
  [{ estimate_hour: 1.234 }, 'Estimation may have at most 2 decimals', 'field.tooManyDecimals'],
  [{ deadline: '2026-02-30' }, expect.stringContaining('Due date must be a date'), 'field.notDay'],
  [{ week_time_id: '2026-12-22' }, expect.stringContaining('a Monday'), 'field.notMonday'],
  [
    { priority: 'URGENT' },
    'Priority must be one of 40URGENT, 30HIGH, 20MEDIUM, 10LOW',
    'field.notAmong',
  ],
])('says what is wrong with change %#', async (fields, message, code) => {
  const { body } = await admin.put(`${TASKS}/${task.id}`, fields).expect(400);
  expect(body).toEqual({
    statusCode: 400,
    code,
    params: expect.any(Object),
    message,
    errors: { [Object.keys(fields)[0]]: message },
  });
});

it("gives the code and the values of a bulk call's first fault, with its item", async () => {
  const items = ['Fine', 'x'.repeat(151)].map((name) => taskFields(goal, { name }));
  expect((await admin.post(`${TASKS}/bulk-create`, { items }).expect(400)).body).toEqual({
    statusCode: 400,
    code: 'field.tooLong',
    params: { label: 'Name', max: 150, item: 2 },
    message: 'Item 2: Name must be at most 150 characters',
    errors: { 'items.1.name': 'Name must be at most 150 characters' },
  });
});

it.each([
  ['week_goal_id', () => other.goal.id],
  ['parent_id', () => other.task.id],
  ['after_id', () => other.task.id],
  ['member_ids', () => [other.person.id]],
])('refuses a %s from another project', async (field, valueOf) => {
  const fields = { [field]: valueOf() };
  for (const call of [
    admin.post(TASKS, taskFields(goal, fields)),
    admin.put(`${TASKS}/${task.id}`, fields),
  ]) {
    expect(Object.keys((await call.expect(400)).body.errors)).toEqual([field]);
  }
});

it('moves nothing into another project', async () => {
  const project_id = other.goal.project_id;
  await admin.put(`${TASKS}/${task.id}`, { project_id }).expect(400);
  await admin.put(`${GOALS}/${goal.id}`, { project_id }).expect(400);
  await admin.post(`${TASKS}/${task.id}/move`, { week_goal_id: other.goal.id }).expect(400);
});

it('makes no item of a bulk call if one is wrong, and says which', async () => {
  for (const wrong of [
    { name: '' },
    { name: '\0' },
    { description: 7 },
    { week_goal_id: other.goal.id },
  ]) {
    const items = [taskFields(goal), taskFields(goal, wrong)];
    const { body } = await admin.post(`${TASKS}/bulk-create`, { items }).expect(400);
    expect(body.message).toMatch(/^Item 2: /);
    expect(Object.keys(body.errors)).toEqual([`items.1.${Object.keys(wrong)[0]}`]);
  }
});

it('refuses an id that is taken', async () => {
  await admin.post(TASKS, taskFields(goal, { id: other.task.id })).expect(409);
});

const MONEY_FIELDS = {
  used_by: 'APPROVED',
  effective_from: NEXT_WEEK,
  currency: 'VND',
  method: 'HOURLY',
  rate: 1,
};

it('answers 400 for a malformed id and 404 for an unknown one, on every route', async () => {
  for (const route of studio
    .routes()
    .filter((each) => each.includes('{id}') && !each.includes('week-times'))) {
    const [method, path] = route.split(' ');
    const status = { deliverables: 'SHARED', timesheets: 'APPROVED' }[path.split('/')[2]];
    const needed = path.endsWith('to-bug')
      ? AS_BUG
      : {
          name: 'N',
          email: newEmail(),
          status,
          role_ids: [],
          week_time_id: NEXT_WEEK,
          hours: 1,
          member_id: admin.id,
          revision: 1,
          items: [{}],
          choice: 'FOLLOW',
          ...(/credits|billing/.test(path) && MONEY_FIELDS),
          project_id: path.includes('/records/') ? other.goal.project_id : undefined,
        };
    const body = method === 'GET' ? undefined : needed;
    const query = path.includes('summary/')
      ? { month: '2026-03' }
      : { project_id: needed.project_id, ...(path.endsWith('credits/preview') && MONEY_FIELDS) };
    const statusFor = async (id) =>
      (await admin.send(method, path.replace('{id}', id), body).query(query)).status;
    const statuses = [
      await statusFor('42'),
      await statusFor('%00'),
      await statusFor('%E0%A4%A'),
      await statusFor(crypto.randomUUID()),
    ];
    // A page asks for an import's progress before its file has arrived.
    const unknown = path.includes('import-progress') ? 200 : 404;
    expect([route, ...statuses]).toEqual([route, 400, 400, 400, unknown]);
  }
});

it("takes no fixed path for another route's id", async () => {
  const fixed = studio.routes().filter((route) => /^(GET|PUT) [^{]*$/.test(route));
  for (const route of fixed) {
    // An export that succeeds is logged, which is a change. Their own tests call these.
    if (route.endsWith('/export')) continue;
    const { body } = await admin.send(...route.split(' '));
    expect([route, body.errors?.id]).toEqual([route, undefined]);
  }
});

describe('every documented input', () => {
  const operations = () => {
    const { paths, components } = describeApi(studio.app);
    const fieldsOf = (operation) => {
      // A form's only field is its file, which the tests of uploads cover.
      const schema = operation.requestBody?.content['application/json']?.schema;
      return Object.entries(components.schemas[schema?.$ref.split('/').at(-1)]?.properties ?? {});
    };
    const idFor = (path) => records.find(([kind]) => kind.test(path))[1].id;
    return Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({
        method,
        path: path.replace('{id}', idFor(path)),
        fields: fieldsOf(operation),
        parameters: operation.parameters
          .filter((parameter) => parameter.in === 'query')
          .map(({ name }) => name),
      })),
    );
  };

  it('refuses a value of the wrong type, naming the field', async () => {
    const valid = { ...goalFields(project), ...taskFields(goal), week_time_id: NEXT_WEEK };
    for (const { method, path, fields } of operations()) {
      for (const [field, { type }] of fields) {
        for (const wrong of [type === 'boolean' ? 1 : true, [[{}]], 'a\0b', -1e308, [null]]) {
          const { status, body } = await admin.send(method, path, { ...valid, [field]: wrong });
          expect([method, path, field, wrong, status, field in (body.errors ?? {})]).toEqual([
            method,
            path,
            field,
            wrong,
            400,
            true,
          ]);
        }
      }
    }
  });

  it('refuses to empty a field that cannot be empty', async () => {
    const edits = operations().filter(({ method }) => method === 'put');
    for (const { path, fields } of edits) {
      for (const [field] of fields.filter(([, { nullable }]) => !nullable)) {
        const { status, body } = await admin.put(path, { [field]: null });
        expect([path, field, status, field in (body.errors ?? {})]).toEqual([
          path,
          field,
          400,
          true,
        ]);
      }
    }
  });

  it('refuses a query parameter with a NUL, or of any length', async () => {
    for (const { method, path, parameters } of operations()) {
      for (const name of parameters) {
        for (const wrong of ['a\0b', '9'.repeat(300)]) {
          const { status, body } = await admin.send(method, path).query({ [name]: wrong });
          expect([path, name, status, name in (body.errors ?? {})]).toEqual([
            path,
            name,
            400,
            true,
          ]);
        }
      }
    }
  });
});
