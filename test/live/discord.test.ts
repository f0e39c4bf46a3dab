import { setTimeout as sleep } from 'node:timers/promises';
import { MOST_FAILURES } from '../../server/collaboration/discord/webhook-failures';
import { WEBHOOK_MESSAGE } from '../../server/contract/discord';
import { PostRelay } from '../../workers/discord/post-relay';
import { dataOf } from '../support/caller';
import { newWebhook, secretOf, TestDiscord } from '../support/discord';
import {
  addGoal,
  addStaffedProject,
  addTask,
  editProject,
  numbered,
  TASKS,
} from '../support/factories';
import { listenAs } from '../support/listener';
import { addRelease, ASK, CONFIRM, RELEASES, SEND_BACK } from '../support/releases';
import { useStudio } from '../support/studio';
import { until, untilEqual } from '../support/until';
import {
  addBlocker,
  addBug,
  addTeam,
  BLOCKERS,
  BUGS,
  edit,
  NOTIFICATIONS,
  read,
  refusalOf,
  remove,
} from '../support/work';

const PROJECTS = '/v1/projects';
const CRITICAL = { severity: 'CRITICAL' };

const discord = new TestDiscord();
let team, lead, polling;
// Before the studio's own, so that no poll outlives its worker.
afterAll(() => clearInterval(polling));
const studio = useStudio();
afterAll(() => discord.stop());

beforeAll(async () => {
  const settings = { DISCORD_URL: (await discord.start()).url, PUBLIC_URL: studio.url };
  const workers = [
    await studio.addWorker(settings),
    await studio.addWorker({ ...settings, WORKER_QUEUES: 'discord' }),
  ];
  // Far more often than they would, which is quicker, and a harder test of their turns.
  polling = setInterval(() => workers.forEach((worker) => worker.get(PostRelay).poll()), 40);
  team = await addTeam(studio.admin);
  lead = team.lead;
});
afterEach(() => studio.sql('DELETE FROM discord_webhooks; DELETE FROM discord_waits'));

async function newChannel(fields = {}, webhook = newWebhook()) {
  const project = await addStaffedProject(team, { discord_channel_info: webhook, ...fields });
  const news = () => discord.linesAt(webhook).filter((line) => line.startsWith('**'));
  return {
    project,
    webhook,
    news,
    requests: () => discord.requestsTo(webhook),
    expectNews: (...lines) => untilEqual(() => [news(), lines]),
    expectFailure: (failure) =>
      untilEqual(async () => [(await read(lead, PROJECTS, project)).discord_failure, failure]),
  };
}

const blockerNews = (name = 'Blocker') => `**New blocker** · Project · ${name}`;

it('posts new blockers, critical bugs and release changes, in order, and nothing else', async () => {
  const { project, expectNews } = await newChannel({ prefix: 'NEWS' });
  const { member, client } = team;
  let release;
  const steps = [
    async () => edit(member, BLOCKERS, await addBlocker(member, project), { name: 'Renamed' }),
    async () => edit(member, BUGS, await addBug(client, project, CRITICAL), { title: 'Renamed' }),
    async () => edit(member, BUGS, await addBug(member, project), CRITICAL),
    async () => {
      const task = await addTask(member, await addGoal(member, project));
      await dataOf(
        member.post(`${TASKS}/${task.id}/convert-to-bug`, { ...CRITICAL, priority: 'LOW' }),
      );
    },
    async () => (release = await addRelease(lead, project, { name: 'v1' })),
    () => edit(lead, RELEASES, release, { ...ASK, target_date: '2027-01-15' }),
    () => edit(client, RELEASES, release, SEND_BACK),
    () => edit(lead, RELEASES, release, ASK),
    () => edit(client, RELEASES, release, CONFIRM),
    () => edit(lead, RELEASES, release, { status: 'DEVELOPING' }),
    () => remove(lead, RELEASES, release),
  ];
  for (const step of steps) await step().then(() => studio.settled());

  await expectNews(
    blockerNews(),
    '**Critical bug filed** · Project · NEWS-1 Bug',
    '**Bug raised to critical** · Project · NEWS-2 Bug',
    '**Critical bug filed** · Project · NEWS-3 Task',
    ...[
      'planned',
      'moved to Client confirming, now due 15/01/2027',
      'sent back',
      'moved to Client confirming',
      'confirmed',
      'moved to Developing',
      'deleted',
    ].map((change) => `**Release ${change}** · Project · v1`),
  );
});

