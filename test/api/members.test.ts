import { dataOf, namesOf, PASSWORD, signIn, tokenIn } from '../support/caller';
import {
  addCast,
  addGoal,
  addPerson,
  addProject,
  addStaffedProject,
  addSubtask,
  addTask,
  editProject,
  invite,
  newEmail,
  TASKS,
} from '../support/factories';
import { listenAs } from '../support/listener';
import {
  editSettings,
  grant,
  MEMBERS,
  overtime,
  paymentFields,
  PAYMENTS,
  TEAMS,
  TIME,
  unusedDay,
} from '../support/requests';
import { useStudio } from '../support/studio';
import { until } from '../support/until';
import { addBug, remove } from '../support/work';

const studio = useStudio();
let admin, cast, roleIds;

beforeAll(async () => {
  await studio.addWorker();
  admin = studio.admin;
  cast = await addCast(admin);
  roleIds = Object.fromEntries(
    (await dataOf(admin.get('/v1/roles'))).map(({ code, id }) => [code, id]),
  );
});

const put = (person, body, by = admin) => by.put(`${MEMBERS}/${person.id}`, body);
const refusal = async (call, status) => (await call.expect(status)).body.message;
const signInAs = (email) => studio.visitor.post('/v1/auth/sign-in', { email, password: PASSWORD });
const inboxOf = async (person) => {
  await studio.settled();
  return (await dataOf(person.get('/v1/notifications'))).map(({ content, url }) => [content, url]);
};

it('lists staff, externals, and the people of a project manager', async () => {
  await addStaffedProject(cast, { visibility: 'PRIVATE' });
  const names = async (path, query = {}, by = admin) =>
    namesOf(await dataOf(by.get(`${MEMBERS}/${path}`, query)));
  expect(await names('internal', { role_code: 'hr' })).toEqual(['Outsider']);
  expect(await names('external')).toEqual([
    'Client',
    'Freelancer',
    'Other client',
    'Other freelancer',
  ]);
  expect(await names('', { permissions: 'Admin' })).toEqual([admin.member.name]);
  expect(await names('get-pm-project-members', {}, cast.lead)).toEqual([
    'Freelancer',
    'Lead',
    'Member',
  ]);
  expect(await names('get-pm-project-members', { member_id: cast.lead.id }, cast.outsider)).toEqual(
    [],
  );
});

it('gives and takes rights and streams with a job role, at once, and says so', async () => {
  const person = await addPerson(admin, { name: 'Mover' });
  const { heard } = await listenAs(person);
  await dataOf(admin.put(`${MEMBERS}/${person.id}/roles`, { role_ids: [roleIds.HR, roleIds.QC] }));
  await person.get(`${TIME}/queue`).expect(200);
  await until(() => expect(heard.heads.at(-1).versions).toHaveProperty('hr'));
  expect(await inboxOf(person)).toEqual([
    [
      `${admin.member.name} set your access to Member, HR Generalist & Admin, Quality Control`,
      '/user/profile',
    ],
  ]);

  await dataOf(put(person, { role_ids: [] }));
  await person.get(`${TIME}/queue`).expect(403);
  await until(() => expect(heard.revoked).toEqual([{ stream: 'hr' }, { stream: 'finance' }]));
});

it('lets nobody raise themselves, but takes their record back unchanged', async () => {
  const me = await dataOf(cast.member.get(`${MEMBERS}/me`));
  await put(me, { ...me, phone: '0912345678' }, cast.member).expect(200);
  for (const body of [
    { permissions: ['Admin'] },
    { level: 'Manager' },
    { role_ids: [roleIds.CEO] },
    { email: newEmail() },
  ])
    await put(me, body, cast.member).expect(403);
});

it('drops what a new type cannot have, unless that is work', async () => {
  const person = await addPerson(admin, { name: 'Lead too', level: 'Lead', roleCode: 'PM' });
  const project = await addProject(person);
  expect(await refusal(put(person, { permissions: ['Freelancer'] }), 409)).toBe(
    'Lead too has 1 lead role, which a Freelancer cannot have',
  );

  await editProject(admin, project, { project_manager_id: admin.id });
  expect(await dataOf(put(person, { permissions: ['Client'] }))).toMatchObject({
    level: 'Personal',
    roles: [],
  });
  await person.get(`/v1/projects/${project.id}`).expect(404);
  await put(person, { role_ids: [roleIds.HR] }).expect(400);
});

it('changes an address, which ends the links sent to the old one', async () => {
  const invited = await invite(admin);
  await put(invited, { email: cast.lead.member.email.toUpperCase() }).expect(409);
  await dataOf(put(invited, { email: newEmail() }));
  await studio.visitor
    .get('/v1/auth/invitation')
    .query({ token: tokenIn(invited.invitation_url) })
    .expect(400);
  await put(cast.client, { email: newEmail() }).expect(409);
});

