import { createHash, randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import pg from 'pg';
import { DataSource } from 'typeorm';
import { seedSampleStudio } from '../../cli/sample/seed';
import { MIGRATIONS } from '../../migrations';
import { FileRemover } from '../../server/records/files/file-remover';
import { fileIdOf } from '../../server/contract/files';
import { dataSourceOptions } from '../../server/platform/database/data-source';
import { FileStorage } from '../../server/platform/storage/file-storage';
import { OWNER_KEY } from '../../server/platform/storage/store-owner';
import { PASSWORD, signIn } from '../support/caller';
import { removeFolder, runCommand, scratchFolder } from '../support/command';
import { fingerprintOf, newStudioSettings, runSql } from '../support/database';
import { newWebhook } from '../support/discord';
import { addGoal, addProject, addTask, paragraphs } from '../support/factories';
import { upload, withImage } from '../support/files';
import { RELEASED_VERSIONS } from '../support/released-versions';
import { useStudio } from '../support/studio';
import { until } from '../support/until';

jest.setTimeout(180_000);

const SCHEMA = `
  SELECT pg_get_constraintdef(oid) AS part FROM pg_constraint
    WHERE connamespace = 'public'::regnamespace AND convalidated
  UNION ALL SELECT tgname || tgenabled::text FROM pg_trigger WHERE NOT tgisinternal
  UNION ALL SELECT sequencename || last_value FROM pg_sequences
  ORDER BY 1`;

const RESUME_SENDING =
  'UPDATE studio SET sending_paused_at = NULL WHERE sending_paused_at IS NOT NULL RETURNING 1';

const studio = useStudio({ ADMIN_EMAIL: '', ADMIN_PASSWORD: '', RATE_LIMIT_PER_MINUTE: '0' });
const home = scratchFolder();
let admin, goal, quiet;

beforeAll(async () => {
  await seedSampleStudio(studio.app, PASSWORD);
  admin = await signIn(studio.url, { email: 'admin@sample.example', password: PASSWORD });
  goal = await addGoal(admin, await addProject(admin, { discord_channel_info: newWebhook() }));
  await addTask(admin, goal, { name: 'Sửa\\N lỗi 🙂', description: paragraphs('\\.', '\t"') });
  await upload(admin, randomBytes(6 * 1024 * 1024), 'two parts.bin');
  // More than one part of the archive, with line ends that COPY must escape.
  await studio.sql(`INSERT INTO streams SELECT n || repeat(E'\\n.\\\\', 100), n
    FROM generate_series(1, 10000) n`);
  quiet = await backUp();
});
afterAll(() => removeFolder(home));

async function run(args, settings) {
  const command = runCommand(args, { DATA_DIR: join(home, 'unused'), ...settings });
  return { code: await command.exited, output: command.output };
}

const newPath = () => join(home, crypto.randomUUID());
const newTarget = async () => {
  const folder = newPath();
  return { ...(await newStudioSettings()), S3_URL: pathToFileURL(folder).href, folder };
};

const filesIn = ({ folder }) =>
  readdirSync(folder)
    .filter((name) => name !== OWNER_KEY)
    .sort();

async function backUp(settings = studio.settings) {
  const path = newPath();
  const result = await run(['backup', path], settings);
  expect(result).toMatchObject({ code: 0, output: expect.stringContaining('database… 100%') });
  return path;
}

async function restore(path) {
  const target = await newTarget();
  const result = await run(['restore', path], target);
  expect(result).toMatchObject({ code: 0, output: expect.stringContaining('Restoring… 100%') });
  return { ...target, sql: (text) => runSql(target.DATABASE_URL, text) };
}

it('restores every row, rule, counter and file of the sample studio, under a new epoch', async () => {
  expect(statSync(quiet).mode & 0o777).toBe(0o600);
  const copy = await restore(quiet);

  const [{ epoch }] = await studio.sql('SELECT epoch FROM studio');
  expect(
    await copy.sql(`UPDATE studio SET epoch = '${epoch}' WHERE epoch <> '${epoch}' RETURNING 1`),
  ).toHaveLength(1);
  expect(await copy.sql(RESUME_SENDING)).toHaveLength(1);
  expect(await fingerprintOf(copy.DATABASE_URL)).toEqual(await studio.fingerprint());
  expect(await copy.sql(SCHEMA)).toEqual(await studio.sql(SCHEMA));

  const ids = (await studio.sql('SELECT id FROM files ORDER BY id')).map(({ id }) => id);
  expect(filesIn(copy)).toEqual(ids);
  for (const id of ids) {
    const original = await buffer(await studio.app.get(FileStorage).read(id));
    expect(readFileSync(join(copy.folder, id)).equals(original)).toBe(true);
  }

  expect(await run(['restore', quiet], copy)).toMatchObject({
    code: 1,
    output: expect.stringMatching(/not empty/),
  });
});

async function heldUpBackup(path) {
  // The backup waits for this lock with its own already taken.
  const holder = new pg.Client(studio.settings.DATABASE_URL);
  await holder.connect();
  await holder.query('BEGIN; LOCK holidays');
  const result = run(['backup', path], studio.settings);
  const waiting = "SELECT FROM pg_locks WHERE relation = 'holidays'::regclass AND NOT granted";
  await until(async () => expect(await studio.sql(waiting)).not.toHaveLength(0), 60_000);
  return { result, release: () => holder.end() };
}

it('leaves alone a file that takes its name meanwhile', async () => {
  const path = newPath();
  const { result, release } = await heldUpBackup(path);
  writeFileSync(path, 'Came first');
  await release();
  expect(await result).toMatchObject({ code: 1, output: expect.stringMatching(/exists/) });
  expect(readFileSync(path, 'utf8')).toBe('Came first');
});

it('holds one moment of a studio that is being written to, and keeps the sweep away', async () => {
  const unlinked = await upload(admin);
  await studio.sql("UPDATE files SET touched_at = '2000-01-01' WHERE id = $1", [
    fileIdOf(unlinked.url),
  ]);

  const path = newPath();
  const { result, release } = await heldUpBackup(path);
  await studio.app.get(FileRemover).removeUnlinked();
  await admin.get(unlinked.url).expect(200);
  await release();

  let isDone = false;
  void result.finally(() => (isDone = true));
  while (!isDone) await addTask(admin, goal, { description: withImage(await upload(admin)) });
  expect(await result).toMatchObject({ code: 0 });

  await studio.app.get(FileRemover).removeUnlinked();
  await admin.get(unlinked.url).expect(404);

  const copy = await restore(path);
  const inProject = `SELECT id FROM tasks WHERE project_id = '${goal.project_id}' ORDER BY id`;
  const tasks = await copy.sql(inProject);
  expect(tasks.length).toBeLessThan((await studio.sql(inProject)).length);
  expect(
    await copy.sql(`SELECT (payload #>> '{subject,id}')::uuid AS id FROM events
      WHERE type = 'task.created' AND payload #>> '{subject,project_id}' = '${goal.project_id}'
      ORDER BY 1`),
  ).toEqual(tasks);
  const files = await copy.sql('SELECT id FROM files WHERE size IS NOT NULL ORDER BY id');
  expect(filesIn(copy)).toEqual(files.map(({ id }) => id));
});

it('upgrades a backup from an earlier schema', async () => {
  const old = await newTarget();
  const migrations = MIGRATIONS.slice(0, 8);
  const source = new DataSource({ ...dataSourceOptions(old.DATABASE_URL), migrations });
  await (await source.initialize()).runMigrations();
  await source.query("UPDATE studio SET name = 'Old studio'");
  await source.destroy();

  const copy = await restore(await backUp(old));
  expect(await copy.sql('SELECT name FROM studio')).toEqual([{ name: 'Old studio' }]);
  expect(await copy.sql('SELECT FROM migrations')).toHaveLength(MIGRATIONS.length);
});

it.each(RELEASED_VERSIONS)('restores all of a backup that $version made', async (release) => {
  const copy = await restore(release.backup);
  const counts = Object.keys(release.rows).map(
    (table) => `(SELECT count(*)::int FROM ${table}) AS ${table}`,
  );
  expect(await copy.sql(`SELECT ${counts.join(', ')}`)).toEqual([release.rows]);
  expect(filesIn(copy)).toHaveLength(release.files);
  expect(await copy.sql(RESUME_SENDING)).toHaveLength(1);
  expect(await copy.sql('SELECT FROM migrations')).toHaveLength(MIGRATIONS.length);
});

describe('a restore refuses, and touches nothing,', () => {
  const flipped = (bytes, at) => Buffer.from(bytes).fill(bytes.at(at) ^ 1, at, at + 1);
  const fromTheFuture = (bytes) => {
    const body = Buffer.from(bytes.subarray(0, bytes.lastIndexOf('\nweekline-backup sha256')));
    body.write('Future', body.indexOf('Outbox'));
    const sha256 = createHash('sha256').update(body).digest('hex');
    return Buffer.concat([body, Buffer.from(`\nweekline-backup sha256 ${sha256}\n`)]);
  };

  it.each([
    ['one changed bit', (bytes) => flipped(bytes, bytes.length - 200), /damaged/],
    ['half a file', (bytes) => bytes.subarray(0, bytes.length / 2), /cut short/],
    ['a compressed file', (bytes) => gzipSync(bytes.subarray(0, 9999)), /not a Weekline backup/],
    ["a newer version's backup", fromTheFuture, /A newer Weekline made/],
  ])('%s', async (_name, spoil, message) => {
    const [path, DATA_DIR] = [newPath(), newPath()];
    writeFileSync(path, spoil(readFileSync(quiet)));
    const { code, output } = await run(['restore', path], { DATA_DIR });
    expect([code, output]).toEqual([1, expect.stringMatching(message)]);
    expect(statSync(DATA_DIR, { throwIfNoEntry: false })).toBeUndefined();
  });

  it('a folder that is not empty', async () => {
    const before = readdirSync(home);
    const { code, output } = await run(['restore', quiet], { DATA_DIR: home });
    expect([code, output]).toEqual([1, expect.stringMatching(/is not empty/)]);
    expect(readdirSync(home)).toEqual(before);
  });
});

it('replaces no file, leaves none when it fails, and names files that the store has lost or cut short', async () => {
  const before = readdirSync(home);
  expect(await run(['backup', quiet], studio.settings)).toMatchObject({
    code: 1,
    output: expect.stringMatching(/exists/),
  });
  expect(await run(['backup', newPath()], await newTarget())).toMatchObject({
    code: 1,
    output: expect.stringMatching(/no studio/),
  });
  expect(readdirSync(home)).toEqual(before);

  const S3_URL = `${studio.settings.S3_URL}-mistyped`;
  expect(await run(['backup', newPath()], { ...studio.settings, S3_URL })).toMatchObject(
    S3_URL.startsWith('file:')
      ? { code: 2, output: expect.stringMatching(/right S3_URL/) }
      : { code: 1, output: expect.stringMatching(/bucket does not exist/) },
  );

  const file = await upload(admin, undefined, 'lost.png');
  await addTask(admin, goal, { description: withImage(file) });
  await studio.app.get(FileStorage).remove(fileIdOf(file.url));
  const short = await upload(admin, undefined, 'short.png');
  await addTask(admin, goal, { description: withImage(short) });
  await studio.app.get(FileStorage).write(fileIdOf(short.url), [Buffer.from('cut')]);
  const { code, output } = await run(['backup', newPath()], studio.settings);
  expect(output).toContain(`${fileIdOf(short.url)} "short.png"`);
  expect([code, output]).toEqual([2, expect.stringContaining(`${fileIdOf(file.url)} "lost.png"`)]);
});
