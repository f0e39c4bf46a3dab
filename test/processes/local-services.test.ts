import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import { DataFolder } from '../../cli/local/data-folder';
import { startLocalServices } from '../../cli/local/local-services';
import { minioUrlOf } from '../../cli/local/minio';
import { Supervisor } from '../../cli/local/supervisor';
import { openStorage } from '../../server/platform/storage/open-storage';
import { ADMIN, signIn } from '../support/caller';
import { removeFolder, runCommand, scratchFolder, startInstance } from '../support/command';
import { newStudioSettings, runSql } from '../support/database';
import { download, PNG, upload } from '../support/files';
import { hasMinio } from '../support/minio';
import { until } from '../support/until';

jest.setTimeout(180_000);

describe('PostgreSQL after a kill -9', () => {
  const path = scratchFolder();
  const lockFile = join(path, 'postgres/data/postmaster.pid');
  const supervisors = [];
  let folder, url;

  async function start() {
    const supervisor = new Supervisor(folder);
    supervisors.push(supervisor);
    const options = { names: ['DATABASE_URL'], say: () => undefined };
    url = (await startLocalServices(folder, supervisor, {}, options)).DATABASE_URL;
  }

  /** Leaves the server dead, as if its supervisor had been killed with it. */
  async function kill() {
    const pid = parseInt(readFileSync(lockFile, 'utf8'));
    for (const supervisor of supervisors) supervisor.isStopping = true;
    process.kill(pid, 'SIGKILL');
    await until(() => expect(() => process.kill(pid, 0)).toThrow());
  }

  const expectData = async () => expect(await runSql(url, 'TABLE kept')).toEqual([{ one: 1 }]);

  beforeAll(async () => {
    folder = await DataFolder.open(path);
    await start();
    await runSql(url, 'CREATE TABLE kept AS SELECT 1 AS one');
  });
  afterEach(() => jest.restoreAllMocks());
  afterAll(async () => {
    for (const supervisor of supervisors) await supervisor.stopAll();
    removeFolder(path);
  });

  // `sleep` never reaps the child that it inherits.
  it.each([
    ['a process that is not reaped', 'sleep 0.1 & echo $!; exec sleep 60'],
    ['another program', 'echo $$; exec sleep 60'],
  ])('starts when its lock file names %s', async (_, script) => {
    await kill();
    const { uid, gid } = statSync(lockFile);
    const holder = spawn('sh', ['-c', script], { uid, gid, cwd: '/' });
    const [pid] = await once(holder.stdout, 'data');
    writeFileSync(lockFile, readFileSync(lockFile, 'utf8').replace(/^\d+\n/, String(pid)));
    await start().finally(() => holder.kill());
    await expectData();
  });

  it('starts when its lock file is empty', async () => {
    await kill();
    writeFileSync(lockFile, '');
    await start();
    await expectData();
  });

  it('waits for a child of the dead server, which could still write', async () => {
    const said = jest.spyOn(runInThisContext('console'), 'error').mockImplementation();
    const [{ pid }] = await runSql(
      url,
      "SELECT pid FROM pg_stat_activity WHERE backend_type = 'checkpointer'",
    );
    process.kill(pid, 'SIGSTOP');
    await kill();
    const starting = start();
    await until(() =>
      expect(said).toHaveBeenCalledWith(expect.stringMatching(/Waiting to start postgres/)),
    ).finally(() => process.kill(pid, 'SIGCONT'));
    await starting;
    await expectData();
  });

  it('leaves the lock of a server that runs', async () => {
    await expect(start()).rejects.toThrow(/postmaster.pid" already exists/);
    await expectData();
  });
});

describe('weekline start', () => {
  let DATA_DIR, instance;
  const read = (name) => JSON.parse(readFileSync(join(DATA_DIR, name), 'utf8'));
  const writeState = (state) =>
    writeFileSync(join(DATA_DIR, 'weekline.json'), JSON.stringify(state));

  beforeEach(() => (DATA_DIR = scratchFolder()));
  afterEach(async () => {
    await instance.stop();
    removeFolder(DATA_DIR);
  });

  it('starts at once after all its processes were killed', async () => {
    const env = { DATA_DIR, ADMIN_EMAIL: ADMIN.email, ADMIN_PASSWORD: ADMIN.password };
    instance = await startInstance(env);
    const file = await upload(await signIn(instance.url));
    for (const { pid } of [instance, ...read('children.json')]) process.kill(pid, 'SIGKILL');
    instance = await startInstance(env);
    expect((await download(await signIn(instance.url), file)).body).toEqual(PNG);
  });

  (hasMinio() ? it : it.skip)('replaces the access key of 0.1.0, and keeps its files', async () => {
    const env = { ...(await newStudioSettings()), S3_URL: '', DATA_DIR };
    async function expectBackup(name) {
      const backup = runCommand(['backup', join(DATA_DIR, name)], env);
      expect([await backup.exited, backup.output]).toEqual([0, expect.stringMatching(/1 file/)]);
    }

    // MinIO runs under the old key, and the folder's state has none: as 0.1.0 leaves it.
    const passwords = { minio: 'sample-password' };
    writeState({ format: 1, passwords, minioAccess: { key: 'weekline' } });
    instance = await startInstance(env);
    writeState({ ...read('weekline.json'), minioAccess: undefined });
    const file = await upload(await signIn(instance.url));
    await expectBackup('beside-old');
    await instance.stop();

    await expectBackup('stopped');
    instance = await startInstance(env);
    expect((await download(await signIn(instance.url), file)).body).toEqual(PNG);
    await expectBackup('beside-new');

    const url = new URL(minioUrlOf(read('weekline.json')));
    expect(url.username).toMatch(/^[0-9a-f]{20}$/);
    url.username = 'weekline';
    await expect(openStorage(url.href).prepare()).rejects.toThrow();
  });
});
