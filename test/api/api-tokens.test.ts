import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { DataSource } from 'typeorm';
import { hashToken } from '../../server/platform/access/tokens';
import { runOnce } from '../../server/platform/unit-of-work/idempotency';
import { dataOf, PASSWORD, tokenIn } from '../support/caller';
import { addPerson, addProject, editProject, numbered } from '../support/factories';
import {
  addFeed,
  addToken,
  API_TOKENS,
  FEEDS,
  fetchFeed,
  withToken,
} from '../support/integrations';
import { listenAs } from '../support/listener';
import { MEMBERS } from '../support/requests';
import { useStudio } from '../support/studio';
import { until } from '../support/until';
import { edit, refusalOf, remove } from '../support/work';

const ME = '/v1/members/me';
const DAY = 86_400_000;
const studio = useStudio();
beforeAll(() => studio.addWorker({ WORKER_QUEUES: 'activity,notifications,mail' }));

async function newOwner(fields?) {
  const owner = await addPerson(studio.admin);
  const token = await addToken(owner, fields);
  return { owner, token, script: withToken(owner, token) };
}

it("acts with its member's rights of the moment, and shows its last use", async () => {
  const { owner, script } = await newOwner();
  const unused = { name: 'Script', last_used_at: null, expires_at: null };
  expect(await dataOf(owner.get(API_TOKENS))).toEqual([
    { ...unused, id: expect.any(String), created_at: expect.any(String) },
  ]);

  const project = await addProject(studio.admin, { visibility: 'PRIVATE' });
  await script.get(`/v1/projects/${project.id}`).expect(404);
  await script.get('/v1/activity-logs').expect(403);
  await editProject(studio.admin, project, { member_ids: [owner.id] });
  await script.get(`/v1/projects/${project.id}`).expect(200);
  expect(await dataOf(owner.get(API_TOKENS))).toMatchObject([{ last_used_at: expect.any(String) }]);

  await dataOf(owner.delete('/v1/sessions/others'));
  await dataOf(owner.post('/v1/auth/sign-out'));
  await script.get(ME).expect(200);
});

it('cannot make or end any way into an account', async () => {
  const script = withToken(studio.admin, await addToken(studio.admin));
  const routes = studio
    .routes()
    .filter((route) =>
      /api-tokens|calendar-feeds|sessions|sign-out|change-pass|reset-link/.test(route),
    );
  expect(routes).toHaveLength(13);
  for (const route of routes) {
    const [method, path] = route.replace('{id}', crypto.randomUUID()).split(' ');
    const { status, body } = await script.send(method, path);
    expect([route, status, body.message]).toEqual([route, 403, expect.stringMatching(/API token/)]);
  }
});

it.each([
  ['revoking it', 200, ({ owner, token }) => remove(owner, API_TOKENS, token)],
  [
    'a change of password',
    200,
    ({ owner }) =>
      owner
        .put(`${MEMBERS}/change-password`, { current_password: PASSWORD, new_password: PASSWORD })
        .expect(200),
  ],
  [
    'a reset of the password',
    200,
    async ({ owner }) => {
      const { reset_url } = await dataOf(studio.admin.post(`${MEMBERS}/${owner.id}/reset-link`));
      const reset = { token: tokenIn(reset_url), password: PASSWORD };
      await studio.visitor.post('/v1/auth/reset-password', reset).expect(200);
    },
  ],
  [
    'a deactivation, even one that is undone',
    404,
    async ({ owner }) => {
      await remove(studio.admin, MEMBERS, owner);
      await edit(studio.admin, MEMBERS, owner, { status: 'Active' });
    },
  ],
])('ends with %s, and its socket too; a feed then gives %i', async (_, feedStatus, end) => {
  const made = await newOwner();
  const feed = await addFeed(made.owner);
  const { socket } = await listenAs(made.script);
  await end(made);
  await made.script.get(ME).expect(401);
  await until(() => expect(socket.connected).toBe(false));
  await fetchFeed(feed).expect(feedStatus);
});

