import { Relay } from '../../workers/relay/relay';
import { Caller, dataOf, PASSWORD, tokenIn } from '../support/caller';
import {
  addGoal,
  addPerson,
  addProject,
  addTask,
  editProject,
  editTask,
  importMembers,
  invite,
  newEmail,
  numbered,
} from '../support/factories';
import { smtpError, TestMailServer } from '../support/mail-server';
import { Studio } from '../support/studio';
import { until } from '../support/until';
import { addComment } from '../support/work';

const PUBLIC_URL = 'https://work.studio.example';
const WORKER_CONCURRENCY = 3;
const CHOICES = '/v1/notifications/mail-choices';
const UNDELIVERED = '/v1/undelivered-mail';
const smtp = new TestMailServer();
const studio = new Studio();
let admin, worker;

beforeAll(async () => {
  await smtp.start();
  await studio.open({ SMTP_URL: smtp.url, WORKER_CONCURRENCY: String(WORKER_CONCURRENCY) });
  worker = await studio.addWorker({ PUBLIC_URL });
  admin = studio.admin;
});
afterEach(() => jest.restoreAllMocks());
afterAll(async () => {
  await studio.close();
  await smtp.stop();
});

const waiting = () => studio.sql('SELECT * FROM mails WHERE refused_at IS NULL');
const retryNow = async () => {
  await studio.sql(`UPDATE mail_outages SET retry_at = now();
    UPDATE mails SET due_at = now() WHERE failures > 0`);
  await worker.get(Relay).wake();
};
const subjectsTo = ({ email }) => smtp.to(email).map(({ subject }) => subject);
const accept = (link) =>
  studio.visitor.post('/v1/auth/accept-invitation', { token: tokenIn(link), password: PASSWORD });
const forget = (email) => studio.visitor.post('/v1/auth/forgot-password', { email });

const headerOf = ({ headerLines }, name) =>
  headerLines.find(({ key }) => key === name)?.line.replace(/^\S+\s+/, '');

async function drained() {
  await studio.settled();
  await until(async () => {
    await retryNow();
    expect(await waiting()).toEqual([]);
  });
}

/** People who have joined, in a private project with a goal, and an empty mailbox each. */
async function newTeam(count, fields = {}) {
  const people = await Promise.all(
    numbered(count, 'Person').map((name) => addPerson(admin, { name })),
  );
  const member_ids = people.map(({ id }) => id);
  const project = await addProject(admin, { visibility: 'PRIVATE', member_ids, ...fields });
  const goal = await addGoal(admin, project);
  await drained();
  smtp.received = [];
  return { people, project, goal };
}

describe('an invitation', () => {
  it('is mailed with a link of its own, and using either link ends both', async () => {
    const [first, second] = [await invite(admin, { name: 'Bình Trần' }), await invite(admin)];
    const mail = await smtp.mailTo(first.email);
    expect(mail.subject).toMatch(/^Admin invited you to /);
    expect(mail.from.value[0].address).toBe('weekline@work.studio.example');
    expect(mail.to.value).toEqual([{ name: 'Bình Trần', address: first.email }]);
    expect(headerOf(mail, 'list-unsubscribe')).toBeUndefined();
    expect(mail.html).toContain(`href="${mail.link}"`);
    expect(mail.link).toContain(`${PUBLIC_URL}/accept-invitation?token=`);

    const tables = ['one_time_links', 'mails', 'events', 'deliveries', 'activity_logs'];
    const stored = JSON.stringify(
      await studio.sql(tables.map((table) => `SELECT t::text FROM ${table} t`).join(' UNION ALL ')),
    );
    expect(stored).not.toContain(tokenIn(mail.link));
    expect(stored).not.toContain(Buffer.from(tokenIn(mail.link)).toString('hex'));

    await accept(mail.link).expect(200);
    await accept(first.invitation_url).expect(400);
    const links = [second.invitation_url, (await smtp.mailTo(second.email)).link];
    const answers = await Promise.all(links.map(accept));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 400]);
  });

  it('is mailed again when it is resent, which ends the first mail’s link', async () => {
    const { id, email } = await invite(admin);
    const first = await smtp.mailTo(email);
    const { invitation_url } = await dataOf(admin.post(`/v1/members/${id}/invitation`));
    await smtp.mailTo(email, 2);
    await accept(first.link).expect(400);
    await accept(invitation_url).expect(200);
  });

  it('is mailed to a client whom a lead invites, but never to a sample address', async () => {
    const lead = await addPerson(admin, { name: 'Lan', level: 'Lead' });
    const email = newEmail();
    const project = await addProject(lead, { stakeholder_emails: [email] });
    await dataOf(lead.post(`/v1/projects/${project.id}/client-invitations`, { name: 'C', email }));
    await invite(admin, { email: 'someone@sample.example' });
    await drained();
    expect(subjectsTo({ email })).toEqual([expect.stringMatching(/^Lan invited you/)]);
    expect(smtp.to('someone@sample.example')).toEqual([]);
  });
});