it("pings nobody, and keeps users' text as text", async () => {
  const { project, requests } = await newChannel({ name: '@here' }, `${newWebhook()}?thread_id=7`);
  const name = '@everyone <@&1> [Sửa](https://x.example) ||a|| `b` \\*c*';
  const blocker = await addBlocker(lead, project, { name });
  await until(() => expect(requests()).toHaveLength(1));

  const [{ url, body }] = requests();
  expect(url).toMatch(/^\/api\/v10\/webhooks\/\d+\/[\w-]+\?thread_id=7&wait=true$/);
  expect(body).toEqual({
    allowed_mentions: { parse: [] },
    flags: 4,
    content: [
      String.raw`**New blocker** · \@here · \@everyone \<\@&1\> \[Sửa\]\(https\:\/\/x.example\) \|\|a\|\| \`b\` \\\*c\*`,
      `<${studio.url}/project-management/${project.id}/blocker/${blocker.id}>`,
    ].join('\n'),
  });
});

it('tells a bulk edit as a count', async () => {
  const { project, expectNews } = await newChannel();
  const bugs = await Promise.all(numbered(6).map((title) => addBug(lead, project, { title })));
  await dataOf(
    lead.put(`${BUGS}/update-many`, { items: bugs.map(({ id }) => ({ id, ...CRITICAL })) }),
  );
  await expectNews('**6 new critical bugs** · Project');
});

it('shows the address only to those who manage the project', async () => {
  const { project, webhook, expectFailure } = await newChannel();
  const people = [studio.admin, ...Object.values(team)];
  const listeners = await Promise.all(people.map((person) => listenAs(person, project)));
  const second = newWebhook();
  discord.answerWith(second, () => ({ status: 401, body: { message: `Not ${second}` } }));
  await editProject(lead, project, { discord_channel_info: second.replace('//', '//ptb.') });
  await addBlocker(lead, project);
  await expectFailure({ reason: 'Discord does not accept the address (401)', is_stopped: true });
  await studio.settled();

  const reads = await Promise.all(people.map((person) => read(person, PROJECTS, project)));
  expect(reads.map((seen) => [seen.discord_channel_info, !!seen.discord_failure])).toEqual([
    [second, true],
    [second, true],
    ...Array(3).fill([null, false]),
  ]);
  const stale = { name: 'Mine', expected: { name: 'Old' } };
  const answers = await Promise.all([
    ...people.map((person) => person.get(PROJECTS)),
    ...people.slice(2).map((person) => person.put(`${PROJECTS}/${project.id}`, stale)),
    studio.admin.get('/v1/activity-logs', { project_id: project.id }),
  ]);
  const everything = JSON.stringify([
    answers.map(({ body }) => body),
    listeners.map(({ heard }) => heard),
    await studio.sql('SELECT * FROM events'),
    await studio.sql('SELECT * FROM notifications'),
  ]);
  expect(everything).toContain('{"label":"Discord webhook","before":"","after":"changed"}');
  for (const address of [webhook, second]) expect(everything).not.toContain(secretOf(address));

  const refusal = lead.put(`${PROJECTS}/${project.id}`, { discord_channel_info: discord.url });
  expect(await refusalOf(refusal)).toBe(WEBHOOK_MESSAGE);
  expect(await editProject(lead, project, { name: 'Kept' })).toMatchObject({
    discord_channel_info: second,
  });
});

describe('rate limits', () => {
  const WAIT_MS = 500;
  const seconds = WAIT_MS / 1000;
  const gapOf = ([first, second]) => second.at - first.at;
  const untilToldToWait = () =>
    untilEqual(async () => [
      await studio.sql('SELECT FROM discord_waits WHERE quiet_until > now()'),
      [{}],
    ]);

  it.each([
    ['a 429', { status: 429, body: { retry_after: seconds, global: false } }],
    ['a 429 without a body', { status: 429, headers: { 'Retry-After': seconds }, body: '' }],
    [
      'the last request of a bucket',
      { headers: { 'X-RateLimit-Remaining': 0, 'X-RateLimit-Reset-After': seconds } },
    ],
  ])('waits after %s, on every worker and in every project of the webhook', async (_, answer) => {
    const one = await newChannel();
    const other = await newChannel({}, one.webhook);
    discord.answerWith(one.webhook, (count) => sleep(100, count === 1 ? answer : undefined));
    await Promise.all([one, other].map(({ project }) => addBlocker(lead, project)));
    await one.expectNews(blockerNews(), blockerNews());
    expect(gapOf(one.requests())).toBeGreaterThanOrEqual(WAIT_MS);
    await one.expectFailure(null);
  });

  it('keeps a wait with its webhook, as projects give up and take up the address', async () => {
    const one = await newChannel();
    discord.answerWith(one.webhook, () => ({ status: 429, body: { retry_after: 3600 } }));
    await addBlocker(lead, one.project);
    await untilToldToWait();
    const fresh = newWebhook();
    await editProject(lead, one.project, { discord_channel_info: fresh });

    const other = await newChannel({}, one.webhook);
    await addBlocker(lead, other.project);
    await studio.settled();
    await addBlocker(lead, one.project, { name: 'Later' });
    await until(() => expect(discord.linesAt(fresh)).toContain(blockerNews('Later')));
    expect(one.requests()).toHaveLength(1);
  });

  it('holds every webhook after a global limit', async () => {
    const [one, other] = [await newChannel(), await newChannel()];
    const limit = { status: 429, body: { retry_after: seconds * 2, global: true } };
    discord.answerWith(one.webhook, (count) => (count === 1 ? limit : undefined));
    await addBlocker(lead, one.project);
    await untilToldToWait();
    await addBlocker(lead, other.project);
    await other.expectNews(blockerNews());
    expect(gapOf([...one.requests().slice(0, 1), ...other.requests()])).toBeGreaterThanOrEqual(
      WAIT_MS * 2,
    );
  });

  it('holds up no other project, shows the backlog, and then packs it into few messages', async () => {
    const [held, other] = [await newChannel(), await newChannel()];
    const limit = { status: 429, body: { retry_after: 3600 } };
    discord.answerWith(held.webhook, (count) => (count === 1 ? limit : undefined));
    const names = numbered(9, 'x'.repeat(140));
    for (const name of names) await addBlocker(lead, held.project, { name });
    await addBlocker(lead, other.project);
    await other.expectNews(blockerNews());
    await until(async () =>
      expect((await dataOf(studio.admin.get('/v1/system-health'))).queues).toContainEqual(
        expect.objectContaining({ name: 'discord', workers: 2, waiting: 9 }),
      ),
    );

    await studio.sql('UPDATE discord_waits SET quiet_until = now()');
    await untilEqual(() => [held.news().sort(), names.map(blockerNews)]);
    expect(held.requests().map(({ body }) => body.content.length <= 2000)).toEqual(
      Array(3).fill(true),
    );
  });
});

