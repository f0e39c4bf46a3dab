import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createSecureContext, createServer } from 'node:tls';
import { pathToFileURL } from 'node:url';
import { Redis } from 'ioredis';
import { FileRemover } from '../../server/records/files/file-remover';
import { RedisConnections } from '../../server/platform/redis/redis-connections';
import { FileStorage } from '../../server/platform/storage/file-storage';
import { OWNER_KEY } from '../../server/platform/storage/store-owner';
import { dataOf, signIn } from '../support/caller';
import { newCertificate } from '../support/certificate';
import { removeFolder, runCommand, scratchFolder, startInstance } from '../support/command';
import { newStudioSettings, runSql, services } from '../support/database';
import { addPerson, addProject } from '../support/factories';
import { upload } from '../support/files';
import { listenAs } from '../support/listener';
import { addPayment } from '../support/requests';
import { Studio } from '../support/studio';
import { until } from '../support/until';

jest.setTimeout(180_000);

const home = scratchFolder();
const studios = [];
afterEach(() => Promise.all(studios.splice(0).map((studio) => studio.close())));
afterAll(() => removeFolder(home));

const newPath = () => join(home, crypto.randomUUID());
const newStudio = () => studios[studios.push(new Studio()) - 1];

async function open(overrides?) {
  const studio = newStudio();
  await studio.open(overrides);
  return studio;
}

async function run(args, settings) {
  const command = runCommand(args, { DATA_DIR: join(home, 'unused'), ...settings });
  return { code: await command.exited, output: command.output };
}

async function backUp(studio) {
  const path = newPath();
  expect(await run(['backup', path], studio.settings)).toMatchObject({ code: 0 });
  return path;
}

/** As `pg_dump` would copy it: with the same epoch and the same settings. */
async function copyOf(studio) {
  const { DATABASE_URL } = studio.settings;
  const name = DATABASE_URL.split('/').at(-1);
  await studio.close();
  await runSql(services().DATABASE_URL, `CREATE DATABASE ${name}_copy TEMPLATE ${name}`);
  await studio.reopen(studio.settings);
  return newStudio().reopen({ ...studio.settings, DATABASE_URL: `${DATABASE_URL}_copy` });
}

const isPaused = async (admin) => !!(await dataOf(admin.get('/v1/outbound'))).pause;

/** Removes every file that no record links, as a week's wait would. */
async function cleanUp(studio) {
  await studio.sql("UPDATE files SET touched_at = '2000-01-01'");
  return studio.app.get(FileRemover).removeUnlinked();
}

describe('on one Redis', () => {
  /** A socket on a second API hears through Redis, and so would hear the other's payment first. */
  async function expectApart(speaker, studio) {
    const { url } = await studio.addApi();
    const listener = await listenAs(studio.admin.at(url));
    await addPayment(await addPerson(speaker.admin));
    const own = await addPayment(await addPerson(studio.admin));
    await until(() => expect(listener.records('payment-request')).not.toEqual([]));
    expect(listener.records('payment-request').map(({ id }) => id)).toEqual([own.id]);
    expect(speaker.redisKey('queue')).not.toBe(studio.redisKey('queue'));
  }

  it('two studios hear nothing of each other', async () => {
    await expectApart(await open(), await open());
  });

  it('nor do a studio and a copy of its database', async () => {
    const original = await open();
    const copy = await copyOf(original);
    await expectApart(original, copy);
    expect([await isPaused(original.admin), await isPaused(copy.admin)]).toEqual([false, true]);
  });

  it('a user who may not subscribe is reported, and is live again once allowed', async () => {
    const redis = new Redis(services().REDIS_URL);
    const user = crypto.randomUUID();
    await redis.acl('SETUSER', user, 'on', '>secret', '~*', '&*', '+@all', '-subscribe');
    const REDIS_URL = services().REDIS_URL.replace(/\/\/.*@/, `//${user}:secret@`);
    const studio = await open();
    const { app, url } = await studio.addApi({ REDIS_URL });
    const limited = studio.admin.at(url);
    const redisState = async () => (await dataOf(limited.get('/v1/system-health'))).services.redis;

    await until(() =>
      expect(app.get(RedisConnections).check()).rejects.toThrow(/NOPERM.*subscribe/),
    );
    expect(await dataOf(limited.get('/v1/system-health'))).toMatchObject({
      services: { redis: 'down' },
      reasons: { redis: expect.stringMatching(/NOPERM.*subscribe/) },
    });

    await redis.acl('SETUSER', user, '+subscribe', '-info');
    await expect(app.get(RedisConnections).check()).rejects.toThrow(/NOPERM.*info/);
    await redis.acl('SETUSER', user, '+info');
    redis.disconnect();
    expect(await redisState()).toBe('up');
    const listener = await listenAs(limited);
    await addPayment(await addPerson(studio.admin));
    await until(() => expect(listener.records('payment-request')).toHaveLength(1));
  });

  it('rediss:// names its server, for commands and for queues', async () => {
    const { key, cert } = newCertificate(home);
    const context = createSecureContext({ key: readFileSync(key), cert: readFileSync(cert) });
    const { port, password } = new URL(services().REDIS_URL);
    // Without a name in the handshake, it has no certificate to show.
    const server = createServer({ SNICallback: (_name, give) => give(null, context) }, (client) => {
      const upstream = connect(Number(port), '127.0.0.1');
      client.on('error', () => upstream.destroy()).pipe(upstream);
      upstream.on('error', () => client.destroy()).pipe(client);
    });
    await once(server.listen(0, '127.0.0.1').unref(), 'listening');

    const studio = await open();
    const worker = runCommand(['worker'], {
      ...studio.settings,
      REDIS_URL: `rediss://:${password}@localhost:${server.address().port}`,
      NODE_EXTRA_CA_CERTS: cert,
    });
    try {
      await addProject(studio.admin);
      await studio.settled();
      expect(
        await studio.sql("SELECT FROM activity_logs WHERE action = 'project.created'"),
      ).toHaveLength(1);
    } finally {
      await worker.stop();
      server.close();
    }
  });
});

