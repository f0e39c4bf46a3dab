import { DataSource } from 'typeorm';
import { dataOf, PASSWORD, tokenIn } from '../support/caller';
import { addPerson, addProject, importMembers, invite, newEmail } from '../support/factories';
import { addFeed, addToken, API_TOKENS, fetchFeed, withToken } from '../support/integrations';
import { TestMailServer } from '../support/mail-server';
import { MEMBERS } from '../support/requests';
import { Studio } from '../support/studio';
import { until } from '../support/until';
import { edit, refusalOf, remove } from '../support/work';

const CODES = ['CEO', 'COO', 'HR', 'ACCOUNTANT'];
const POWERS = ['Admin', ...CODES];
const smtp = new TestMailServer();
const studio = new Studio();
let admin, script, roles;

const scriptOf = async (owner) => withToken(owner, await addToken(owner));

beforeAll(async () => {
  await smtp.start();
  await studio.open({ SMTP_URL: smtp.url });
  await studio.addWorker();
  admin = studio.admin;
  script = await scriptOf(admin);
  roles = await dataOf(admin.get('/v1/roles', { limit: 100 }));
});
afterAll(async () => {
  await studio.close();
  await smtp.stop();
});

const roleId = (code) => roles.find((role) => role.code === code).id;
const giving = (power) =>
  power === 'Admin' ? { permissions: ['Member', 'Admin'] } : { role_ids: [roleId(power)] };
const pathOf = ({ id }) => `${MEMBERS}/${id}`;
const read = (member) => dataOf(admin.get(pathOf(member)));
const reinvite = (by, member) => by.post(`${pathOf(member)}/invitation`);
const accept = (link) =>
  studio.visitor.post('/v1/auth/accept-invitation', { token: tokenIn(link), password: PASSWORD });

const resetPassword = async (member) => {
  const { reset_url } = await dataOf(admin.post(`${pathOf(member)}/reset-link`));
  const body = { token: tokenIn(reset_url), password: 'another long password' };
  return withToken(admin, await dataOf(studio.visitor.post('/v1/auth/reset-password', body)));
};

describe.each(POWERS)('the rights of %s', (power) => {
  const refusal = `An API token cannot give Someone the rights of ${power}. An admin who is signed in can.`;

  it('are not given by a token, to a newcomer or to a member', async () => {
    const email = newEmail();
    const invitation = script.post(MEMBERS, { name: 'Someone', email, ...giving(power) });
    expect(await refusalOf(invitation, 403)).toBe(refusal);
    expect(await dataOf(admin.get(MEMBERS + '/internal', { name: email }))).toEqual([]);

    const member = await read(await invite(admin));
    expect(await refusalOf(script.put(pathOf(member), giving(power)), 403)).toBe(refusal);
    expect(await read(member)).toEqual(member);
  });

  it('can be kept and taken away by a token, but not brought back', async () => {
    const member = await invite(admin, giving(power));
    await edit(script, MEMBERS, member, { ...giving(power), level: 'Lead' });
    await remove(script, MEMBERS, member);
    expect(await refusalOf(script.put(pathOf(member), { status: 'Active' }), 403)).toBe(refusal);
    await edit(script, MEMBERS, member, {
      status: 'Active',
      permissions: ['Member'],
      role_ids: [],
    });
  });

  it('end the link that a token kept, and leave the mailed one', async () => {
    const member = await invite(script);
    const { link } = await smtp.mailTo(member.email);
    await edit(admin, MEMBERS, member, giving(power));
    await accept(member.invitation_url).expect(400);
    await reinvite(script, member).expect(403);
    await accept(link).expect(200);
  });
});

it('gives its own member no job role with powers', async () => {
  const call = script.put(`${pathOf(admin)}/roles`, { role_ids: ['CEO', 'HR'].map(roleId) });
  expect(await refusalOf(call, 403)).toMatch(/the rights of HR\./);
});

it("neither plants nor wakes a Freelancer's job role", async () => {
  const freelancer = await invite(admin, { permissions: ['Freelancer'] });
  await script.put(pathOf(freelancer), giving('HR')).expect(403);
  await edit(admin, MEMBERS, freelancer, giving('HR'));
  await script.put(pathOf(freelancer), { permissions: ['Member'] }).expect(403);
});