it('ends sessions and sockets on deactivation, and revives neither', async () => {
  const person = await addPerson(admin);
  const { socket } = await listenAs(person);
  expect(await remove(admin, MEMBERS, person)).toMatchObject({ status: 'Inactive' });
  await until(() => expect(socket.connected).toBe(false));
  await signInAs(person.member.email).expect(401);

  await dataOf(put(person, { status: 'Active' }));
  await person.get(`${MEMBERS}/me`).expect(401);
  await signInAs(person.member.email).expect(200);
});

describe('offboarding', () => {
  const offboard = (leaver, body) => admin.post(`${MEMBERS}/${leaver.id}/offboard`, body);
  const holdingsOf = async ({ id }) =>
    Object.fromEntries(
      (await dataOf(admin.get(`${MEMBERS}/${id}/holdings`))).map(({ noun, count }) => [
        noun,
        count,
      ]),
    );
  const read = (path, { id }) => dataOf(admin.get(`${path}/${id}`));

  it('hands over what is open, drops what is to come, and leaves history', async () => {
    const leaver = await addPerson(admin, { name: 'Leaver', level: 'Lead' });
    const heir = await addPerson(admin, { name: 'Heir' });
    const mine = { member_ids: [leaver.id] };
    const led = await addProject(leaver, { member_ids: [cast.member.id] });
    const joined = await addProject(admin, { ...mine, visibility: 'PRIVATE' });
    const closed = await addProject(admin, mine);
    const goal = await addGoal(admin, led);
    const shared = await addTask(admin, goal, { member_ids: [leaver.id, cast.member.id] });
    const subtask = await addSubtask(admin, shared);
    const done = await addTask(admin, goal, { ...mine, status: 'COMPLETED' });
    const frozen = await addTask(admin, await addGoal(admin, closed), mine);
    await editProject(admin, closed, { status: 'CLOSE' });
    const bug = await addBug(admin, joined, { member_id: leaver.id });
    const team = await dataOf(admin.post(TEAMS, { name: 'Led', leader_id: leaver.id }));
    const [past, future] = await grant(cast.outsider, leaver, [
      overtime('2026-01-05'),
      overtime(unusedDay()),
    ]);

    const holdings = {
      'open task': 1,
      'open bug': 1,
      'lead role': 1,
      'team leadership': 1,
      'future time request': 1,
    };
    expect(await holdingsOf(leaver)).toEqual(holdings);
    await studio.settled();
    const before = await studio.fingerprint();
    expect(await refusal(offboard(leaver, { successor_id: cast.freelancer.id }), 400)).toMatch(
      /Freelancer, and cannot take over .*1 lead role/,
    );
    await offboard(leaver, { successor_id: leaver.id }).expect(400);
    expect(await studio.fingerprint()).toEqual(before);

    expect(await dataOf(offboard(leaver, { successor_id: heir.id }))).toMatchObject({
      status: 'Inactive',
      teams: [],
    });
    expect(await holdingsOf(leaver)).toEqual({});
    const assignees = await Promise.all(
      [shared, subtask, done, frozen].map(async (task) => (await read(TASKS, task)).member_ids),
    );
    expect(assignees).toEqual([
      [heir.id, cast.member.id],
      [heir.id, cast.member.id],
      [leaver.id],
      [leaver.id],
    ]);
    expect(await read('/v1/projects', led)).toMatchObject({ project_manager_id: heir.id });
    expect(await read('/v1/projects', joined)).toMatchObject({ member_ids: [heir.id] });
    expect(await dataOf(heir.get(`/v1/bugs/${bug.id}`))).toMatchObject({ member_id: heir.id });
    expect((await dataOf(heir.get(`${MEMBERS}/me`))).led_team_ids).toEqual([team.id]);
    await admin.get(`${TIME}/${past.id}`).expect(200);
    await admin.get(`${TIME}/${future.id}`).expect(404);
    expect(await inboxOf(heir)).toHaveLength(2);
  });

  it('leaves work unassigned without a successor', async () => {
    const leaver = await addPerson(admin, { level: 'Lead' });
    const project = await addProject(leaver);
    const task = await addTask(admin, await addGoal(admin, project), { member_ids: [leaver.id] });
    await remove(admin, MEMBERS, leaver);
    await dataOf(offboard(leaver, {}));
    expect(await read(TASKS, task)).toMatchObject({ member_ids: [] });
    expect(await read('/v1/projects', project)).toMatchObject({
      project_manager_id: null,
      member_ids: [],
    });
  });

  it("counts a leaver's parking up to their last day", async () => {
    const leaver = await addPerson(admin, { name: 'Driver' });
    await dataOf(put(leaver, { has_parking: true }));
    studio.setClock('2026-06-03T05:00:00Z');
    await remove(admin, MEMBERS, leaver);
    const parkingIn = (start_date) =>
      dataOf(admin.get(`${TIME}/parking`, { start_date, name: 'Driver' }));
    expect(await parkingIn('2026-06-01')).toMatchObject([{ total: 3, amount: 15_000 }]);
    expect(await parkingIn('2026-07-01')).toEqual([]);
  });
});

