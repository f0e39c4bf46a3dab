import { once } from 'node:events';
import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { FullDisks } from '../../server/platform/health/full-disks';
import { Heartbeat } from '../../server/platform/health/heartbeat';
import { openStorage } from '../../server/platform/storage/open-storage';
import { isOutOfSpace } from '../../server/platform/storage/out-of-space';
import { cableTo } from '../support/cable';
import { Caller, dataOf } from '../support/caller';
import { removeFolder, scratchFolder } from '../support/command';
import { addProject } from '../support/factories';
import { download, sendFile, upload } from '../support/files';
import { hasMinio } from '../support/minio';
import { useStudio } from '../support/studio';
import { until } from '../support/until';
import { refusalOf } from '../support/work';

const METRICS_TOKEN = 'a-token-for-the-scraper';
const studio = useStudio({ METRICS_TOKEN });
const healthAt = (admin) => dataOf(admin.get('/v1/system-health'));

/** Makes PostgreSQL refuse new rows of a table. Resolves to the function that ends it. */
async function refuseRows(table, code = '53100', message = 'No space left on device') {
  await studio.sql(`
    CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql
      AS $$ BEGIN RAISE '${message}' USING ERRCODE = '${code}'; END $$;
    CREATE TRIGGER refuse BEFORE INSERT ON ${table} EXECUTE FUNCTION refuse()`);
  return () => studio.sql('DROP FUNCTION refuse CASCADE');
}

it.each([
  ['53100', 'could not extend file: No space left on device'],
  ['XX000', 'could not extend file: Disk quota exceeded'],
])("says that the database's disk is full after %s, until a write fits", async (code, message) => {
  const { admin, app, visitor } = studio;
  const makeRoom = await refuseRows('projects', code, message);
  expect(await refusalOf(admin.post('/v1/projects', { name: 'Late' }), 503)).toMatch(
    /^The database's disk is full/,
  );
  await app.get(Heartbeat).beat();
  expect(await healthAt(admin)).toMatchObject({
    services: { database: 'up' },
    full_disks: ['database'],
    nodes: [{ problem: "The database's disk is full" }],
  });
  expect(await dataOf(visitor.get('/health/ready'))).toMatchObject({ status: 'degraded' });
  expect((await new Caller(studio.url, METRICS_TOKEN).get('/metrics')).text).toContain(
    'weekline_disk_full{disk="database"} 1',
  );

  await makeRoom();
  await app.get(FullDisks).check();
  expect((await healthAt(admin)).full_disks).toEqual([]);
  await addProject(admin);
});

it('goes on naming the disk once PostgreSQL has stopped, but not in a later outage', async () => {
  const cable = await cableTo(studio.settings.DATABASE_URL);
  const { app, url } = await studio.addApi({ DATABASE_URL: cable.url });
  const refusal = () => refusalOf(studio.admin.at(url).get('/v1/system-health'), 503);
  const makeRoom = await refuseRows('nodes');
  await app.get(Heartbeat).beat();
  await makeRoom();

  cable.cut();
  await app.get(FullDisks).check();
  expect(await refusal()).toMatch(/^The database's disk is full/);

  cable.mend();
  await until(async () => {
    await app.get(FullDisks).check();
    expect(app.get(FullDisks).list()).toEqual([]);
  });
  cable.cut();
  expect(await refusal()).toMatch(/cannot be reached/);
});

/** Stands before the real store, and answers each write with `refusal` while that is set. */
async function refusingProxyTo(storeUrl) {
  const { hostname, port } = new URL(storeUrl);
  const proxy = { refusal: undefined };
  const server = createServer((incoming, response) => {
    const { method, headers, url: path } = incoming;
    if (proxy.refusal && method === 'PUT') {
      const [status, code, message] = proxy.refusal;
      const body = `<Error><Code>${code}</Code><Message>${message}</Message></Error>`;
      return void incoming.resume().on('end', () => response.writeHead(status).end(body));
    }
    const passOn = (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    incoming.pipe(request({ hostname, port, method, path, headers }, passOn));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = Object.assign(new URL(storeUrl), { port: server.address().port }).href;
  return Object.assign(proxy, { url, close: () => server.close().closeAllConnections() });
}

(hasMinio() ? describe : describe.skip)('with a store that refuses', () => {
  let store, app, admin, file;
  beforeAll(async () => {
    store = await refusingProxyTo(studio.settings.S3_URL);
    const api = await studio.addApi({ S3_URL: store.url });
    [app, admin] = [api.app, studio.admin.at(api.url)];
    file = await upload(admin);
  });
  afterAll(() => store.close());

  // MinIO gives the last two on a disk that is really full.
  it.each([
    [507, 'XMinioStorageFull', 'Storage backend has reached its minimum free drive threshold.'],
    [500, 'InternalError', 'Please try again.: cause(no space left on device)'],
    [400, 'IncompleteBody', 'You did not provide the number of bytes specified.'],
  ])('says that its disk is full after %i %s, until a write fits', async (...refusal) => {
    store.refusal = refusal;
    expect(await refusalOf(sendFile(admin), 503)).toMatch(/^The file store's disk is full/);
    await app.get(FullDisks).check();
    expect(await healthAt(admin)).toMatchObject({
      services: { storage: 'up' },
      full_disks: ['storage'],
    });
    await download(admin, file).expect(200);

    store.refusal = undefined;
    await app.get(FullDisks).check();
    expect((await healthAt(admin)).full_disks).toEqual([]);
  });

  it('does not take another internal error for a full disk', async () => {
    store.refusal = [500, 'InternalError', 'Please try again.'];
    expect(await refusalOf(sendFile(admin), 503)).toMatch(/cannot be reached/);
    expect((await healthAt(admin)).full_disks).toEqual([]);
  });
});

(existsSync('/dev/full') ? it : it.skip)('knows a full folder, and keeps no part', async () => {
  const folder = scratchFolder();
  symlinkSync('/dev/full', join(folder, 'key.partial'));
  const writing = openStorage(pathToFileURL(folder).href).write('key', Readable.from('Bytes'));
  expect(await writing.catch(isOutOfSpace)).toBe(true);
  expect(readdirSync(folder)).toEqual([]);
  removeFolder(folder);
});