describe("a copy of a data folder, with its original's", () => {
  it.each(['REDIS_URL', 'S3_URL'])('%s, finds out that it is one', async (setting) => {
    const { [setting]: url, ADMIN_EMAIL, ADMIN_PASSWORD } = await newStudioSettings();
    const folders = [newPath(), newPath()];
    const instances = [];
    const start = async (DATA_DIR) => {
      const instance = await startInstance({
        DATA_DIR,
        [setting]: url,
        ADMIN_EMAIL,
        ADMIN_PASSWORD,
      });
      instances.push(instance);
      return signIn(instance.url);
    };
    try {
      await start(folders[0]);
      await instances[0].stop();
      cpSync(folders[0], folders[1], { recursive: true });
      const [original, copy] = [await start(folders[0]), await start(folders[1])];
      expect([await isPaused(original), await isPaused(copy)]).toEqual([false, true]);

      const problemOf = async (admin) =>
        (await dataOf(admin.get('/v1/system-health'))).store_owner_problem;
      expect([await problemOf(original), await problemOf(copy)]).toEqual([
        null,
        expect.any(String),
      ]);
      const listener = await listenAs(copy);
      await addPayment(await addPerson(original));
      const own = await addPayment(await addPerson(copy));
      await until(() =>
        expect(listener.records('payment-request').map(({ id }) => id)).toEqual([own.id]),
      );
    } finally {
      await Promise.all(instances.map((instance) => instance.stop()));
    }
  });
});

describe('a file store', () => {
  it.each([
    ['a bucket', () => ({})],
    ['a folder', () => ({ S3_URL: pathToFileURL(newPath()).href })],
  ])('in %s is not restored into, unless it is taken over', async (_kind, store) => {
    const original = await open(store());
    const file = await upload(original.admin);
    const backup = await backUp(original);
    const target = { ...(await newStudioSettings()), S3_URL: original.settings.S3_URL };
    const refusal = { code: 1, output: expect.stringMatching(/belongs to.*--take-over-files/) };

    expect(await run(['restore', backup], target)).toMatchObject(refusal);
    // As 0.1.0 leaves it, with files and no owner.
    await original.app.get(FileStorage).remove(OWNER_KEY);
    expect(await run(['restore', backup], target)).toMatchObject(refusal);

    expect(await run(['restore', backup, '--take-over-files'], target)).toMatchObject({ code: 0 });
    const restored = await newStudio().reopen(target);
    expect(restored.redisKey('queue')).not.toBe(original.redisKey('queue'));
    await expect(cleanUp(original)).rejects.toThrow(/belongs to another/);
    await restored.admin.get(file.url).expect(200);
    await cleanUp(restored);
    await restored.admin.get(file.url).expect(404);
  });

  it('is not cleaned up by a copy of its studio, until that takes it over', async () => {
    const original = await open();
    const file = await upload(original.admin);
    const copy = await copyOf(original);

    await expect(cleanUp(copy)).rejects.toThrow(/take-over-files/);
    const problemOf = async ({ admin }) =>
      (await dataOf(admin.get('/v1/system-health'))).store_owner_problem;
    expect([await problemOf(original), await problemOf(copy)]).toEqual([
      null,
      expect.stringMatching(/belongs to another/),
    ]);
    await original.admin.get(file.url).expect(200);

    // Nor without an owner: not while it is paused, and not once the original has stored more.
    await original.app.get(FileStorage).remove(OWNER_KEY);
    await expect(cleanUp(copy)).rejects.toThrow(/take-over-files/);
    await dataOf(copy.admin.post('/v1/outbound/resume', { waiting: 'DISCARD' }));
    await upload(original.admin);
    await expect(cleanUp(copy)).rejects.toThrow(/take-over-files/);

    const stranger = { ...(await newStudioSettings()), S3_URL: original.settings.S3_URL };
    expect(await run(['take-over-files'], stranger)).toMatchObject({
      code: 1,
      output: expect.stringMatching(/knows none of its files/),
    });

    expect(await run(['take-over-files'], copy.settings)).toMatchObject({ code: 0 });
    await cleanUp(copy);
    await copy.admin.get(file.url).expect(404);
  });

  it('takes a restore again after one that failed halfway', async () => {
    const original = await open();
    await upload(original.admin);
    // The files come last in a backup, and the keys are checked after them.
    await original.sql(`SET session_replication_role = replica;
      UPDATE sessions SET member_id = gen_random_uuid()`);
    const broken = await backUp(original);
    await original.sql('DELETE FROM sessions');

    const target = await newStudioSettings();
    expect(await run(['restore', broken], target)).toMatchObject({
      code: 1,
      output: expect.stringMatching(/can be run again.*foreign key/),
    });
    expect(await run(['restore', await backUp(original)], target)).toMatchObject({ code: 0 });
  });
});
