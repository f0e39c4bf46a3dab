import pg from 'pg';
import { freePort } from '../../cli/local/ports';
import { cableTo } from '../support/cable';
import { ADMIN, Caller, dataOf, signIn } from '../support/caller';
import { runCommand } from '../support/command';
import { newStudioSettings, runSql } from '../support/database';
import {
  addGoal,
  addProject,
  addTask,
  addTasks,
  editProject,
  editTask,
  invite,
  numbered,
  readTask,
  TASKS,
} from '../support/factories';
import { listenAs } from '../support/listener';
import { until } from '../support/until';

// Two APIs and a worker as real processes, started together on an empty database.
const running = [];
let settings, cable, first, second, worker, admin, project, goal;

function run(command, env = {}) {
  const child = runCommand([command], { ...settings, ...env });
  running.push(child);
  return child;
}

async function runApi(env) {
  const PORT = String(await freePort());
  const api = Object.assign(run('api', { PORT, ...env }), { url: `http://127.0.0.1:${PORT}` });
  await until(() => new Caller(api.url).get('/health/live').expect(200), 50_000);
  return api;
}

beforeAll(async () => {
  settings = await newStudioSettings();
  cable = await cableTo(settings.REDIS_URL);
  settings.REDIS_URL = cable.url;
  worker = run('worker');
  [first, second] = await Promise.all([
    runApi({ TZ: 'America/Los_Angeles', LOG_LEVEL: 'info' }),
    runApi({ TZ: 'Asia/Ho_Chi_Minh' }),
  ]);
  admin = await signIn(first.url);
  project = await addProject(admin);
  goal = await addGoal(admin, project);
});
afterAll(() => Promise.all(running.map((child) => child.stop('SIGKILL'))));

const countOf = async (table) =>
  Number((await runSql(settings.DATABASE_URL, `SELECT count(*) FROM ${table}`))[0].count);
const historyOf = (task) => dataOf(admin.at(second.url).get(`${TASKS}/${task.id}/history`));

it('carries a write on one API to a socket on the other, and logs it once', async () => {
  const task = await addTask(admin, goal);
  await until(async () => expect(await historyOf(task)).toHaveLength(1));
  const listener = await listenAs(admin.at(second.url), project);
  const saved = await editTask(admin, task, { name: 'Across nodes' });

  await until(() =>
    expect(listener.heard.change.map(({ changes }) => changes[0].kind).sort()).toEqual([
      'activity',
      'log',
      'task',
    ]),
  );
  expect(listener.records('task')).toMatchObject([{ data: saved }]);
  expect(await countOf('deliveries')).toBe(0);
  expect((await historyOf(task)).map(({ action }) => action)).toEqual([
    'task.updated',
    'task.created',
  ]);
});

it('keeps a date the same in Los Angeles and Ho Chi Minh City', async () => {
  const callers = [admin, admin.at(second.url)];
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
  await admin.get('/v1/members/me', { token: 'in-the-query' }).set('X-Request-Id', 'traced');
  const [line] = await first.prints(/^.*"traced".*$/m);
  expect(JSON.parse(line)).toMatchObject({
    method: 'GET',
    path: '/v1/members/me',
    status: 200,
    member: admin.id,
  });
  for (const secret of ['in-the-query', admin.token, ADMIN.password])
    expect(first.output).not.toContain(secret);
});

it('survives an outage of Redis in every process', async () => {
  cable.cut();
  const task = await addTask(admin, goal);
  await editTask(admin.at(second.url), task, { name: 'During the outage' });
  cable.mend();
  await until(async () => expect(await historyOf(task)).toHaveLength(2), 40_000);
});

it('logs and notifies once when a worker is killed in mid-delivery', async () => {
  const assignee = await invite(admin);
  await editProject(admin, project, { member_ids: [assignee.id] });
  await until(async () => expect(await countOf('deliveries')).toBe(0));
  const notified = await countOf('notifications');

  // The lock holds both consumers inside their transactions, so that the kill finds them there.
  const holder = new pg.Client(settings.DATABASE_URL);
  await holder.connect();
  await holder.query('BEGIN; LOCK activity_logs, notifications IN SHARE MODE');
  await addTasks(admin, goal, numbered(500), { member_id: assignee.id });
  const waiting = `pg_locks WHERE NOT granted
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;
  await until(async () => expect(await countOf(waiting)).toBe(2));
  await worker.stop('SIGKILL');
  await holder.end();
  worker = run('worker');

  await until(async () => expect(await countOf('deliveries')).toBe(0), 100_000);
  expect(await countOf('activity_logs')).toBe(await countOf('events'));
  expect(await countOf('notifications')).toBe(notified + 1);
}, 120_000);

it('stops cleanly on SIGTERM', async () => {
  expect(await Promise.all([first, second, worker].map((child) => child.stop()))).toEqual([
    0, 0, 0,
  ]);
});

it('refuses a database that a newer version has upgraded', async () => {
  await runSql(
    settings.DATABASE_URL,
    "INSERT INTO migrations (timestamp, name) VALUES (9999999999999, 'Future9999999999999')",
  );
  const late = run('worker');
  expect(await late.exited).toBe(1);
  expect(late.output).toMatch(/A newer Weekline/);
});
