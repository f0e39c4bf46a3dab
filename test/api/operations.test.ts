import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../cli/local/ports';
import { QUEUES } from '../../server/contract/operations';
import { Deliveries, MOST_ATTEMPTS } from '../../server/platform/outbox/deliveries';
import { Heartbeat } from '../../server/platform/health/heartbeat';
import { Housekeeping } from '../../workers/housekeeping/housekeeping';
import { cableTo } from '../support/cable';
import { Caller, dataOf, signIn } from '../support/caller';
import { removeFolder, scratchFolder } from '../support/command';
import { addGoal, addPerson, addProject, addTask, editTask, TASKS } from '../support/factories';
import { listenAs } from '../support/listener';
import { useStudio } from '../support/studio';
import { until } from '../support/until';
import { NOTIFICATIONS } from '../support/work';

const METRICS_TOKEN = 'a-token-for-the-scraper';
const PARKED = '/v1/parked-deliveries';

const studio = useStudio({ METRICS_TOKEN });
let admin, member, goal;
const workers = [];

beforeAll(async () => {
  admin = studio.admin;
  member = await addPerson(admin);
  goal = await addGoal(admin, await addProject(admin, { member_ids: [member.id] }));
});
afterEach(() => Promise.all(workers.splice(0).map((worker) => studio.stop(worker))));

async function addWorker(settings?) {
  workers.push(await studio.addWorker(settings));
  return workers.at(-1);
}

const health = (by = admin) => dataOf(by.get('/v1/system-health'));
const queue = async (name) => (await health()).queues.find((each) => each.name === name);
const scrape = async (url = studio.url) =>
  (await new Caller(url, METRICS_TOKEN).get('/metrics').expect(200)).text;
const countOf = async (table) =>
  Number((await studio.sql(`SELECT count(*) FROM ${table}`))[0].count);

async function parkLatest() {
  const [{ id }] = await studio.sql(
    "SELECT max(id)::int AS id FROM deliveries WHERE consumer = 'activity'",
  );
  const failing = () => Promise.reject(new Error('Broken consumer'));
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++)
    await studio.app.get(Deliveries).consume('activity', [id], failing).catch(String);
}

it('lets a worker take only some queues, and shows what waits for another', async () => {
  await addTask(admin, goal, { member_id: member.id });
  await addWorker({ WORKER_QUEUES: 'Activity, mail', WORKER_CONCURRENCY: '2' });
  await until(async () => expect(await queue('activity')).toMatchObject({ waiting: 0 }));

  const { nodes, queues, services } = await health();
  expect(services).toEqual({ database: 'up', redis: 'up', storage: 'up' });
  expect(nodes).toMatchObject([
    { role: 'api', pid: process.pid, is_silent: false, problem: null },
    { role: 'worker', queues: ['activity', 'mail'], concurrency: 2 },
  ]);
  expect(queues.map(({ workers }) => workers)).toEqual([0, 1, 1, 0, 0]);
  expect(queues[0].waiting).toBeGreaterThan(0);
  expect(await countOf('notifications')).toBe(0);

  await addWorker({ WORKER_QUEUES: 'notifications' });
  await studio.settled();
  expect(await countOf('notifications')).toBeGreaterThan(0);
});

it.each(QUEUES)('starts a worker for %s alone', async (name) => {
  await addWorker({ WORKER_QUEUES: name, SMTP_URL: `smtp://127.0.0.1:${await freePort()}` });
  expect(await queue(name)).toMatchObject({ workers: 1 });
});

it('forgets a process that stopped, and shows one that went silent or lost Redis', async () => {
  expect((await health()).nodes).toMatchObject([{ role: 'api' }]);
  const cable = await cableTo(studio.settings.REDIS_URL);
  const { app, url } = await studio.addApi({ REDIS_URL: cable.url });
  cable.cut();
  await until(async () => {
    await app.get(Heartbeat).beat();
    expect(await health(admin.at(url))).toMatchObject({
      services: { redis: 'down' },
      nodes: [{ problem: null }, { problem: expect.stringMatching(/^It cannot use Redis: /) }],
    });
  });
  expect(await scrape(url)).toContain('weekline_service_up{service="redis"} 0');

  await studio.sql("UPDATE nodes SET seen_at = now() - interval '1 minute' WHERE problem > ''");
  await studio.app.get(Heartbeat).beat();
  expect((await health()).nodes.map(({ is_silent }) => is_silent)).toEqual([false, true]);
  await studio.stop(app);
});

it('shows a process as hindered while its Redis hangs', async () => {
  const cable = await cableTo(studio.settings.REDIS_URL);
  const { app } = await studio.addApi({ REDIS_URL: cable.url });
  cable.freeze();
  await until(async () => {
    await app.get(Heartbeat).beat();
    expect((await health()).nodes.at(-1).problem).toBe(
      'It cannot use Redis: There was no answer within a second',
    );
  });
  cable.cut();
  await studio.stop(app);
});

