import { DataSource } from 'typeorm';
import { migrate } from '../../server/platform/database/migrate';
import { query, sql } from '../../server/platform/database/sql';
import { dataOf } from '../support/caller';
import { cableTo } from '../support/cable';
import { newStudioSettings, runSql } from '../support/database';
import { addGoal, addProject, addTask, readTask, TASKS, WEEK } from '../support/factories';
import { startPgBouncer } from '../support/pgbouncer';
import { Studio } from '../support/studio';
import { until } from '../support/until';

const cleanUps = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

async function open(DATABASE_URL) {
  const studio = new Studio();
  cleanUps.push(() => studio.close());
  await studio.open({ DATABASE_URL });
  return studio;
}

const settingOf = async (studio, name) =>
  (await studio.app.get(DataSource).query('SELECT current_setting($1) AS value', [name]))[0].value;

async function expectWorkingBoard(studio) {
  const { admin } = studio;
  await studio.addWorker();
  const goal = await addGoal(admin, await addProject(admin));
  const task = await addTask(admin, goal, { name: 'Sửa \\ lỗi', deadline: '2027-01-02' });
  expect(await readTask(admin, task)).toMatchObject({
    name: 'Sửa \\ lỗi',
    deadline: '2027-01-02',
    week_time_id: WEEK,
    created_at: task.created_at,
  });
  await studio.settled();
  expect(await dataOf(admin.get(`${TASKS}/${task.id}/history`))).toHaveLength(1);
}

it('works through PgBouncer in session mode, trusting the certificate that sslrootcert names', async () => {
  const bouncer = await startPgBouncer((await newStudioSettings()).DATABASE_URL);
  cleanUps.push(bouncer.stop);
  await expect(migrate(bouncer.url)).rejects.toThrow(/Cannot connect.*self.signed certificate/);

  const studio = await open(`${bouncer.url}&sslrootcert=${bouncer.cert}`);
  await expectWorkingBoard(studio);
  expect(await settingOf(studio, 'lock_timeout')).toBe('5s');
  expect(await settingOf(studio, 'jit')).toBe('off');
});

it("works whatever the server's own defaults are", async () => {
  const { DATABASE_URL } = await newStudioSettings();
  for (const setting of [
    "DateStyle = 'SQL, DMY'",
    "TimeZone = 'Pacific/Kiritimati'",
    'IntervalStyle = sql_standard',
    'standard_conforming_strings = off',
    'default_transaction_isolation = serializable',
  ])
    await runSql(DATABASE_URL, `ALTER DATABASE ${DATABASE_URL.split('/').at(-1)} SET ${setting}`);

  const studio = await open(DATABASE_URL);
  await expectWorkingBoard(studio);
  const goal = await addGoal(studio.admin, await addProject(studio.admin));
  const tasks = await Promise.all([1, 2, 3, 4, 5, 6].map(() => addTask(studio.admin, goal)));
  expect(tasks.map(({ number }) => number).sort()).toEqual([1, 2, 3, 4, 5, 6]);
});

describe('a query that the API gives up on', () => {
  const SLEEPING = `SELECT FROM pg_stat_activity
    WHERE datname = current_database() AND wait_event = 'PgSleep'`;

  it('is stopped by PostgreSQL at its time limit, with an answer that says so', async () => {
    const studio = await open((await newStudioSettings()).DATABASE_URL);
    expect(await settingOf(studio, 'statement_timeout')).toBe('25s');

    await studio.sql(`CREATE FUNCTION slowly() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN PERFORM pg_sleep(600); RETURN NEW; END $$;
      CREATE TRIGGER slowly BEFORE INSERT ON projects FOR EACH ROW EXECUTE FUNCTION slowly()`);
    // The same limit, brought forward on each of the pool's connections.
    const pool = studio.app.get(DataSource).driver.master;
    pool.on('acquire', (client) => client.query("SET statement_timeout = '1s'"));

    const { body } = await studio.admin.post('/v1/projects', { name: 'Slow' }).expect(503);
    expect(body.message).toMatch(/gave up after 25 seconds/);
    expect(await studio.sql(SLEEPING)).toEqual([]);
  });

  it('stops when its connection is closed', async () => {
    const { DATABASE_URL } = await newStudioSettings();
    const cable = await cableTo(DATABASE_URL);
    const { manager } = (await open(cable.url)).app.get(DataSource);

    const failure = query(manager, sql`SELECT pg_sleep(600)`).catch(String);
    await until(async () => expect(await runSql(DATABASE_URL, SLEEPING)).toHaveLength(1));
    cable.cut();
    cable.mend();
    expect(await failure).toMatch(/Connection terminated/);
    // Well before its time limit would end it.
    await until(async () => expect(await runSql(DATABASE_URL, SLEEPING)).toEqual([]), 15_000);
  });
});
