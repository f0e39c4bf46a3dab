import { ADMIN, Caller, dataOf, PASSWORD, signIn, tokenIn } from '../support/caller';
import { addPerson, invite, newEmail } from '../support/factories';
import { useStudio } from '../support/studio';

const DAY_MS = 86_400_000;

describe('setting up', () => {
  const studio = useStudio({ ADMIN_EMAIL: '', ADMIN_PASSWORD: '' });
  const setUp = (fields = {}) =>
    studio.visitor.post('/v1/auth/set-up', {
      token: tokenIn(studio.setUpUrl),
      studio_name: 'Xưởng',
      name: 'An',
      email: newEmail(),
      password: PASSWORD,
      ...fields,
    });

  const stateOf = async (token = tokenIn(studio.setUpUrl)) =>
    (await dataOf(studio.visitor.get('/v1/auth/set-up', { token }))).state;

  it('needs the link and a real time zone', async () => {
    expect([await stateOf(), await stateOf('guess')]).toEqual(['OPEN', 'EXPIRED']);
    expect((await setUp({ token: 'guess' }).expect(400)).body.message).toMatch(/set-up link/);
    expect((await setUp({ time_zone: 'Mars/Olympus' }).expect(400)).body.errors).toHaveProperty(
      'time_zone',
    );
  });

  it('makes one first admin, who is also CEO, however many try at once', async () => {
    const answers = await Promise.all([1, 2, 3].map(() => setUp({ time_zone: 'Europe/Berlin' })));
    const [first, ...others] = answers.filter(({ status }) => status === 200);
    expect(others).toEqual([]);
    expect(first.body.data.member).toMatchObject({
      permissions: ['Member', 'Admin'],
      role: { code: 'CEO' },
    });

    const admin = new Caller(studio.url, first.body.data.token);
    expect(await dataOf(admin.get('/v1/settings'))).toMatchObject({
      name: 'Xưởng',
      time_zone: 'Europe/Berlin',
    });
    expect((await setUp().expect(400)).body.message).toMatch(/already set up. Sign in/);
    expect(await stateOf()).toBe('DONE');
  });
});

