import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import pg from 'pg';
import { dataOf } from '../support/caller';
import { addPerson, editProject } from '../support/factories';
import { sendFile } from '../support/files';
import { listenAs } from '../support/listener';
import { until } from '../support/until';

const PATIENCE_MS = 60_000;

/** Holds a lock in PostgreSQL until a process waits for it, kills that one, and lets go. */
async function killWhoWaits(cluster, lock: string, provoke = () => undefined) {
  const holder = new pg.Client(cluster.settings.DATABASE_URL);
  await holder.connect();
  await holder.query(`BEGIN; ${lock}`);
  const provoked = provoke();
  const victim = await until(async () => {
    const [{ name }] = await cluster.sql(
      `SELECT application_name AS name FROM pg_stat_activity
       WHERE $1 = ANY(pg_blocking_pids(pid)) AND application_name <> ''`,
      [holder.processID],
    );
    return name;
  }, PATIENCE_MS);
  await cluster.stop(victim, 'SIGKILL');
  await holder.end();
  await provoked;
  return victim;
}

/** The commit itself waits for the lock, and goes through after its API has died. */
async function killApiAfterCommit({ cluster, load, assignee, random }) {
  await cluster.sql(`
    CREATE OR REPLACE FUNCTION hold_commit() RETURNS trigger LANGUAGE plpgsql AS
      'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
    DROP TRIGGER IF EXISTS hold_commit ON tasks;
    CREATE CONSTRAINT TRIGGER hold_commit AFTER INSERT ON tasks DEFERRABLE INITIALLY DEFERRED
      FOR EACH ROW WHEN (NEW.name = 'Never emitted') EXECUTE FUNCTION hold_commit()`);
  const fields = { name: 'Never emitted', member_ids: [assignee.id] };
  const victim = await killWhoWaits(cluster, 'SELECT pg_advisory_xact_lock(1)', () =>
    load.addTask(fields, random.below(2)),
  );
  expect(victim).toMatch(/^api/);
  await cluster.start(victim);
}

async function killWorkerInJob({ cluster }) {
  const victim = await killWhoWaits(cluster, 'LOCK activity_logs IN SHARE MODE');
  expect(victim).toMatch(/^worker/);
  await cluster.start(victim);
}

/** The member's socket is on the other API, which the news of the removal cannot reach. */
async function removeMemberWithoutRedis({ cluster, load, writer, project, removed }) {
  const member = await addPerson(writer, { permissions: ['Freelancer'] });
  await editProject(writer, project, { freelancer_ids: [member.id] });
  const { socket, heard, records } = await listenAs(member.at(cluster.apiUrls[1]), project);
  await until(() => expect(records('task')).not.toHaveLength(0), PATIENCE_MS);

  await cluster.stop('redis', 'SIGKILL');
  await editProject(writer, project, { freelancer_ids: [] });
  load.mark = `Secret${removed.length}`;
  removed.push({ member, socket, heard, secret: load.mark });
  await load.expectProgress(20);
  await cluster.start('redis');
  await until(
    () => expect(heard.revoked).toContainEqual({ stream: `project:${project.id}` }),
    PATIENCE_MS,
  );
}

/** With a queue paused, so that it holds jobs which nobody has taken. */
async function wipeRedis({ cluster, load }) {
  const redis = new Redis(cluster.settings.REDIS_URL);
  const queue = await cluster.redisKey('queue:activity');
  await redis.hset(`${queue}:meta`, 'paused', 1);
  await until(
    async () => expect(await redis.keys(`${queue}:delivery-*`)).not.toHaveLength(0),
    PATIENCE_MS,
  );
  await redis.flushall();
  redis.disconnect();
  await load.expectProgress();
}

const restart =
  (name: string, signal?: string) =>
  async ({ cluster }) => {
    await cluster.stop(name, signal);
    await sleep(500);
    await cluster.start(name);
  };

async function restartGently({ cluster, random }) {
  for (const name of [random.oneOf(['api1', 'api2']), random.oneOf(['worker1', 'worker2'])]) {
    expect(await cluster.stop(name)).toBe(0);
    await cluster.start(name);
  }
}

async function stopMinio({ cluster, load, writer }) {
  if (!cluster.has('minio')) return;
  await cluster.stop('minio', 'SIGKILL');
  await sendFile(writer).expect(503);
  await load.expectProgress();
  await cluster.start('minio');
}

/** A frozen service keeps its connections and says nothing, as behind a broken network. */
const freeze = (name: string, meanwhile) => async (stage) => {
  if (!stage.cluster.has(name)) return;
  stage.cluster.signal(name, 'SIGSTOP');
  await meanwhile(stage).finally(() => stage.cluster.signal(name, 'SIGCONT'));
};

async function dropSockets({ cables, load }) {
  for (const cable of cables) cable.cut();
  await load.expectProgress();
  for (const cable of cables) cable.mend();
}

async function addJobThatAlwaysFails({ cluster, load, writer }) {
  await cluster.sql(`ALTER TABLE activity_logs ADD CONSTRAINT no_poison
    CHECK (entity_name <> 'Poison') NOT VALID`);
  await load.addTask({ name: 'Poison' });
  await until(
    async () => {
      // The waits between tries add up to 17 minutes, so they are cut short.
      await cluster.sql("UPDATE deliveries SET due_at = now() WHERE last_error LIKE '%no_poison%'");
      expect(await dataOf(writer.get('/v1/parked-deliveries'))).toMatchObject([
        { event: 'task.created', last_error: expect.stringContaining('no_poison') },
      ]);
    },
    PATIENCE_MS,
    200,
  );
  await cluster.sql('ALTER TABLE activity_logs DROP CONSTRAINT no_poison');
  await dataOf(writer.post('/v1/parked-deliveries/retry'));
}

/** Each leaves every process running again. The short run has these. */
export const FAULTS = {
  'an API is killed between commit and emit': killApiAfterCommit,
  'a worker is killed in mid-job': killWorkerInJob,
  'Redis stops, a member is removed, and Redis restarts': removeMemberWithoutRedis,
  'Redis is wiped': wipeRedis,
  'PostgreSQL crashes': restart('postgres', 'SIGQUIT'),
  'MinIO stops': stopMinio,
  'sockets are dropped': dropSockets,
  'a job always fails': addJobThatAlwaysFails,
};

export const MORE_FAULTS = {
  'PostgreSQL restarts': restart('postgres'),
  'Redis restarts': restart('redis'),
  'an API and a worker are restarted gently': restartGently,
  'Redis freezes': freeze('redis', ({ load }) => load.expectProgress(30)),
  'MinIO freezes': freeze('minio', async ({ writer }) => void (await sendFile(writer).expect(503))),
  'a worker freezes for longer than its locks last': freeze('worker1', () => sleep(40_000)),
};
