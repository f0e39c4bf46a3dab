import { Redis } from 'ioredis';
import { Caller, dataOf } from '../support/caller';
import { download } from '../support/files';
import { until } from '../support/until';
import { NOTIFICATIONS } from '../support/work';
import { METRICS_TOKEN } from './cluster';

const PATIENCE_MS = 90_000;
const POOL_SIZE = 10;

const patiently = (check) => until(check, PATIENCE_MS, 250);
const byId = (rows) => rows.toSorted((a, b) => (a.id < b.id ? -1 : 1));
const idsOf = (rows) => rows.map(({ id }) => id).sort();

async function expectNoWriteLost({ cluster, load, project, writer }) {
  const stored = await cluster.sql(
    'SELECT id, name, status, deleted_at IS NOT NULL AS "isDeleted" FROM tasks WHERE project_id = $1',
    [project.id],
  );
  const acknowledged = load.tasks.map(({ id, name, status, isDeleted = false }) => ({
    id,
    name,
    status,
    isDeleted,
  }));
  expect(byId(stored)).toEqual(byId(acknowledged));
  expect(idsOf(await cluster.sql('SELECT id FROM comments'))).toEqual(idsOf(load.comments));
  for (const file of load.files.splice(0))
    expect((await download(writer, file).expect(200)).body.equals(file.bytes)).toBe(true);
}

async function expectEachEffectOnce({ cluster, load, project, assignee }) {
  await patiently(async () => expect(await cluster.count('deliveries')).toBe(0));
  expect(await cluster.sql('SELECT event_id AS id FROM activity_logs ORDER BY 1')).toEqual(
    await cluster.sql("SELECT id FROM events WHERE 'activity' = ANY(consumers) ORDER BY 1"),
  );

  const lines = (action) =>
    cluster.count(`activity_logs WHERE project_id = '${project.id}' AND action = '${action}'`);
  expect(await lines('task.created')).toBe(load.tasks.length);
  expect(await lines('task.updated')).toBe(load.edits);
  expect(await lines('task.deleted')).toBe(load.tasks.filter((task) => task.isDeleted).length);

  const notified = (condition) =>
    cluster.sql(
      `SELECT coalesce(comment_id, entity_id) AS id FROM notifications
       WHERE member_id = $1 AND project_id = $2 AND ${condition}`,
      [assignee.id, project.id],
    );
  const assigned = idsOf(load.tasks.filter((task) => task.member_id));
  expect(idsOf(await notified("action = 'ASSIGN' AND entity_id <> project_id"))).toEqual(assigned);
  expect(idsOf(await notified('comment_id IS NOT NULL'))).toEqual(
    idsOf(load.comments.filter(({ entity_id }) => assigned.includes(entity_id))),
  );
}

async function expectNoSecretLeaked({ removed }) {
  for (const { member, heard, secret } of removed) {
    const inbox = await dataOf(member.get(NOTIFICATIONS));
    expect(JSON.stringify([heard, inbox])).not.toContain(secret);
  }
}

async function socketsAt(url: string) {
  const { text } = await new Caller(url, METRICS_TOKEN).get('/metrics').expect(200);
  return Number(/^weekline_sockets (\d+)$/m.exec(text)[1]);
}

/** No socket, job, transaction or connection outlives its use. */
async function expectNothingLeftOpen({ cluster, tabs, removed }) {
  const redis = new Redis(cluster.settings.REDIS_URL);
  await patiently(async () => {
    const [first, second] = await Promise.all(cluster.apiUrls.map(socketsAt));
    const listeners = removed.filter(({ socket }) => socket.connected);
    expect(first + second).toBe(tabs.length + listeners.length);
    expect(await redis.keys(await cluster.redisKey('queue:*:delivery-*'))).toEqual([]);
    expect(await cluster.count("pg_stat_activity WHERE state LIKE 'idle in trans%'")).toBe(0);
  }).finally(() => redis.disconnect());

  const crowded = await cluster.sql(
    `SELECT application_name FROM pg_stat_activity WHERE application_name <> ''
     GROUP BY 1 HAVING count(*) > ${POOL_SIZE}`,
  );
  expect(crowded).toEqual([]);
}

/** Pauses the load, and requires all that Weekline promises, with no help from the test. */
export async function expectPromisesKept(stage) {
  const { load, cluster, tabs } = stage;
  await load.pause();
  expect({ crashes: cluster.crashes, surprises: load.surprises }).toEqual({
    crashes: [],
    surprises: [],
  });
  await expectEachEffectOnce(stage);
  await expectNoWriteLost(stage);
  for (const tab of tabs) await tab.expectFresh('', PATIENCE_MS, 500);
  await expectNoSecretLeaked(stage);
  await expectNothingLeftOpen(stage);
  expect(cluster.crashes).toEqual([]);
}
