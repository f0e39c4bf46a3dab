import { MailChannel } from '../../server/integrations/mail/mail.channel';
import { Relay } from '../../workers/relay/relay';
import { dataOf } from '../support/caller';
import { invite, newEmail } from '../support/factories';
import { smtpError, TestMailServer } from '../support/mail-server';
import { useStudio } from '../support/studio';
import { until, untilEqual } from '../support/until';

const studio = useStudio();
const PASSWORD = 'the mail password';
let smtp;
let workers = [];

async function stopWorkers() {
  for (const worker of workers.splice(0)) await studio.stop(worker);
}

afterEach(async () => {
  await stopWorkers();
  await smtp.stop();
  await studio.sql('DELETE FROM mails; DELETE FROM mail_outages');
});

async function addWorker(SMTP_URL = smtp.url) {
  workers = [...workers, await studio.addWorker({ SMTP_URL, WORKER_QUEUES: 'mail,activity' })];
}

const startServer = (options) => (smtp = new TestMailServer(options)).start();
const signingIn = (password, query = '') =>
  smtp.url.replace('//', `//an:${encodeURIComponent(password)}@`) + query;
const outage = async () => (await dataOf(studio.admin.get('/v1/outbound'))).mail_outage;
const tryAgainNow = () => studio.admin.post('/v1/undelivered-mail/retry').expect(200);
const mails = () => studio.sql('SELECT * FROM mails ORDER BY id');
const wake = () => Promise.all(workers.map((worker) => worker.get(Relay).wake()));
const untilOutage = () => until(async () => (await outage()).reason);

async function inviteMany(count) {
  for (let made = 0; made < count; made++) await invite(studio.admin);
  await studio.settled();
}

/** Waits for something, while every wait of Weekline's own passes at once. */
const fastForwardUntil = (check) =>
  until(async () => {
    await studio.sql(`UPDATE mail_outages SET retry_at = now();
      UPDATE mails SET due_at = now() WHERE failures > 0`);
    await wake();
    return check();
  });
const allSent = () => fastForwardUntil(async () => expect(await mails()).toEqual([]));

/** Lets the present wait pass, and gives the next. */
async function nextWait() {
  await studio.sql("UPDATE mail_outages SET retry_at = now(), reason = 'Earlier'");
  await wake();
  return until(async () => {
    const [{ wait_seconds }] = await studio.sql(`SELECT * FROM mail_outages
      WHERE reason <> 'Earlier' AND retry_at > now() + (wait_seconds - 10) * interval '1 s'`);
    return wait_seconds;
  });
}

describe('a password', () => {
  it('is kept from a server without STARTTLS, until the URL opts out', async () => {
    await startServer({ password: PASSWORD });
    await addWorker(signingIn(PASSWORD));
    await inviteMany(1);
    expect(await untilOutage()).toMatch(/does not offer STARTTLS.*\?requireTLS=false to SMTP_URL/);
    expect([smtp.signIns, smtp.received]).toEqual([[], []]);

    await stopWorkers();
    await addWorker(signingIn(PASSWORD, '?requireTLS=false'));
    await allSent();
    expect(smtp.signIns).toEqual([{ isSecure: false }]);
  });

  it('goes over STARTTLS, and only to a server whose certificate is accepted', async () => {
    // The server warns of its self-signed certificate.
    jest.spyOn(console, 'error').mockImplementationOnce(() => undefined);
    await startServer({ password: PASSWORD, hasTls: true });
    await addWorker(signingIn(PASSWORD));
    await inviteMany(1);
    expect(await untilOutage()).toMatch(/certificate/);
    expect(smtp.signIns).toEqual([]);

    await stopWorkers();
    await addWorker(signingIn(PASSWORD, '?tls.rejectUnauthorized=false'));
    await allSent();
    expect(smtp.signIns).toEqual([{ isSecure: true }]);
  });

  it('that is wrong is tried by one worker at a time, ever more rarely, until the URL changes', async () => {
    await startServer({ password: PASSWORD });
    const wrong = signingIn('a wrong password', '?requireTLS=false');
    await addWorker(wrong);
    await inviteMany(1);
    expect(await untilOutage()).toMatch(/refused the sign-in.*535/);
    await addWorker(wrong);
    await inviteMany(5);

    // As if Redis held a job for each from before the outage.
    const sendAll = async () => {
      const senders = workers.map((worker) => worker.get(MailChannel));
      const ids = (await mails()).map(({ id }) => id);
      await Promise.all(senders.flatMap((sender) => ids.map((id) => sender.send(id))));
    };
    await sendAll();
    expect(smtp.signIns).toHaveLength(1);
    const shown = await outage();
    expect(shown).toMatchObject({ is_lasting: true, waiting_mails: 6 });
    expect(Date.parse(shown.retry_at) - Date.parse(shown.started_at)).toBe(15 * 60_000);

    expect([await nextWait(), await nextWait(), await nextWait()]).toEqual([1800, 3600, 3600]);
    expect(smtp.signIns).toHaveLength(4);
    await tryAgainNow();
    await sendAll();
    await until(async () =>
      expect(Date.parse((await outage()).retry_at)).toBeGreaterThan(Date.now()),
    );
    expect(smtp.signIns).toHaveLength(5);

    await stopWorkers();
    await addWorker(signingIn(PASSWORD, '?requireTLS=false'));
    expect(await outage()).toBeNull();
    await untilEqual(() => [smtp.received.length, 6]);
  });
});