it.each(CODES)('cannot move the code %s to another job role', async (code) => {
  await script.put(`/v1/roles/${roleId(code)}`, { code: 'FREED' }).expect(409);
  await script.delete(`/v1/roles/${roleId(code)}`).expect(409);
  await script.post('/v1/roles', { name: 'New', code: code.toLowerCase() }).expect(409);
  await script.put(`/v1/roles/${roleId('PROJECT_COORDINATOR')}`, { code }).expect(409);
});

it("hands a successor none of the leaver's powers", async () => {
  const leaver = await invite(admin, { ...giving('Admin'), ...giving('HR') });
  const successor = await addPerson(admin);
  await dataOf(script.post(`${pathOf(leaver)}/offboard`, { successor_id: successor.id }));
  expect(await read(successor)).toMatchObject({ permissions: ['Member'], roles: [] });
});

it('changes no e-mail address, not even its own', async () => {
  for (const { id } of [admin, await addPerson(admin), await invite(script)]) {
    const call = script.put(pathOf({ id }), { email: newEmail() });
    expect(await refusalOf(call, 403)).toMatch(/API token cannot change the e-mail address of/);
  }
  await edit(script, MEMBERS, admin, { email: admin.member.email, phone: '0901234567' });
});

it('invites an ordinary member, and replaces only a link that it was given', async () => {
  const own = await invite(script, { level: 'Manager', ...giving('PROJECT_COORDINATOR') });
  const others = await invite(admin);
  expect(await refusalOf(reinvite(script, others), 403)).toMatch(/did not make the last one/);
  await reinvite(await scriptOf(admin), own).expect(403);
  await accept(others.invitation_url).expect(200);
  await accept((await dataOf(reinvite(script, own))).invitation_url).expect(200);

  const takenBack = await invite(script);
  await reinvite(admin, takenBack).expect(200);
  await reinvite(script, takenBack).expect(403);
});

it("leaves an admin's own link working through a promotion", async () => {
  const member = await invite(admin);
  await edit(admin, MEMBERS, member, giving('HR'));
  await accept(member.invitation_url).expect(200);
});

it("promotes whoever joined by a token's link only after a password reset", async () => {
  const member = await invite(script);
  const session = withToken(admin, await dataOf(accept(member.invitation_url)));
  const passwords = { current_password: PASSWORD, new_password: PASSWORD };
  await session.put(`${MEMBERS}/change-password`, passwords).expect(200);

  const cause = /joined by a link that a script was given.*password reset link/;
  expect(await refusalOf(admin.put(pathOf(member), giving('Admin')), 409)).toMatch(cause);
  const file = `Name,Email,Role\nSomeone,${member.email},HR`;
  expect((await dataOf(importMembers(admin, file))).errors[0].message).toMatch(cause);
  await edit(admin, MEMBERS, member, { level: 'Lead' });

  await resetPassword(member);
  await edit(admin, MEMBERS, member, giving('Admin'));
  await session.get(`${MEMBERS}/me`).expect(401);
});

it("ends the feeds of whoever joined by a token's link, at the first reset alone", async () => {
  const member = await invite(script);
  const feed = await addFeed(withToken(admin, await dataOf(accept(member.invitation_url))));
  await fetchFeed(feed).expect(200);
  const owner = await resetPassword(member);
  await fetchFeed(feed).expect(404);

  const later = await addFeed(owner);
  await resetPassword(member);
  await fetchFeed(later).expect(200);
});