describe('a studio that is set up', () => {
  const studio = useStudio();
  const tryPassword = (email, password) =>
    studio.visitor.post('/v1/auth/sign-in', { email, password });
  const accept = (link, password = PASSWORD) =>
    studio.visitor.post('/v1/auth/accept-invitation', { token: tokenIn(link), password });

  it('has its job roles, teams and tribes', async () => {
    const codes = (await dataOf(studio.admin.get('/v1/roles'))).map(({ code }) => code);
    expect(codes).toEqual(expect.arrayContaining(['HR', 'CEO', 'COO', 'ACCOUNTANT']));
    expect(await dataOf(studio.admin.get('/v1/teams'))).toHaveLength(9);
    expect((await dataOf(studio.admin.get('/v1/tribes'))).map(({ slug }) => slug)).toEqual([
      'venture-builder-products',
      'growth-hack',
      'agency-projects',
    ]);
  });

  it('signs in with the address in any letter case', async () => {
    await tryPassword(` ${ADMIN.email.toUpperCase()} `, ADMIN.password).expect(200);
  });

  it('answers alike for a wrong password, an unknown address and someone who has not joined', async () => {
    const addresses = [ADMIN.email, newEmail(), (await invite(studio.admin)).email];
    for (const email of addresses) {
      await tryPassword(email, 'not the password').expect(401, {
        statusCode: 401,
        code: 'auth.wrongCredentials',
        params: {},
        message: 'The e-mail or password is incorrect',
      });
    }
  });

  it('throttles guesses at one account, and not the colleague at the same address', async () => {
    const { member } = await addPerson(studio.admin);
    const answers = await Promise.all(
      Array.from({ length: 14 }, () => tryPassword(member.email, 'a guess')),
    );
    expect(answers.filter(({ status }) => status === 401)).toHaveLength(10);
    await tryPassword(member.email, PASSWORD).expect(429).expect('Retry-After', /^\d+$/);
    await tryPassword(ADMIN.email, ADMIN.password).expect(200);
  });

  it('tells addresses apart behind a trusted proxy', async () => {
    const proxied = new Caller((await studio.addApi({ TRUST_PROXY: '1' })).url);
    const { email } = (await addPerson(studio.admin)).member;
    const from = (address, password) =>
      proxied.post('/v1/auth/sign-in', { email, password }).set('X-Forwarded-For', address);
    for (let guess = 0; guess < 10; guess++) await from('127.0.0.2', 'a guess').expect(401);
    await from('127.0.0.2', PASSWORD).expect(429);
    await from('127.0.0.3', PASSWORD).expect(200);
  });

  it('ends a session on sign-out, and after 30 days', async () => {
    const [first, second] = [await signIn(studio.url), await signIn(studio.url)];
    await first.post('/v1/auth/sign-out').expect(200);
    await first.get('/v1/members/me').expect(401);
    await second.get('/v1/members/me').expect(200);
    studio.setClock(Date.now() + 31 * DAY_MS);
    await second.get('/v1/members/me').expect(401);
  });

  it('changes a password, and ends the other sessions', async () => {
    const here = await addPerson(studio.admin);
    const { email } = here.member;
    const elsewhere = await signIn(studio.url, { email, password: PASSWORD });
    const change = (current_password) =>
      here.put('/v1/members/change-password', {
        current_password,
        new_password: 'another password',
      });

    expect((await change('wrong').expect(400)).body.errors).toHaveProperty('current_password');
    await change(PASSWORD).expect(200);
    await here.get('/v1/members/me').expect(200);
    await elsewhere.get('/v1/members/me').expect(401);
    await tryPassword(email, PASSWORD).expect(401);
    await tryPassword(email, 'another password').expect(200);
  });

  it('lets an invitation be used once, and a weak password does not use it up', async () => {
    const { invitation_url, invitation_pending } = await invite(studio.admin);
    expect(invitation_pending).toBe(true);
    expect((await accept(invitation_url, 'short').expect(400)).body.message).toMatch(/at least 8/);
    const answers = await Promise.all([accept(invitation_url), accept(invitation_url)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 400]);
  });

  it('ends an invitation when it is replaced, and after 7 days', async () => {
    const first = await invite(studio.admin);
    const second = await dataOf(studio.admin.post(`/v1/members/${first.id}/invitation`));
    await accept(first.invitation_url).expect(400);
    studio.setClock(Date.now() + 8 * DAY_MS);
    await accept(second.invitation_url).expect(400);
  });

  it('makes no link for someone who has joined', async () => {
    await studio.admin.post(`/v1/members/${studio.admin.id}/invitation`).expect(409);
  });

  it.each([
    [{ email: ADMIN.email.toUpperCase() }, 409, 'email'],
    [{ permissions: ['Client', 'Admin'] }, 400, 'permissions'],
    [{ permissions: ['Member', 'Freelancer'] }, 400, 'permissions'],
    [{ permissions: ['Freelancer'], level: 'Lead' }, 400, 'level'],
    [{ role_ids: [crypto.randomUUID()] }, 400, 'role_ids'],
  ])('refuses invitation %#', async (fields, status, field) => {
    const { body } = await studio.admin
      .post('/v1/members', { name: 'N', email: newEmail(), ...fields })
      .expect(status);
    expect(Object.keys(body.errors)).toEqual([field]);
  });

  it('finds members by name without accents, by role and by team', async () => {
    const [team] = await dataOf(studio.admin.get('/v1/teams', { name: 'growth' }));
    const { id, member } = await addPerson(studio.admin, {
      name: 'Đặng Thị Hồng',
      roleCode: 'QC',
      team_ids: [team.id],
    });
    for (const query of [
      { name: 'dang thi' },
      { role_id: member.role.id },
      { team_ids: team.id },
      { member_ids: id },
    ]) {
      expect((await studio.admin.get('/v1/members', query)).body).toMatchObject({
        total: 1,
        data: [{ id }],
      });
    }
    expect(await dataOf(studio.admin.get('/v1/teams', { memberIds: id }))).toMatchObject([
      { id: team.id, members: [{ id }] },
    ]);
  });

  it('gives an employee code to one person, in any letter case', async () => {
    const giveCode = async (employee_code) =>
      studio.admin.put(`/v1/members/${(await addPerson(studio.admin)).id}`, { employee_code });
    expect((await giveCode('ĐN-1')).status).toBe(200);
    expect((await giveCode('đn-1')).status).toBe(409);
  });

  it('stores no token or password, even for a retried request', async () => {
    const { invitation_url } = await dataOf(
      studio.admin
        .post('/v1/members', { name: 'N', email: newEmail() })
        .set('Idempotency-Key', 'key'),
    );
    const tables = ['sessions', 'one_time_links', 'idempotency_keys', 'events', 'members'];
    const stored = JSON.stringify(
      await studio.sql(tables.map((table) => `SELECT t::text FROM ${table} t`).join(' UNION ALL ')),
    );
    for (const secret of [tokenIn(invitation_url), studio.admin.token, ADMIN.password]) {
      expect(stored).not.toContain(secret);
      expect(stored).not.toContain(Buffer.from(secret).toString('hex'));
    }
  });
});