describe('a notification', () => {
  it('is mailed by each member’s choice, with a link to its record', async () => {
    const { people, project, goal } = await newTeam(2, { name: 'Shop' });
    const [usual, chooser] = people;
    await dataOf(chooser.put(CHOICES, { assignments: false }));
    expect(await dataOf(chooser.put(CHOICES, { comments: true }))).toEqual({
      mentions: true,
      assignments: false,
      approvals: true,
      comments: true,
      changes: false,
    });

    const task = await addTask(admin, goal, { name: 'Pay', member_ids: [usual.id, chooser.id] });
    await addComment(admin, task, { content: 'Looks good' });
    await editTask(admin, task, { status: 'COMPLETED' });
    await drained();

    expect(subjectsTo(usual.member)).toEqual([
      `[Shop] Admin assigned you to ${task.prefix_code} Pay`,
    ]);
    expect(smtp.to(usual.member.email)[0].link).toBe(
      `${PUBLIC_URL}/project-management/${project.id}/task/${task.id}`,
    );
    expect(smtp.to(chooser.member.email).map(({ text }) => text)).toEqual([
      expect.stringContaining('> Looks good'),
    ]);
  });

  it('can be turned off in one click, with a secret that does nothing else', async () => {
    const { people, goal } = await newTeam(3);
    const [first, second, moved] = people;
    const assignAll = async () => {
      await addTask(admin, goal, { member_ids: people.map(({ id }) => id) });
      await drained();
    };
    await assignAll();
    const mails = people.map(({ member }) => smtp.to(member.email)[0]);
    const urls = mails.map((mail) => /^<(\S+)>$/.exec(headerOf(mail, 'list-unsubscribe'))[1]);
    const paths = urls.map((url) => url.replace(PUBLIC_URL, ''));
    expect(paths[0]).toMatch(/^\/unsubscribe\?token=[\w-]{43}$/);
    expect(headerOf(mails[0], 'list-unsubscribe-post')).toBe('List-Unsubscribe=One-Click');
    expect(mails[0].html).toContain(`href="${urls[0]}"`);

    await studio.visitor.get(paths[0]);
    await new Caller(studio.url, tokenIn(urls[0])).get(CHOICES).expect(401);
    await accept(urls[0]).expect(400);
    await assignAll();
    expect(smtp.to(first.member.email)[1].text).toContain(urls[0]);

    // RFC 8058 allows both kinds of form.
    const oneClick = (path) =>
      studio.visitor.post(path).type('form').send('List-Unsubscribe=One-Click');
    await oneClick(paths[0]).expect(200);
    await oneClick(paths[0]).expect(200);
    await studio.visitor.post(paths[1]).field('List-Unsubscribe', 'One-Click').expect(200);
    const email = newEmail();
    await dataOf(admin.put(`/v1/members/${moved.id}`, { email }));
    await oneClick(paths[2]).expect(400);

    expect(Object.values(await dataOf(first.get(CHOICES)))).toEqual(Array(5).fill(false));
    smtp.received = [];
    await assignAll();
    await dataOf(admin.post(`/v1/members/${second.id}/reset-link`));
    await drained();
    expect(smtp.received.map(({ recipients }) => recipients)).toEqual([
      [email],
      [second.member.email],
    ]);
  });

  it('keeps people’s text as text, in headers and in HTML', async () => {
    const markup = '<img src=x onerror=alert(1)>';
    const encoded = '=?utf-8?B?SGk=?=';
    const { people, goal } = await newTeam(1, { name: `Sửa lỗi ${markup}` });
    const [person] = people;
    const name = `A", <other@test.example>, "${markup}`;
    await dataOf(person.put(`/v1/members/${person.id}`, { name }));
    const task = await addTask(admin, goal, { name: encoded });
    await addComment(admin, task, {
      content: `@${person.member.email} ${markup}\r\nBcc: other@test.example`,
    });
    await invite(admin, { name: encoded, email: 'encoded@test.example' });

    const mail = await smtp.mailTo(person.member.email);
    expect(mail.recipients).toEqual([person.member.email]);
    expect(mail.to.value).toEqual([{ name, address: person.member.email }]);
    expect(mail.subject).toBe(
      `[Sửa lỗi ${markup}] Admin mentioned you on ${task.prefix_code} ${encoded}`,
    );
    expect(mail.text).toContain(markup);
    expect(mail.html).toContain('&lt;img src=x onerror=alert(1)&gt;');
    expect(mail.html).not.toContain('<img');
    expect((await smtp.mailTo('encoded@test.example')).recipients).toHaveLength(1);
  });
});