describe("a token's invitation links", () => {
  const passwords = { current_password: PASSWORD, new_password: PASSWORD };

  it.each([
    ['it is revoked', (owner, token) => remove(owner, API_TOKENS, token)],
    ['the password changes', (owner) => dataOf(owner.put(`${MEMBERS}/change-password`, passwords))],
    ['the password is reset', (owner) => resetPassword(owner)],
    ['its owner is deactivated', (owner) => remove(admin, MEMBERS, owner)],
  ])('end when %s, and leave mailed links and those of other tokens', async (_, end) => {
    const owner = await addPerson(admin, giving('Admin'));
    const token = await addToken(owner);
    const [member, other] = [await invite(withToken(owner, token)), await invite(script)];
    const { link } = await smtp.mailTo(member.email);
    await end(owner, token);
    await accept(member.invitation_url).expect(400);
    await accept(link).expect(200);
    await accept(other.invitation_url).expect(200);
  });

  it('outlive its expiry, until it is revoked', async () => {
    const token = await addToken(admin);
    const expiring = withToken(admin, token);
    const [first, second] = [await invite(expiring), await invite(expiring)];
    await studio.sql("UPDATE api_tokens SET expires_at = '2020-01-01' WHERE id = $1", [token.id]);
    await expiring.get(`${MEMBERS}/me`).expect(401);
    await accept(first.invitation_url).expect(200);
    await remove(admin, API_TOKENS, token);
    await accept(second.invitation_url).expect(400);
  });

  it('are not given to a call that was under way when it was revoked', async () => {
    const token = await addToken(admin);
    const { call } = await studio.app.get(DataSource).transaction(async (manager) => {
      await manager.query('DELETE FROM api_tokens WHERE id = $1', [token.id]);
      const body = { name: 'Someone', email: newEmail() };
      const call = Promise.resolve(withToken(admin, token).post(MEMBERS, body));
      const waiting = `SELECT FROM pg_stat_activity
        WHERE datname = current_database() AND wait_event = 'transactionid'`;
      await until(async () => expect(await studio.sql(waiting)).not.toEqual([]));
      return { call };
    });
    expect((await call).status).toBe(401);
  });
});

it('promotes at once whoever a token invited and who joined by the mailed link', async () => {
  const member = await invite(script);
  await accept((await smtp.mailTo(member.email)).link).expect(200);
  await edit(admin, MEMBERS, member, giving('Admin'));
});

it("lets a token's link or a promotion win a race, never both", async () => {
  for (const delay of [0, 20, 40, 80]) {
    const member = await invite(script);
    const answers = await Promise.all([
      accept(member.invitation_url),
      new Promise((go) => setTimeout(go, delay)).then(() =>
        admin.put(pathOf(member), giving('HR')),
      ),
    ]);
    expect([
      [200, 409],
      [400, 200],
    ]).toContainEqual(answers.map(({ status }) => status));
  }
});

it('refuses the same rows in an import as in its preview', async () => {
  const [plain, hr] = [await invite(admin), await invite(admin, giving('HR'))];
  const header = 'Name,Email,Type,Role';
  const allowed = [`New,${newEmail()},Member,`, `Someone,${hr.email},Member,HR`];
  const refused = [
    `A,${newEmail()},Admin,`,
    `B,${newEmail()},,CEO`,
    `C,${plain.email},,ACCOUNTANT`,
  ];
  for (const dry_run of [true, false]) {
    const file = [header, ...refused, ...allowed].join('\n');
    expect(await dataOf(importMembers(script, file, { dry_run }))).toMatchObject({
      invitations: [],
      errors: ['Admin', 'CEO', 'ACCOUNTANT'].map((power, index) => ({
        row: index + 2,
        message: expect.stringMatching(`API token cannot give . the rights of ${power}`),
      })),
    });
  }

  const { invitations } = await dataOf(importMembers(script, [header, ...allowed].join('\n')));
  const [{ email, invitation_url }] = invitations;
  await studio.visitor.get('/v1/auth/invitation', { token: tokenIn(invitation_url) }).expect(200);
  await dataOf(importMembers(admin, `${header}\nNew,${email},Admin,`));
  await accept(invitation_url).expect(400);
});

it('invites a Client only if it sees every project', async () => {
  const lead = await addPerson(admin, { level: 'Lead' });
  const client = { name: 'Client', email: newEmail() };
  const project = await addProject(lead, { stakeholder_emails: [client.email] });
  const path = `/v1/projects/${project.id}/client-invitations`;
  const refusal = await refusalOf((await scriptOf(lead)).post(path, client), 403);
  expect(refusal).toMatch(/API token can invite a Client/);
  await script.post(path, client).expect(200);
});

it('replays its own answers, and not those of a session or another token', async () => {
  const other = await scriptOf(admin);
  for (const [first, fields] of [
    [admin, giving('Admin')],
    [other, {}],
  ]) {
    const body = { name: 'Someone', email: newEmail(), ...fields };
    const send = (by) => by.post(MEMBERS, body).set('Idempotency-Key', body.email);
    const answer = await dataOf(send(first));
    expect(await refusalOf(send(script), 409)).toMatch(/already used/);
    expect(await dataOf(send(first))).toEqual(answer);
  }
});
