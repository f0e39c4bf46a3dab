import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { freePort } from '../../cli/local/ports';
import { reasonOf, secretsIn } from '../../server/platform/health/failure-reason';
import { ServiceProbes } from '../../server/platform/health/service-probes';
import { openStorage } from '../../server/platform/storage/open-storage';
import { cableTo } from '../support/cable';
import { Caller, dataOf } from '../support/caller';
import { removeFolder, scratchFolder } from '../support/command';
import { download, PNG, upload } from '../support/files';
import { hasMinio, startMinioIn } from '../support/minio';
import { useStudio } from '../support/studio';

const studio = useStudio();
const apiWith = async (settings) => studio.admin.at((await studio.addApi(settings)).url);
const healthAt = (admin) => dataOf(admin.get('/v1/system-health'));

(hasMinio() ? describe : describe.skip)('a store that checks the region', () => {
  let minio;
  beforeAll(async () => (minio = await startMinioIn('eu-west-3')));
  afterAll(() => minio.stop());

  it.each(['told', 'given?region=eu-west-3'])('makes and uses the bucket %s', async (bucket) => {
    const S3_URL = `${minio.url}/${bucket}`;
    const admin = await apiWith({ S3_URL });
    const file = await upload(admin);
    expect((await download(admin, file)).body).toEqual(PNG);
    expect(await healthAt(admin)).toMatchObject({
      services: { storage: 'up' },
      reasons: { database: null, redis: null, storage: null },
    });

    // As a backup does: a new client, whose first request is a read.
    const [{ id }] = await studio.sql('SELECT id FROM files ORDER BY created_at DESC');
    expect((await buffer(await openStorage(S3_URL).read(id))).equals(PNG)).toBe(true);
  });

  it('says which region it wants, or that the key is wrong', async () => {
    const reasonWith = async (S3_URL) =>
      (await healthAt(await apiWith({ S3_URL }))).reasons.storage;
    expect(await reasonWith(`${minio.url}/told?region=us-west-1`)).toMatch(/region.*eu-west-3/);
    expect(await reasonWith(`${minio.url.replace('secret', 'typo')}/told`)).toMatch(/credentials/);
  });
});

it('gives admins the reason of each failed probe, and the public none', async () => {
  const port = await freePort();
  const redis = await cableTo(studio.settings.REDIS_URL);
  const admin = await apiWith({
    S3_URL: `http://key:secret@127.0.0.1:${port}/files`,
    REDIS_URL: redis.url,
  });
  redis.freeze();
  expect(await healthAt(admin)).toMatchObject({
    services: { database: 'up', redis: 'down', storage: 'down' },
    reasons: {
      database: null,
      redis: expect.stringMatching(/timed out|no answer/),
      storage: `connect ECONNREFUSED 127.0.0.1:${port}`,
    },
  });
  expect(await dataOf(new Caller(admin.url).get('/health/ready'))).toEqual({
    status: 'degraded',
    database: 'up',
    redis: 'down',
    storage: 'down',
  });
  redis.cut();
});

it('says why a folder cannot be used', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'file'), '');
  const admin = await apiWith({ S3_URL: pathToFileURL(join(folder, 'file', 'store')).href });
  expect((await healthAt(admin)).reasons.storage).toMatch(/not a directory/);
  removeFolder(folder);
});

it("logs the database's reason, which no admin can ask for", async () => {
  const cable = await cableTo(studio.settings.DATABASE_URL);
  const { app, url } = await studio.addApi({ DATABASE_URL: cable.url });
  const warn = jest.spyOn(app.get(ServiceProbes).logger, 'warn');
  cable.cut();
  for (let count = 0; count < 3; count++) {
    const { body } = await new Caller(url).get('/health/ready');
    expect(body).toEqual({
      statusCode: 503,
      code: 'request.databaseDown',
      params: {},
      message: 'The database cannot be reached',
    });
  }
  expect(warn).toHaveBeenCalledWith(
    expect.stringMatching(/^The database probe failed: .*(Connection terminated|ECONNRESET)/),
  );
});

it('masks secrets in a reason, and finds one in an error without a message', () => {
  const secrets = secretsIn({
    databaseUrl: 'postgres://user:p%40ss@db/x',
    redisUrl: 'redis://cache',
    storageUrl: 'https://AKIA1:AKIA1-more@store/files',
  });
  expect(reasonOf(new Error('p@ss p%40ss AKIA1 AKIA1-more at db'), secrets)).toBe(
    '*** *** *** *** at db',
  );
  expect(reasonOf({ errors: [new Error('No ::1'), { code: 'EHOSTUNREACH' }] }, [])).toBe(
    'No ::1; EHOSTUNREACH',
  );
});