describe('job roles, teams and tribes', () => {
  it('keeps the codes that powers follow', async () => {
    const hr = `/v1/roles/${roleIds.HR}`;
    await admin.put(hr, { code: 'PEOPLE' }).expect(409);
    await admin.delete(`/v1/roles/${roleIds.ACCOUNTANT}`).expect(409);
    await admin.post('/v1/roles', { name: 'Chief', code: 'ceo' }).expect(409);
    await admin.put(hr, { name: 'People Ops', code: 'hr' }).expect(200);
    await cast.outsider.get(`${TIME}/queue`).expect(200);
  });

  it('makes codes and slugs from names, and refuses twins in any letter case', async () => {
    expect(await dataOf(admin.post('/v1/roles', { name: 'Kỹ sư dữ liệu' }))).toMatchObject({
      code: 'KY_SU_DU_LIEU',
    });
    expect(await dataOf(admin.post('/v1/tribes', { name: 'Đối tác' }))).toMatchObject({
      slug: 'doi-tac',
      tier: '10OTHER',
    });
    await admin.post('/v1/tribes', { name: 'ĐỐI TÁC', slug: 'other' }).expect(409);
    await admin.post('/v1/tribes', { name: 'All projects' }).expect(400);
    await admin.post(TEAMS, { name: 'growth' }).expect(409);
  });

  it('deletes none while it is in use', async () => {
    const [role, tribe, team] = await Promise.all(
      ['/v1/roles', '/v1/tribes', TEAMS].map((path) => dataOf(admin.post(path, { name: 'Used' }))),
    );
    const person = await invite(admin, { role_ids: [role.id], team_ids: [team.id] });
    const project = await addProject(admin, { tribe_id: tribe.id, team_ids: [team.id] });
    const deletions = () =>
      [`/v1/roles/${role.id}`, `/v1/tribes/${tribe.id}`, `${TEAMS}/${team.id}`].map(admin.delete);
    expect(await Promise.all(deletions().map((call) => refusal(call, 409)))).toEqual(
      ['1 member', '1 project', '1 member and 1 project'].map(
        (users) => `Used still has ${users}. Move them first.`,
      ),
    );

    await dataOf(put(person, { role_ids: [], team_ids: [] }));
    await remove(admin, '/v1/projects', project);
    for (const call of deletions()) await call.expect(200);
  });
});

it('shuts out everyone but admins during maintenance', async () => {
  const { member } = cast;
  await editSettings(admin, { maintenance: true });
  expect(await refusal(member.get('/v1/projects'), 503)).toBe('Weekline is under maintenance');
  await member.post(PAYMENTS, paymentFields()).expect(503);
  await studio.visitor.get('/health/ready').expect(200);
  await (await signIn(studio.url)).get('/v1/projects').expect(200);
  await editSettings(admin, { maintenance: false });
  await member.get('/v1/projects').expect(200);
});

it('keeps the last admin, even when two demote each other at once', async () => {
  await invite(admin, { permissions: ['Admin'] });
  for (const call of [
    put(admin, { permissions: ['Member'] }),
    admin.delete(`${MEMBERS}/${admin.id}`),
  ])
    expect(await refusal(call, 409)).toMatch(/^The last admin/);

  const second = await addPerson(admin, { name: 'Second', permissions: ['Admin'] });
  await dataOf(admin.post('/v1/roles', { name: 'Noticed' }));
  await remove(admin, MEMBERS, cast.otherClient);
  expect(await inboxOf(second)).toEqual([
    [`${admin.member.name} deactivated Other client`, '/system-settings/members'],
    [`${admin.member.name} added the job role Noticed`, '/system-settings/roles'],
  ]);

  const answers = await Promise.all([
    put(second, { permissions: ['Member'] }),
    put(admin, { permissions: ['Member'] }, second),
  ]);
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
  const demoted = answers[0].status === 200 ? second : admin;
  expect((await inboxOf(demoted)).map(([, url]) => url)).not.toContain('/system-settings/roles');
});
