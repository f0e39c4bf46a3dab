import { Caller, dataOf, PASSWORD, signIn, tokenIn } from '../support/caller';
import { runCommand } from '../support/command';
import { addPerson, addProject, invite, newEmail, numbered } from '../support/factories';
import { listenAs } from '../support/listener';
import { useStudio } from '../support/studio';
import { until } from '../support/until';

const NEW_PASSWORD = 'a brand new password';
const HOUR = 3_600_000;
const ME = '/v1/members/me';
const studio = useStudio();
beforeAll(() => studio.addWorker());

const linkFor = async ({ id }) =>
  (await dataOf(studio.admin.post(`/v1/members/${id}/reset-link`))).reset_url;
const reset = (link, password = NEW_PASSWORD) =>
  studio.visitor.post('/v1/auth/reset-password', { token: tokenIn(link), password });
const trySignIn = ({ member }, password) =>
  studio.visitor.post('/v1/auth/sign-in', { email: member.email, password });
const anotherSessionOf = ({ member }) =>
  signIn(studio.url, { email: member.email, password: PASSWORD });
const sessionsOf = (caller) => dataOf(caller.get('/v1/sessions'));
const expectDropped = ({ socket }) => until(() => expect(socket.connected).toBe(false));

it('says that mail is off, and queues none', async () => {
  const person = await addPerson(studio.admin);
  await addProject(studio.admin, { member_ids: [person.id] });
  await linkFor(person);
  await studio.visitor
    .post('/v1/auth/forgot-password', { email: person.member.email })
    .expect(200, { data: { mail_enabled: false, sending_paused: false } });
  await studio.settled();

  expect(await dataOf(person.get('/v1/settings'))).toMatchObject({ mail_enabled: false });
  expect(await dataOf(person.get('/v1/notifications'))).toHaveLength(1);
  expect(await studio.sql('SELECT FROM mails')).toEqual([]);
});

describe('a reset link', () => {
  it('works once, ends every session, lifts the throttle, and is logged without its token', async () => {
    const person = await addPerson(studio.admin);
    const listener = await listenAs(person);
    const link = await linkFor(person);
    await person.get(ME).expect(200);
    for (const guess of numbered(10)) await trySignIn(person, guess);
    await trySignIn(person, PASSWORD).expect(429);

    await reset(link, 'short').expect(400);
    const { token } = await dataOf(reset(link));
    await reset(link).expect(400);
    await person.get(ME).expect(401);
    await expectDropped(listener);
    await new Caller(studio.url, token).get(ME).expect(200);
    await trySignIn(person, PASSWORD).expect(401);
    await trySignIn(person, NEW_PASSWORD).expect(200);

    await studio.settled();
    const lines = await studio.sql(
      "SELECT * FROM activity_logs WHERE entity_id = $1 AND action LIKE '%reset%' ORDER BY event_id",
      [person.id],
    );
    expect(lines).toMatchObject([
      { action: 'member.reset_link_made', invoker_id: studio.admin.id },
      { action: 'member.password_reset', invoker_id: person.id },
    ]);
    expect(JSON.stringify(lines)).not.toContain(tokenIn(link));
  });

  it.each([
    ['two hours', () => studio.setClock(Date.now() + 2 * HOUR + 1000)],
    ['a newer link', linkFor],
    [
      'a change of password',
      (person) =>
        dataOf(
          person.put('/v1/members/change-password', {
            current_password: PASSWORD,
            new_password: NEW_PASSWORD,
          }),
        ),
    ],
    [
      'a change of address',
      ({ id }) => dataOf(studio.admin.put(`/v1/members/${id}`, { email: newEmail() })),
    ],
    ['deactivation', ({ id }) => dataOf(studio.admin.delete(`/v1/members/${id}`))],
  ])('ends with %s', async (_, end) => {
    const person = await addPerson(studio.admin);
    const link = await linkFor(person);
    await end(person);
    expect((await reset(link).expect(400)).body.message).toMatch(/expired or was already used/);
  });

  it('is no invitation, and is not made for oneself or for someone who has not joined', async () => {
    const invited = await invite(studio.admin);
    await reset(invited.invitation_url).expect(400);
    for (const { id } of [invited, studio.admin])
      await studio.admin.post(`/v1/members/${id}/reset-link`).expect(409);
  });

  it('is printed by the command line, given only the database', async () => {
    const env = {
      DATABASE_URL: studio.settings.DATABASE_URL,
      PUBLIC_URL: 'https://studio.example',
    };
    const { member } = await addPerson(studio.admin);
    const known = runCommand(['reset-link', member.email.toUpperCase()], env);
    const unknown = runCommand(['reset-link', 'nobody@test.example'], env);
    expect([await known.exited, await unknown.exited]).toEqual([0, 1]);
    expect(unknown.output).toBe('No member has the address nobody@test.example\n');
    await reset(/https:\/\/studio\.example\S+/.exec(known.output)[0]).expect(200);
  });
});

describe('sessions', () => {
  it('are listed with their device and last use, this one first', async () => {
    const person = await addPerson(studio.admin);
    const { token } = await dataOf(
      trySignIn(person, PASSWORD).set(
        'User-Agent',
        'Mozilla/5.0 (Windows NT 10.0; rv:140.0) Gecko/20100101 Firefox/140.0',
      ),
    );
    const later = new Date(Date.now() + HOUR).toISOString();
    studio.setClock(later);
    await new Caller(studio.url, token).get(ME).expect(200);

    studio.setClock(Date.now() + 2 * HOUR);
    expect(await sessionsOf(person)).toMatchObject([
      { device: 'Unknown device', is_current: true },
      { device: 'Firefox on Windows', is_current: false, last_used_at: later },
    ]);
  });

  it('end one at a time or all but this one, with their sockets, and only for their owner', async () => {
    const person = await addPerson(studio.admin);
    const callers = [person, await anotherSessionOf(person), await anotherSessionOf(person)];
    const [kept, second, third] = await Promise.all(callers.map((caller) => listenAs(caller)));
    const statuses = () =>
      Promise.all(callers.map(async (caller) => (await caller.get(ME)).status));
    const [{ id }] = await sessionsOf(callers[1]);

    await studio.admin.delete(`/v1/sessions/${id}`).expect(404);
    await person.delete(`/v1/sessions/${id}`).expect(200);
    await expectDropped(second);
    expect(await statuses()).toEqual([200, 401, 200]);

    await person.delete('/v1/sessions/others').expect(200);
    await expectDropped(third);
    expect(await statuses()).toEqual([200, 401, 401]);
    expect(kept.socket.connected).toBe(true);
    await studio.admin.get(ME).expect(200);
  });
});
