import { spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync, existsSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../cli/local/ports';
import { databaseUrlOf } from '../../cli/local/postgres';
import { isAlive } from '../../cli/local/process-identity';
import { ADMIN, Caller, dataOf, namesOf, signIn } from '../support/caller';
import { MAIN, removeFolder, scratchFolder, startInstance } from '../support/command';
import { newStudioSettings, runSql } from '../support/database';
import { addProject } from '../support/factories';
import { download, PNG, sendFile, upload } from '../support/files';
import { until } from '../support/until';
import { refusalOf } from '../support/work';

jest.setTimeout(180_000);

const folder = scratchFolder();
// Only root may mount, and only where the system allows it.
const isMounted =
  spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=200m', 'tmpfs', folder]).status === 0;
const running = [];
const itWithDevFull = existsSync('/dev/full') ? it : it.skip;

afterEach(() => Promise.all(running.splice(0).map((command) => command.stop())));
afterAll(() => {
  if (isMounted) spawnSync('umount', ['--lazy', folder]);
  removeFolder(folder);
});

const healthAt = (admin) => dataOf(admin.get('/v1/system-health'));

/** Runs a command whose output is appended to a file, which may be limited to some blocks. */
function runInto(file, command, env, blocks = 'unlimited') {
  const script = `ulimit -f ${blocks}; exec "$0" "$1" ${command} >> "$2" 2>&1`;
  const child = spawn('/bin/sh', ['-c', script, process.execPath, MAIN, file], {
    env: { ...env, LOG_LEVEL: 'info' },
    stdio: 'ignore',
  });
  const exited = once(child, 'exit').then(([code]) => code);
  running.push({ stop: () => (child.kill(), exited) });
  return running.at(-1);
}

async function startApi(file, blocks?) {
  const env = { ...(await newStudioSettings()), PORT: String(await freePort()) };
  const api = runInto(file, 'api', env, blocks);
  const url = `http://127.0.0.1:${env.PORT}`;
  await until(() => new Caller(url).get('/health/live').expect(200), 80_000, 200);
  return { api, env, admin: await signIn(url) };
}

itWithDevFull('works on when no log can be written', async () => {
  const { api, env, admin } = await startApi('/dev/full');
  const worker = runInto('/dev/full', 'worker', env);
  await addProject(admin);
  const problem = expect.stringContaining('The disk of its log is full');
  await until(
    async () => expect((await healthAt(admin)).nodes).toMatchObject([{ problem }, { problem }]),
    80_000,
    200,
  );
  await until(async () => expect(await runSql(env.DATABASE_URL, 'TABLE deliveries')).toEqual([]));
  expect([await api.stop(), await worker.stop()]).toEqual([0, 0]);
});

itWithDevFull('goes on supervising when it can print nothing', async () => {
  const DATA_DIR = join(folder, 'silent');
  const env = { ...(await newStudioSettings()), PORT: String(await freePort()), DATA_DIR };
  const supervisor = runInto('/dev/full', 'start', env);
  const read = (name) => JSON.parse(readFileSync(join(DATA_DIR, name), 'utf8'));
  await until(() => expect(read('weekline.json').publicUrl).toBeDefined(), 80_000, 200);

  const killed = read('children.json');
  for (const { pid } of killed) process.kill(pid, 'SIGKILL');
  await until(() => {
    const restarted = read('children.json').filter(isAlive);
    expect(restarted).toHaveLength(2);
    expect(killed.filter(isAlive)).toEqual([]);
  });
  expect(await supervisor.stop()).toBe(0);
});

it('logs again once there is room, and says how many lines it dropped', async () => {
  const log = join(folder, 'api.log');
  const { admin } = await startApi(log, '4');
  for (let count = 0; count < 40; count++) await admin.get('/v1/projects').expect(200);

  truncateSync(log);
  const lines = () =>
    readFileSync(log, 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  await until(() => expect(lines()[0].dropped).toBeGreaterThan(10));
  await admin.get('/v1/teams').expect(200);
  await until(() => expect(lines().at(-1)).toMatchObject({ path: '/v1/teams' }));
});

(isMounted ? it : it.skip)('names a disk that is really full, and recovers', async () => {
  const DATA_DIR = join(folder, 'data');
  const filler = join(folder, 'filler');
  const fill = () => {
    for (const size of [1024 * 1024, 4096])
      expect(() => {
        for (let count = 0; count < 300; count++) appendFileSync(filler, Buffer.alloc(size));
      }).toThrow(/ENOSPC/);
  };
  const instance = await startInstance({
    DATA_DIR,
    ADMIN_EMAIL: ADMIN.email,
    ADMIN_PASSWORD: ADMIN.password,
  });
  running.push(instance);
  const admin = await signIn(instance.url);
  await addProject(admin, { name: 'Before' });
  const file = await upload(admin);

  fill();
  expect(await refusalOf(sendFile(admin, randomBytes(100_000)), 503)).toMatch(/disk is full/);
  await until(
    async () => expect((await healthAt(admin)).full_disks).toEqual(['database', 'storage']),
    30_000,
    200,
  );

  // From outside, so that the API is not told: the write-ahead log needs a new file.
  const state = JSON.parse(readFileSync(join(DATA_DIR, 'weekline.json'), 'utf8'));
  const muchLog = "SELECT pg_logical_emit_message(true, '', repeat('x', 40000000))";
  await expect(runSql(databaseUrlOf(state), muchLog)).rejects.toThrow();
  await instance.prints(/postgres stopped, and is being restarted. The disk of .* is full/);
  expect(await refusalOf(admin.get('/v1/system-health'), 503)).toMatch(/database's disk is full/);

  rmSync(filler);
  await until(async () => expect((await healthAt(admin)).full_disks).toEqual([]), 60_000, 200);
  await addProject(admin, { name: 'After' });
  expect(namesOf(await dataOf(admin.get('/v1/projects'))).sort()).toEqual(['After', 'Before']);
  expect((await download(admin, file)).body).toEqual(PNG);
  await upload(admin);
  expect(instance.output).not.toMatch(/(api|worker) stopped/);
});
