import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../cli/local/ports';
import { isAlive } from '../../cli/local/process-identity';
import { findOnPath } from '../../cli/local/programs';
import { ADMIN, dataOf, namesOf, signIn, tokenIn } from '../support/caller';
import { removeFolder, runCommand, scratchFolder, startInstance } from '../support/command';
import { newStudioSettings } from '../support/database';
import { addProject } from '../support/factories';
import { download, PNG, upload } from '../support/files';
import { until } from '../support/until';

jest.setTimeout(180_000);

const WITH_ADMIN = { ADMIN_EMAIL: ADMIN.email, ADMIN_PASSWORD: ADMIN.password };
let home, DATA_DIR;
const running = [];

beforeEach(() => {
  // Like a private home: when the tests run as root, PostgreSQL's own user cannot pass through it.
  home = scratchFolder();
  chmodSync(home, 0o700);
  DATA_DIR = join(home, 'with space', 'data');
});
afterEach(async () => {
  await Promise.all(running.splice(0).map((command) => command.stop()));
  removeFolder(home);
});

async function start(env = {}) {
  const instance = await startInstance({ DATA_DIR, ...WITH_ADMIN, ...env });
  running.push(instance);
  return instance;
}

async function refusalOf(env, args = ['start']) {
  const command = runCommand(args, { DATA_DIR, PORT: String(await freePort()), ...env });
  running.push(command);
  expect(await command.exited).toBe(1);
  return command.output;
}

async function outputOf(args, env = {}) {
  const command = runCommand(args, { DATA_DIR, ...env });
  running.push(command);
  expect([await command.exited, command.output]).toEqual([0, expect.any(String)]);
  return command.output;
}

const resetLink = async () =>
  /http\S+reset\S+/.exec(await outputOf(['reset-link', ADMIN.email]))[0];

const childrenNow = () => JSON.parse(readFileSync(join(DATA_DIR, 'children.json'), 'utf8'));

/** A machine with no package manager and no cache. */
function bareMachine() {
  const bin = join(home, 'bin');
  mkdirSync(bin);
  for (const name of ['id', 'ps'])
    for (const program of findOnPath([name]).slice(0, 1)) symlinkSync(program, join(bin, name));
  return { PATH: bin, WEEKLINE_CACHE_DIR: join(home, 'cache') };
}

it('keeps its data through a kill -9 and a restore, restarts what dies, and leaves nothing running', async () => {
  const killed = await start();
  const firstAdmin = await signIn(killed.url);
  await addProject(firstAdmin, { name: 'Kept' });
  const file = await upload(firstAdmin);
  const orphans = childrenNow();

  const backup = join(home, 'backup');
  expect(await outputOf(['backup', backup])).toMatch(/the database and 1 file/);
  expect(await refusalOf({}, ['restore', backup])).toMatch(/is in use/);

  expect(await refusalOf({})).toMatch(/already running/);
  expect(
    await refusalOf({ DATA_DIR: join(home, 'other'), PORT: new URL(killed.url).port }),
  ).toMatch(/Port \d+ is in use/);
  await killed.stop('SIGKILL');

  // Whatever opens the folder next ends what the killed start left running.
  await outputOf(['backup', `${backup}-of-stopped`]);
  expect(orphans.filter(isAlive)).toEqual([]);
  DATA_DIR = join(home, 'with space', 'restored');
  await outputOf(['restore', `${backup}-of-stopped`]);

  const again = await start();
  const admin = await signIn(again.url);
  expect((await download(admin, file)).body).toEqual(PNG);
  expect(namesOf(await dataOf(admin.get('/v1/projects')))).toEqual(['Kept']);

  for (const { pid } of childrenNow().slice(-2)) process.kill(pid, 'SIGKILL');
  await again.prints(/api stopped, and is being restarted/);
  await until(() => admin.get('/v1/projects').expect(200), 50_000);

  const whileRunning = await resetLink();
  await admin.get('/v1/auth/reset-password', { token: tokenIn(whileRunning) }).expect(200);

  const children = childrenNow();
  expect(await again.stop()).toBe(0);
  expect(children.filter(isAlive)).toEqual([]);

  expect(await resetLink()).toContain(`${again.url}/reset-password?token=`);
  expect(
    ['lock.json', 'postgres/data/postmaster.pid'].filter((name) =>
      existsSync(join(DATA_DIR, name)),
    ),
  ).toEqual([]);
});

it('uses the services that it is given, and a folder where MinIO cannot be had', async () => {
  const { DATABASE_URL, REDIS_URL } = await newStudioSettings();
  const instance = await start({ DATABASE_URL, REDIS_URL, ...bareMachine() });
  expect(instance.output).toMatch(/Without MinIO, files are kept in/);
  expect(await dataOf((await signIn(instance.url)).get('/health/ready'))).toMatchObject({
    status: 'ok',
  });
  expect(['files', 'postgres'].map((name) => existsSync(join(DATA_DIR, name)))).toEqual([
    true,
    false,
  ]);
});

it('names what its data needs, rather than opening it with something else', async () => {
  mkdirSync(join(DATA_DIR, 'postgres/data'), { recursive: true });
  writeFileSync(join(DATA_DIR, 'postgres/data/PG_VERSION'), '99\n');
  writeFileSync(
    join(DATA_DIR, 'weekline.json'),
    JSON.stringify({ format: 1, storage: 'minio', passwords: {} }),
  );
  const output = await refusalOf(bareMachine());
  expect(output).toMatch(/needs PostgreSQL 99 and .*MinIO/);
  expect(output).toMatch(/install .*postgresql.99/);
});

it('reports a wrong setting or command before it starts anything', async () => {
  expect(await refusalOf({ PORT: 'eighty' })).toMatch(/PORT must be/);
  expect(await refusalOf({}, ['api'])).toMatch(/DATABASE_URL is required/);
  expect(await refusalOf({}, ['start', '--demon'])).toMatch(/Unknown option '--demon'[^]*Usage/);
  expect(await refusalOf({}, ['worker', '--queues', 'mial'])).toMatch(
    /--queues must be some of notifications,/,
  );
  expect(await refusalOf({}, ['api', '--queues', 'mail'])).toMatch(/api has no option --queues/);
  expect(existsSync(DATA_DIR)).toBe(false);
});
