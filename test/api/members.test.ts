import { dataOf, namesOf, PASSWORD, signIn, tokenIn } from '../support/caller';
import {
  addCast,
  addPerson,
  addProject,
  addStaffedProject,
  editProject,
  invite,
  newEmail,
} from '../support/factories';
import { listenAs } from '../support/listener';
import { editSettings, MEMBERS, paymentFields, PAYMENTS, TEAMS, TIME } from '../support/requests';
import { useStudio } from '../support/studio';
import { until } from '../support/until';
import { refusalOf, remove } from '../support/work';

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
  expect(await refusalOf(put(person, { permissions: ['Freelancer'] }), 409)).toBe(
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
    expect(await Promise.all(deletions().map((call) => refusalOf(call, 409)))).toEqual(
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
  expect(await refusalOf(member.get('/v1/projects'), 503)).toBe('Weekline is under maintenance');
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
    expect(await refusalOf(call, 409)).toMatch(/^The last admin/);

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