describe('a mail server', () => {
  it('that is down delays mail, and then it goes only to those who may still have it', async () => {
    const { people, project, goal } = await newTeam(3);
    const [stayer, removed, deactivated] = people;
    await dataOf(removed.put(CHOICES, { assignments: false }));
    await smtp.stop();

    const [invited, mistyped] = [await invite(admin), await invite(admin)];
    const content = people.map(({ member }) => `@${member.email}`).join(' ');
    await addComment(admin, await addTask(admin, goal), { content });
    await studio.settled();
    expect((await dataOf(removed.get('/v1/notifications')))[0].action).toBe('MENTIONED');
    expect(await waiting()).toHaveLength(5);

    await editProject(admin, project, { member_ids: [stayer.id, deactivated.id] });
    await dataOf(admin.delete(`/v1/members/${deactivated.id}`));
    await dataOf(admin.put(`/v1/members/${mistyped.id}`, { email: newEmail() }));
    // As after a long outage: past the tries that park a delivery, and past the link's lifetime.
    await studio.sql('UPDATE mails SET failures = 5000');
    await until(async () => {
      await retryNow();
      expect((await waiting()).map(({ failures }) => failures > 5000)).toEqual([true, true]);
    });
    await studio.sql("UPDATE one_time_links SET expires_at = '2020-01-01'");

    await smtp.start();
    await drained();
    expect(smtp.received.flatMap(({ recipients }) => recipients).sort()).toEqual(
      [invited.email, stayer.member.email].sort(),
    );
    await accept(smtp.to(invited.email)[0].link).expect(200);
  });

  it('that refuses an address for good is asked again only by an admin, unlike one that defers or wants another sender', async () => {
    const [refused, deferred, fine] = [newEmail(), newEmail(), newEmail()];
    const once = new Map([
      [deferred, 452],
      ['weekline@work.studio.example', 550],
    ]);
    smtp.onAddress = (address) => {
      const code = address === refused ? 550 : once.get(address);
      once.delete(address);
      if (code) throw smtpError(code);
    };
    for (const email of [fine, refused, deferred]) await invite(admin, { email });
    await drained();

    expect([refused, deferred, fine].map((email) => smtp.to(email).length)).toEqual([0, 1, 1]);
    expect(await dataOf(admin.get(UNDELIVERED))).toMatchObject([
      { email: refused, count: 1, is_refused: true, reason: expect.stringContaining('550') },
    ]);

    smtp.onAddress = () => undefined;
    await admin.post(`${UNDELIVERED}/retry`).expect(200);
    await drained();
    expect(smtp.to(refused)).toHaveLength(1);
    expect(await dataOf(admin.get(UNDELIVERED))).toEqual([]);
  });

  it('that is slow is given mail by all workers at once, outside any transaction, and holds nothing up', async () => {
    await studio.addWorker({ PUBLIC_URL });
    const { people, goal } = await newTeam(1);
    let [held, release] = [0, undefined];
    const released = new Promise((resolve) => (release = resolve));
    smtp.beforeAnswer = () => (held++, released);

    const count = 2 * WORKER_CONCURRENCY + 2;
    const rows = numbered(count).map((name) => `${name},${newEmail()}`);
    await dataOf(importMembers(admin, ['name,email', ...rows].join('\n')));
    await until(() => expect(held).toBe(2 * WORKER_CONCURRENCY));
    await addTask(admin, goal, { member_ids: [people[0].id] });
    await studio.settled();
    expect((await dataOf(people[0].get('/v1/notifications')))[0].action).toBe('ASSIGN');
    expect(
      await studio.sql(
        `SELECT FROM pg_stat_activity WHERE datname = current_database() AND state = 'idle in transaction'`,
      ),
    ).toEqual([]);

    release();
    await drained();
    expect(smtp.received).toHaveLength(count + 1);
  });
});

describe('a forgotten password', () => {
  it('gets one answer for any address, and a mail only for someone who can sign in', async () => {
    const { people } = await newTeam(2);
    const [active, deactivated] = people.map(({ member }) => member);
    const pending = await invite(admin);
    await dataOf(admin.delete(`/v1/members/${deactivated.id}`));
    const { reset_url } = await dataOf(admin.post(`/v1/members/${active.id}/reset-link`));
    await drained();
    expect(smtp.to(active.email)[0].text).toContain('Admin made a link');
    expect(headerOf(smtp.to(active.email)[0], 'list-unsubscribe')).toBeUndefined();
    smtp.received = [];

    for (const email of [active.email.toUpperCase(), deactivated.email, pending.email, newEmail()])
      await forget(email).expect(200, { data: { mail_enabled: true, sending_paused: false } });
    await drained();
    expect(smtp.received.map(({ recipients }) => recipients)).toEqual([[active.email]]);
    expect(
      await studio.sql(
        "SELECT entity_id FROM activity_logs WHERE action = 'member.reset_requested'",
      ),
    ).toEqual([{ entity_id: active.id }]);

    const reset = (link) =>
      studio.visitor.post('/v1/auth/reset-password', { token: tokenIn(link), password: PASSWORD });
    await studio.visitor.get('/v1/auth/reset-password', { token: tokenIn(reset_url) }).expect(200);
    await reset(smtp.received[0].link).expect(200);
    await reset(reset_url).expect(400);
  });

  it('is throttled alike for an address that exists and one that does not', async () => {
    for (const email of [(await addPerson(admin)).member.email, newEmail()]) {
      const statuses = [];
      while (statuses.length < 6) statuses.push((await forget(email)).status);
      expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
    }
  });
});