it('expires, and stays listed', async () => {
  const { owner, script, token } = await newOwner({ expires_in_days: 2 });
  studio.setClock(Date.parse(token.created_at) + 2 * DAY - 1);
  await script.get(ME).expect(200);
  studio.setClock(Date.parse(token.created_at) + 2 * DAY);
  await script.get(ME).expect(401);
  expect(await dataOf(owner.get(API_TOKENS))).toMatchObject([{ id: token.id }]);
});

it('keeps to the limit under simultaneous requests', async () => {
  const owner = await addPerson(studio.admin);
  const answers = await Promise.all(numbered(22).map((name) => owner.post(API_TOKENS, { name })));
  const refusals = answers.filter(({ status }) => status !== 200).map(({ body }) => body.message);
  expect(refusals).toEqual(Array(2).fill(expect.stringMatching(/at most 20 API tokens/)));
});

it.each([
  [API_TOKENS, { name: 'Deploy' }, ({ token }) => token, 'made an API token'],
  [FEEDS, { kind: 'DEADLINES' }, ({ url }) => tokenIn(url), 'made a calendar feed'],
])('%s keeps only a hash of the secret, even for a retry', async (path, body, secretIn, deed) => {
  const owner = await addPerson(studio.admin);
  const send = () => owner.post(path, body).set('Idempotency-Key', 'key');
  const made = await dataOf(send());
  expect(await refusalOf(send(), 409)).toMatch(/cannot be shown again/);
  expect(await dataOf(owner.get(path))).toHaveLength(1);
  await studio.settled();

  const retry = { memberId: owner.id, key: 'key', request: JSON.stringify([path, body]) };
  const { answer } = await runOnce(studio.app.get(DataSource).manager, retry, jest.fn());
  const rows = await Promise.all(
    ['api_tokens', 'calendar_feeds', 'events', 'activity_logs'].map((table) =>
      studio.sql(`SELECT t::text FROM ${table} t`),
    ),
  );
  expect(answer.id).toBe(made.id);
  expect(JSON.stringify(rows)).toContain(hashToken(secretIn(made)).toString('hex'));
  expect(JSON.stringify([answer, rows])).not.toContain(secretIn(made));
  const [line] = await dataOf(studio.admin.get('/v1/activity-logs', { member_id: owner.id }));
  expect(line.deed).toBe(deed);
});

it("runs the docs' own command and script", async () => {
  const root = join(__dirname, '../..');
  const page = readFileSync(join(root, 'docs/integrations.md'), 'utf8');
  const codeUnder = (heading) =>
    new RegExp(`### ${heading}\n[^]*?\`\`\`\\w+\n([^]*?)\`\`\``).exec(page)[1];
  const { owner, token } = await newOwner();
  const project = await addProject(studio.admin, { member_ids: [owner.id] });
  const env = {
    PATH: process.env.PATH,
    WEEKLINE_URL: studio.url,
    WEEKLINE_TOKEN: token.token,
    PROJECT_ID: project.id,
  };

  const script = ['--input-type=module', '--eval', codeUnder('Watch a project')];
  const watcher = spawn(process.execPath, script, { cwd: root, env });
  const exited = once(watcher, 'close');
  let printed = '';
  for (const stream of [watcher.stdout, watcher.stderr])
    stream.on('data', (chunk) => (printed += chunk));
  try {
    await until(() => expect(printed).toBe('Watching\n'));
    const { stdout } = await promisify(execFile)('sh', ['-c', codeUnder('Create a task')], { env });
    expect(JSON.parse(stdout).data).toMatchObject({ project_id: project.id, created_by: owner.id });
    const [, promised] = /The task above prints `(.*?)`/.exec(page);
    await until(() => expect(printed).toContain(`${promised}\n`));

    await remove(owner, API_TOKENS, token);
    await until(() => expect(watcher.exitCode).toBe(0));
    expect(printed).toContain(`Lost access to member:${owner.id}`);
  } finally {
    watcher.kill();
    await exited;
  }
});