it('touches its heartbeat file, and warns when it cannot', async () => {
  const folder = scratchFolder();
  const HEARTBEAT_FILE = join(folder, 'alive');
  const heartbeat = (await addWorker({ HEARTBEAT_FILE })).get(Heartbeat);
  await until(async () => {
    await heartbeat.beat();
    expect(existsSync(HEARTBEAT_FILE)).toBe(true);
  });

  const warn = jest.spyOn(heartbeat.logger, 'warn');
  removeFolder(folder);
  await heartbeat.beat();
  expect(warn).toHaveBeenCalledWith(expect.stringMatching(/HEARTBEAT_FILE: ENOENT/));
});

it('lists parked deliveries without naming records, and retries one or all', async () => {
  const tasks = [];
  for (const name of ['Secret one', 'Secret two']) {
    tasks.push(await addTask(admin, goal, { name }));
    await parkLatest();
  }
  const parked = await dataOf(admin.get(PARKED));
  const row = { queue: 'activity', event: 'task.created', last_error: 'Error: Broken consumer' };
  expect(parked).toMatchObject([row, row]);
  expect(JSON.stringify(parked)).not.toContain('Secret');
  expect(await scrape()).toContain('weekline_parked_deliveries{queue="activity"} 2');

  await addWorker();
  const linesOf = (task) => dataOf(admin.get(`${TASKS}/${task.id}/history`));
  await dataOf(admin.post(`${PARKED}/retry`, { ids: [parked[1].id] }));
  await until(async () => expect(await linesOf(tasks[1])).toHaveLength(1));
  await dataOf(admin.post(`${PARKED}/retry`, { ids: [] }));
  expect(await dataOf(admin.get(PARKED))).toEqual([parked[0]]);

  await dataOf(admin.post(`${PARKED}/retry`));
  await studio.settled();
  expect(await linesOf(tasks[0])).toHaveLength(1);
});

it('gives metrics to the holder of their token alone, by route and not by path', async () => {
  await studio.visitor.get('/metrics').expect(401);
  await admin.get('/metrics').expect(401);
  const without = await studio.addApi({ METRICS_TOKEN: '' });
  await new Caller(without.url, METRICS_TOKEN).get('/metrics').expect(404);
  await studio.stop(without.app);

  const task = await addTask(admin, goal);
  await editTask(admin, task, { name: 'Timed' });
  await admin.get('/v1/no-such-route').expect(404);
  await listenAs(member);
  await studio.sql("UPDATE events SET occurred_at = occurred_at - interval '10 minutes'");

  const text = await scrape();
  expect(text).toContain(
    `weekline_http_request_duration_seconds_count{method="PUT",route="${TASKS}/:id",status="200"} 1`,
  );
  expect(text).toMatch(/^weekline_sockets 1$/m);
  expect(text).toMatch(/^weekline_queue_depth{queue="activity"} 2$/m);
  expect(text).toMatch(/^weekline_oldest_delivery_age_seconds{queue="activity"} 6\d\d$/m);
  expect(text).not.toMatch(new RegExp(`${task.id}|no-such-route`));
});

it('removes old events, read notifications, keys and sessions, and nothing still in use', async () => {
  const housekeeping = (await addWorker({ WORKER_QUEUES: 'schedules' })).get(Housekeeping);
  const owed = await studio.sql(
    'SELECT DISTINCT unnest(event_ids) AS id FROM deliveries ORDER BY 1',
  );
  const [ended, lines] = [await signIn(studio.url), await countOf('activity_logs')];
  await dataOf(ended.post('/v1/projects', { name: 'Old' }).set('Idempotency-Key', 'old'));
  const [unread, ...read] = await dataOf(member.get(NOTIFICATIONS));
  await studio.sql(`
    UPDATE idempotency_keys SET created_at = now() - interval '8 days';
    UPDATE events SET occurred_at = now() - interval '8 days';
    UPDATE sessions SET expires_at = now() WHERE created_at = (SELECT max(created_at) FROM sessions);
    UPDATE notifications SET created_at = now() - interval '1 year',
      read_at = CASE WHEN id <> '${unread.id}' THEN now() - interval '91 days' END`);
  await dataOf(admin.post('/v1/projects', { name: 'New' }).set('Idempotency-Key', 'new'));
  const [sessions, listener] = [await countOf('sessions'), await listenAs(member)];

  await housekeeping.run();
  const undelivered = await studio.sql(
    'SELECT DISTINCT unnest(event_ids) AS id FROM deliveries ORDER BY 1',
  );
  expect(undelivered).toEqual(expect.arrayContaining(owed));
  expect(await studio.sql('SELECT id FROM events ORDER BY 1')).toEqual(undelivered);
  expect(await countOf('activity_logs')).toBe(lines);
  expect(await countOf('idempotency_keys')).toBe(1);
  expect(await countOf('sessions')).toBe(sessions - 1);
  expect(read).not.toHaveLength(0);
  expect(await dataOf(member.get(NOTIFICATIONS))).toMatchObject([{ id: unread.id }]);
  await until(() =>
    expect(listener.heard.change).toContainEqual(
      expect.objectContaining({ changes: [expect.objectContaining({ kind: 'notification' })] }),
    ),
  );
});
