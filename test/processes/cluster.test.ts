import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { STREAMS } from '../../server/contract/realtime';
import { Cluster } from '../faults/cluster';
import { FAULTS } from '../faults/faults';
import { expectPromisesKept } from '../faults/promises';
import { setStage } from '../faults/stage';
import { ADMIN, dataOf, signIn, tokenIn } from '../support/caller';
import { runCommand } from '../support/command';
import {
  addGoal,
  addProject,
  addTask,
  editTask,
  readTask,
  taskFields,
  TASKS,
} from '../support/factories';
import { addFeed } from '../support/integrations';
import { listenAs } from '../support/listener';
import { until } from '../support/until';

const cluster = new Cluster();
let admin, adminElsewhere, project, goal;

beforeAll(async () => {
  await cluster.open();
  admin = await signIn(cluster.apiUrls[0]);
  adminElsewhere = admin.at(cluster.apiUrls[1]);
  project = await addProject(admin);
  goal = await addGoal(admin, project);
}, 180_000);
afterAll(() => cluster.close());

const historyOf = (task) => dataOf(adminElsewhere.get(`${TASKS}/${task.id}/history`));

it('carries a write on one API to a socket on the other, and logs it once', async () => {
  const task = await addTask(admin, goal);
  await until(async () => expect(await cluster.count('deliveries')).toBe(0));
  const listener = await listenAs(adminElsewhere, project);
  const saved = await editTask(admin, task, { name: 'Across nodes' });

  // The staff stream is left out: a worker that has just started posts points on it at any moment.
  const streams = [STREAMS.project(project.id), STREAMS.admin];
  const kindsHeard = () =>
    listener.heard.change
      .filter(({ stream }) => streams.includes(stream))
      .map(({ changes }) => changes[0].kind);
  await until(() => expect(kindsHeard().sort()).toEqual(['log', 'task']));
  expect(listener.records('task')).toMatchObject([{ data: saved }]);
  expect(await cluster.count('deliveries')).toBe(0);
  expect((await historyOf(task)).map(({ action }) => action)).toEqual([
    'task.updated',
    'task.created',
  ]);
});

it('keeps a date the same in Los Angeles and Ho Chi Minh City', async () => {
  const callers = [admin, adminElsewhere];
  for (const writer of callers) {
    const task = await addTask(writer, goal, { deadline: '2026-03-01' });
    await editTask(writer, task, { deadline: '2026-03-02' });
    for (const reader of callers) {
      expect(await readTask(reader, task)).toMatchObject({
        deadline: '2026-03-02',
        latest_deadline: '2026-03-02',
        week_time_id: goal.week_time_id,
      });
    }
    expect(
      (await dataOf(writer.get('/v1/week-times/specific', { date: '2027-01-01' }))).label,
    ).toBe('28/12 - 03/01');
  }
});

it('logs requests as JSON lines, without their secrets', async () => {
  const api = cluster.running.get('api1');
  const feedToken = tokenIn((await addFeed(admin)).url);
  await admin.get('/v1/calendar.ics', { token: feedToken }).expect(200);
  await admin.get('/v1/members/me', { token: 'in-the-query' }).set('X-Request-Id', 'traced');
  const [line] = await api.prints(/^.*"traced".*$/m);
  expect(JSON.parse(line)).toMatchObject({
    method: 'GET',
    path: '/v1/members/me',
    status: 200,
    member: admin.id,
    address: '127.0.0.1',
  });
  expect(api.output).not.toContain('RouterExplorer');
  for (const secret of ['in-the-query', feedToken, admin.token, ADMIN.password])
    expect(api.output).not.toContain(secret);
});

// The short run: one fault after another with no time to recover. `npm run test:faults` has more.
it('keeps its promises through a storm of faults', async () => {
  const stage = await setStage(cluster, 'short run');
  stage.load.start();
  for (const cause of stage.random.shuffled(Object.values(FAULTS))) {
    await stage.load.expectProgress(5);
    await cause(stage);
  }
  await expectPromisesKept(stage);
}, 400_000);

it('answers a request that is under way at SIGTERM, and then stops cleanly', async () => {
  const headers = {
    authorization: `Bearer ${admin.token}`,
    'content-type': 'application/json',
    expect: '100-continue',
  };
  const call = request(admin.url + TASKS, { method: 'POST', headers });
  await new Promise((resolve) => call.once('continue', resolve));

  const exits = ['api1', 'api2', 'worker1', 'worker2'].map((name) => cluster.stop(name));
  await until(() => expect(admin.get('/health/live')).rejects.toThrow('ECONNREFUSED'));
  call.end(JSON.stringify(taskFields(goal, { name: 'Last' })));
  const response = await new Promise((resolve) => call.once('response', resolve));
  expect(response.headers.connection).toBe('close');
  expect(await json(response)).toMatchObject({ data: { name: 'Last' } });

  expect(await Promise.all(exits)).toEqual([0, 0, 0, 0]);
  expect(await cluster.count("nodes WHERE seen_at > now() - interval '5 seconds'")).toBe(0);
});

it('refuses a database that a newer version has upgraded', async () => {
  await cluster.sql(
    "INSERT INTO migrations (timestamp, name) VALUES (9999999999999, 'Future9999999999999')",
  );
  const late = runCommand(['worker'], cluster.settings);
  expect(await late.exited).toBe(1);
  expect(late.output).toMatch(/A newer Weekline/);
});