it('looks for a server that is down at least every 30 seconds', async () => {
  await startServer();
  await smtp.stop();
  await addWorker();
  await inviteMany(2);
  expect(await untilOutage()).toContain('ECONNREFUSED');
  await studio.sql('UPDATE mail_outages SET wait_seconds = 16');
  expect([await nextWait(), await nextWait()]).toEqual([30, 30]);

  await smtp.start();
  await tryAgainNow();
  await untilEqual(() => [smtp.received.length, 2]);
  expect(await studio.sql('SELECT FROM mail_outages')).toEqual([]);
});

it.each([
  ['a quota', 'beforeAnswer', 550, '5.4.5 Daily user sending limit exceeded.'],
  ['an unverified sender', 'beforeAnswer', 554, 'Message rejected: Email address is not verified.'],
  ['a sender at RCPT TO', 'onAddress', 553, '5.7.1 Sender address rejected: not owned by user'],
  ['a denied relay', 'onAddress', 554, '5.7.1 Relay access denied'],
])('holds all mail back for %s, and loses none', async (_, hook, code, words) => {
  await startServer();
  smtp[hook] = (address) => {
    if (!String(address).startsWith('weekline@')) throw smtpError(code, words);
  };
  await addWorker();
  await inviteMany(3);
  await fastForwardUntil(async () =>
    expect((await mails()).map(({ failures }) => failures > 4)).toEqual([true, true, true]),
  );
  expect(await outage()).toMatchObject({
    reason: expect.stringContaining(words),
    is_lasting: true,
    waiting_mails: 3,
  });

  smtp[hook] = () => undefined;
  await allSent();
  expect(smtp.received).toHaveLength(3);
  expect(await outage()).toBeNull();
});

it('lets other mail pass one that is refused for its content, and in the end sets that aside', async () => {
  await startServer();
  const unlucky = newEmail();
  smtp.beforeAnswer = ({ to, text }) => {
    if (to.value[0].address === unlucky)
      throw smtpError(554, `5.7.1 Spam: ${/http\S+/.exec(text)}`);
  };
  await addWorker();
  await invite(studio.admin, { email: unlucky });

  for (const strikes of [1, 2]) {
    await fastForwardUntil(async () =>
      expect(await mails()).toMatchObject([{ outages_started: strikes, refused_at: null }]),
    );
    const { email } = await invite(studio.admin);
    await fastForwardUntil(() => expect(smtp.to(email)).toHaveLength(1));
  }
  await fastForwardUntil(async () =>
    expect(await dataOf(studio.admin.get('/v1/undelivered-mail'))).toMatchObject([
      { email: unlucky, is_refused: true, reason: expect.stringMatching(/Spam: .*token=…$/) },
    ]),
  );
  expect(await outage()).toBeNull();
  await smtp.mailTo((await invite(studio.admin)).email);
});