describe('a failure', () => {
  it('that passes is shown and tried again, and by then a private project gives no names', async () => {
    const { project, webhook, expectNews, expectFailure } = await newChannel();
    let answer = { status: 0 };
    discord.answerWith(webhook, () => answer);
    await addBlocker(lead, project);
    await expectFailure({ reason: 'Discord cannot be reached', is_stopped: false });
    await editProject(lead, project, { visibility: 'PRIVATE' });
    answer = undefined;
    await expectNews('**New blocker**');
    await expectFailure(null);
  });

  it('of one message drops only that one', async () => {
    const { project, webhook, expectNews, expectFailure } = await newChannel();
    discord.answerWith(webhook, (count) => (count === 1 ? { status: 400 } : undefined));
    await addBlocker(lead, project, { name: 'First' });
    await expectFailure({ reason: 'Discord refused a message (400)', is_stopped: false });
    await addBlocker(lead, project, { name: 'Second' });
    await expectNews(blockerNews('Second'));
  });

  it.each([
    ['The webhook no longer exists (404, code 10015)', { status: 404, body: { code: 10015 } }, 0],
    ['The address leads elsewhere (307)', { status: 307, headers: { Location: '/followed' } }, 0],
    ['Discord is down (502)', { status: 502 }, MOST_FAILURES - 1],
  ])('stops it and tells the leads, until they mend it: %s', async (reason, answer, failures) => {
    const { project, webhook, requests, expectFailure } = await newChannel();
    discord.answerWith(webhook, () => answer);
    await studio.sql('UPDATE discord_webhooks SET failures = $1', [failures]);
    await addBlocker(lead, project, { name: 'Waiting' });
    await expectFailure({ reason, is_stopped: true });
    await addBlocker(lead, project, { name: 'Missed' });
    await studio.settled();
    const [latest] = await dataOf(lead.get(NOTIFICATIONS));
    expect(JSON.stringify(latest)).toContain('has stopped posting to Discord for');

    const mended = newWebhook();
    await editProject(lead, project, { discord_channel_info: mended });
    await until(() =>
      expect(discord.linesAt(mended)).toEqual([blockerNews('Waiting'), expect.any(String)]),
    );
    expect(requests()).toHaveLength(1);
    expect(discord.requests.map(({ url }) => url)).not.toContain('/followed');
    await expectFailure(null);
  });

  it('waits out the turn of a worker that died', async () => {
    const { project, expectNews, requests } = await newChannel();
    await studio.sql("UPDATE discord_webhooks SET busy_until = now() + interval '0.4 s'");
    const [{ busy_until }] = await studio.sql('SELECT busy_until FROM discord_webhooks');
    await addBlocker(lead, project);
    await expectNews(blockerNews());
    expect(requests()[0].at).toBeGreaterThanOrEqual(+busy_until);
  });
});

it('starts again with a test, which needs a webhook', async () => {
  const { project, expectNews, expectFailure } = await newChannel();
  const sendTest = () => lead.post(`${PROJECTS}/${project.id}/discord-test`);
  await studio.sql("UPDATE discord_webhooks SET is_stopped = true, last_error = 'Gone'");
  await sendTest().expect(200);
  await expectNews('**Test from Weekline** · Project');
  await expectFailure(null);
  await editProject(lead, project, { discord_channel_info: '' });
  expect(await refusalOf(sendTest(), 409)).toBe('This project has no Discord webhook');
});
