import { setTimeout as sleep } from 'node:timers/promises';
import { MOST_FAILURES } from '../../server/integrations/discord/webhook-failures';
import { UnitOfWork } from '../../server/platform/unit-of-work/unit-of-work';
import { Retention } from '../../workers/housekeeping/retention';
import { dataOf } from '../support/caller';
import { newWebhook } from '../support/discord';
import { blockerNews, useDiscordStudio } from '../support/discord-studio';
import { addPerson, addProject, editProject, numbered, PROJECTS } from '../support/factories';
import { until, untilEqual } from '../support/until';
import { addBlocker, NOTIFICATIONS, refusalOf } from '../support/work';

const { studio, discord, team, newChannel } = useDiscordStudio();
let lead;
beforeAll(() => {
  lead = team.lead;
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
  const expectToldOfStop = (person, project) =>
    until(async () =>
      expect((await dataOf(person.get(NOTIFICATIONS)))[0]).toMatchObject({
        verb: 'has stopped posting to Discord for',
        url: `/project-management/${project.id}?t=information`,
      }),
    );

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

  it('of a message for its names sends it without them, and later ones with', async () => {
    const { project, webhook, expectNews, expectFailure } = await newChannel();
    const blocked = { status: 400, body: { code: 200000 } };
    discord.answerWith(webhook, (count) => (count === 1 ? blocked : undefined));
    await addBlocker(lead, project, { name: 'First' });
    await expectNews('**New blocker**');
    await addBlocker(lead, project, { name: 'Second' });
    await expectNews('**New blocker**', blockerNews('Second'));
    await expectFailure(null);
  });

  it.each([
    [220001, 400, /forum channel.*220001\)\. Add \?thread_id=/, 1],
    [10003, 400, /thread does not exist.*Check that the address's thread_id/, 1],
    [50083, 400, /locked or archived.*Open it again/, 1],
    [160005, 403, /locked or archived.*Open it again/, 1],
    [240000, 400, /240000\), even without names\. Check/, 2],
    [undefined, 400, /\(400\), even without names/, 2],
  ])(
    'of every message, with code %s, gives the leads a remedy and drops nothing',
    async (code, status, remedy, tries) => {
      const { project, webhook, requests, expectNews, expectFailure } = await newChannel();
      discord.answerWith(webhook, () => ({ status, body: { code } }));
      await addBlocker(lead, project);
      await expectFailure({ reason: expect.stringMatching(remedy), is_stopped: true });
      expect(requests()).toHaveLength(tries);
      await expectToldOfStop(lead, project);

      discord.answerWith(webhook, () => undefined);
      await editProject(lead, project, { discord_channel_info: `${webhook}?thread_id=42` });
      await expectNews(blockerNews());
      expect(requests().at(-1).url).toContain('thread_id=42');
    },
  );

  it('is told to the admins once no lead is left, and its news is kept for 30 days', async () => {
    const leaver = await addPerson(studio.admin, { level: 'Lead' });
    const webhook = newWebhook();
    const project = await addProject(leaver, { discord_channel_info: webhook });
    await dataOf(studio.admin.delete(`/v1/members/${leaver.id}`));
    discord.answerWith(webhook, () => ({ status: 400, body: { code: 220001 } }));
    for (const name of ['Old', 'Recent']) await addBlocker(studio.admin, project, { name });
    await expectToldOfStop(studio.admin, project);

    await studio.settled();
    await studio.sql(`UPDATE discord_posts
      SET created_at = now() - interval '1 day' * CASE title WHEN 'Old' THEN 31 ELSE 29 END`);
    await new Retention(studio.app.get(UnitOfWork)).removeExpired();
    expect(await studio.sql('SELECT title FROM discord_posts')).toEqual([{ title: 'Recent' }]);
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
    await addBlocker(lead, project, { name: 'Meanwhile' });
    await studio.settled();
    await expectToldOfStop(lead, project);

    const mended = newWebhook();
    await editProject(lead, project, { discord_channel_info: mended });
    await until(() =>
      expect(discord.linesAt(mended)).toEqual([
        blockerNews('Waiting'),
        expect.any(String),
        blockerNews('Meanwhile'),
        expect.any(String),
      ]),
    );
    expect(requests()).toHaveLength(1);
    expect(discord.requests.map(({ url }) => url)).not.toContain('/followed');
    await expectFailure(null);
  });

  it('waits out the lock of a worker that died', async () => {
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
  await studio.sql(`UPDATE discord_webhooks SET is_stopped = true, last_error = '"Gone"'`);
  await sendTest().expect(200);
  await expectNews('**Test from Weekline** · Project');
  await expectFailure(null);
  await editProject(lead, project, { discord_channel_info: '' });
  expect(await refusalOf(sendTest(), 409)).toBe('This project has no Discord webhook');
});
