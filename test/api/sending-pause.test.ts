import { DiscordChannel } from '../../server/integrations/discord/discord.channel';
import { MailChannel } from '../../server/integrations/mail/mail.channel';
import { Relay } from '../../workers/relay/relay';
import { dataOf } from '../support/caller';
import { newWebhook, TestDiscord } from '../support/discord';
import { addPerson, addProject, invite } from '../support/factories';
import { addToken, withToken } from '../support/integrations';
import { TestMailServer } from '../support/mail-server';
import { Studio } from '../support/studio';
import { until, untilEqual } from '../support/until';
import { addBlocker, refusalOf } from '../support/work';

const RESUME = '/v1/outbound/resume';
const [smtp, discord, studio] = [new TestMailServer(), new TestDiscord(), new Studio()];
let admin, worker;

beforeAll(async () => {
  await Promise.all([smtp.start(), discord.start()]);
  await studio.open({ SMTP_URL: smtp.url, DISCORD_URL: discord.url });
  worker = await studio.addWorker();
  admin = studio.admin;
});
afterAll(async () => {
  await studio.close();
  await Promise.all([smtp.stop(), discord.stop()]);
});

const pause = () => studio.sql('UPDATE studio SET sending_paused_at = now()');
const status = () => dataOf(admin.get('/v1/outbound'));

/** Causes one mail and one post. */
async function addNews() {
  const webhook = newWebhook();
  const project = await addProject(admin, { discord_channel_info: webhook });
  await addBlocker(admin, project);
  const { email } = await invite(admin);
  return { project, sent: () => [smtp.to(email).length, discord.requestsTo(webhook).length] };
}

it('sends nothing while paused, says so, and sends what waited when an admin resumes', async () => {
  await pause();
  const { project, sent } = await addNews();
  await studio.settled();
  await worker.get(Relay).poll();
  const claimed = `SELECT FROM mails WHERE due_at > now()
    UNION ALL SELECT FROM discord_webhooks WHERE due_at > now()`;
  expect(await studio.sql(claimed)).toEqual([]);

  // Jobs that Redis kept from before the restore.
  const [{ id }] = await studio.sql('SELECT id FROM mails');
  await worker.get(MailChannel).send(id);
  await worker.get(DiscordChannel).send(project.id);
  expect(sent()).toEqual([0, 0]);

  expect((await status()).pause).toMatchObject({ waiting_mails: 1, waiting_posts: 1 });
  for (const path of ['/v1/settings', '/v1/auth/forgot-password'])
    expect(await dataOf(admin.get(path))).toMatchObject({
      mail_enabled: true,
      sending_paused: true,
    });

  await withToken(admin, await addToken(admin))
    .post(RESUME, { waiting: 'SEND' })
    .expect(403);
  await admin.post(RESUME, {}).expect(400);
  await admin.post(RESUME, { waiting: 'SEND' }).expect(200);
  await untilEqual(() => [sent(), [1, 1]]);
  expect(await status()).toEqual({ pause: null, mail_outage: null });
});

it('discards what waits, and what was about to, but nothing once sending has resumed', async () => {
  const member = await addPerson(admin);
  await studio.settled();
  await untilEqual(async () => [await studio.sql('SELECT FROM mails'), []]);
  await pause();
  const queued = await addNews();
  await studio.settled();
  await studio.stop(worker);
  const unqueued = await addNews();
  await addProject(admin, { member_ids: [member.id] });
  await pause();
  expect(await refusalOf(admin.post(RESUME, { waiting: 'DISCARD' }), 409)).toMatch(/a worker/);

  await studio.addWorker({ WORKER_QUEUES: 'notifications,activity' });
  await until(() => admin.post(RESUME, { waiting: 'DISCARD' }).expect(200));
  const mailed = smtp.to(member.member.email).length;
  const later = await addNews();
  await admin.post(RESUME, { waiting: 'DISCARD' }).expect(409);
  await studio.addWorker();
  await untilEqual(() => [later.sent(), [1, 1]]);
  expect([...queued.sent(), ...unqueued.sent()]).toEqual([0, 0, 0, 0]);
  expect(smtp.to(member.member.email)).toHaveLength(mailed);

  await studio.settled();
  const [line] = await dataOf(admin.get('/v1/activity-logs', { kind: 'settings' }));
  expect(line).toMatchObject({
    action: 'studio.sending_resumed',
    data: { discarded_mails: 2, discarded_posts: 1 },
  });
});
