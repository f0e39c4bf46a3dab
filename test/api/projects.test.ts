import { dataOf, namesOf } from '../support/caller';
import {
  addCast,
  addGoal,
  addProject,
  addStaffedProject,
  addTask,
  editProject,
  goalFields,
  GOALS,
  newEmail,
  readTask,
  taskFields,
  TASKS,
} from '../support/factories';
import { useStudio } from '../support/studio';

const studio = useStudio();
let cast, lead;
beforeAll(async () => {
  cast = await addCast(studio.admin);
  lead = cast.lead;
});
const put = (project, body) => lead.put(`/v1/projects/${project.id}`, body);

it("needs only a name, and starts on the studio's today", async () => {
  studio.setClock('2026-03-01T18:00:00Z');
  expect(await addProject(lead, { name: 'Cửa hàng' })).toMatchObject({
    prefix: 'CUAH',
    status: 'IN_PROGRESS',
    visibility: 'PUBLIC',
    management_type: 'GOAL',
    start_date: '2026-03-02',
    project_manager_id: lead.id,
  });
});

it('gives projects made at the same moment different prefixes', async () => {
  const projects = await Promise.all([1, 2, 3].map(() => addProject(lead, { name: 'Twin' })));
  expect(projects.map(({ prefix }) => prefix).sort()).toEqual(['TWIN', 'TWIN2', 'TWIN3']);
  await lead.post('/v1/projects', { name: 'Another', prefix: 'twin' }).expect(409);
});

it('renames task codes with the prefix', async () => {
  const project = await addProject(lead);
  const task = await addTask(lead, await addGoal(lead, project));
  await editProject(lead, project, { prefix: 'shop' });
  expect((await readTask(lead, task)).prefix_code).toBe('SHOP-1');
});

it('keeps its creator in a private project that someone else manages', async () => {
  const project = await addProject(lead, {
    visibility: 'PRIVATE',
    project_manager_id: cast.member.id,
  });
  expect(project.member_ids).toEqual([lead.id]);
});

it('stores project roles, and drops those of someone who leaves', async () => {
  const [role] = await dataOf(lead.get('/v1/project-roles'));
  const members_roles = [{ member_id: cast.member.id, role_ids: [role.id] }];
  const project = await addStaffedProject(cast, { members_roles });
  expect(project.members_roles).toEqual(members_roles);
  expect(project.project_member_relations).toContainEqual(
    expect.objectContaining({ member_id: cast.member.id, roles: [role] }),
  );

  await editProject(lead, project, { member_ids: [] });
  expect(
    (await editProject(lead, project, { member_ids: [cast.member.id] })).members_roles,
  ).toEqual([]);
  await put(project, {
    members_roles: [{ member_id: cast.outsider.id, role_ids: [role.id] }],
  }).expect(400);
});

it('takes a whole record back unchanged, and a list in another order, as no change', async () => {
  const project = await addProject(lead, { member_ids: [cast.member.id, cast.outsider.id] });
  expect(
    await editProject(lead, project, { ...project, member_ids: project.member_ids.toReversed() }),
  ).toEqual(project);
});

it('does not let one change of people overwrite another', async () => {
  const project = await addProject(lead);
  await put(project, { member_ids: [cast.member.id], expected: { member_ids: [] } }).expect(200);
  await put(project, { member_ids: [cast.outsider.id], expected: { member_ids: [] } }).expect(409);
});

it.each([
  ['member_ids', () => [cast.client.id], /is a Client/],
  ['freelancer_ids', () => [cast.member.id], /not a Freelancer/],
  ['tech_lead_id', () => cast.freelancer.id, /not a Member/],
  ['stakeholder_emails', () => [cast.member.member.email], /not a Client/],
  ['tribe_id', () => crypto.randomUUID(), /no such tribe/],
  ['prefix', () => '1A', /starting with a letter/],
])('refuses a wrong %s, naming the field', async (field, valueOf, message) => {
  const { body } = await put(await addProject(lead), { [field]: valueOf() }).expect(400);
  expect(body.errors[field]).toMatch(message);
});

it('narrows the directory to its people, for those who can see it', async () => {
  const { id } = await addStaffedProject(cast, { visibility: 'PRIVATE' });
  expect(namesOf(await dataOf(lead.get('/v1/members', { project_id: id })))).toEqual([
    'Client',
    'Freelancer',
    'Lead',
    'Member',
  ]);
  await cast.outsider.get('/v1/members', { project_id: id }).expect(404);
});

it('is read-only while closed, and says so with 409', async () => {
  const project = await addProject(lead);
  const goal = await addGoal(lead, project);
  const task = await addTask(lead, goal);
  await editProject(lead, project, { status: 'CLOSE' });

  await put(project, { name: 'Renamed' }).expect(409);
  await lead.post(GOALS, goalFields(project)).expect(409);
  await lead.post(TASKS, taskFields(goal)).expect(409);
  await lead.put(`${TASKS}/${task.id}`, { name: 'Renamed' }).expect(409);
  await lead.delete(`${GOALS}/${goal.id}`).expect(409);

  await editProject(lead, project, { status: 'IN_PROGRESS' });
  await lead.put(`${TASKS}/${task.id}`, { name: 'Renamed' }).expect(200);
});

it('changes how it is managed only while it is empty', async () => {
  const project = await addProject(lead, { management_type: 'TASK' });
  await editProject(lead, project, { management_type: 'GOAL' });
  await addGoal(lead, project);
  await put(project, { management_type: 'TASK' }).expect(409);
});

it('takes its work out of sight when deleted', async () => {
  const project = await addProject(lead);
  const task = await addTask(lead, await addGoal(lead, project));
  await cast.admin.delete(`/v1/projects/${project.id}`).expect(200);
  await cast.admin.get(`${TASKS}/${task.id}`).expect(404);
  await cast.admin.put(`${TASKS}/${task.id}`, { name: 'Renamed' }).expect(404);
});

describe('inviting a client', () => {
  const inviteTo = (project, email) =>
    lead.post(`/v1/projects/${project.id}/client-invitations`, { name: 'New', email });

  it('makes a Client of a listed address, once', async () => {
    const email = newEmail();
    const project = await addProject(lead, { stakeholder_emails: [email.toUpperCase()] });
    expect(await dataOf(inviteTo(project, email))).toMatchObject({ permissions: ['Client'] });
    expect((await dataOf(lead.get(`/v1/projects/${project.id}`))).stakeholders).toMatchObject([
      { email, invitation_pending: true },
    ]);
    await inviteTo(project, email).expect(409);
    await inviteTo(project, newEmail()).expect(400);
  });

  it("gives a lead no way into someone else's project", async () => {
    const email = newEmail();
    await addProject(cast.admin, { visibility: 'PRIVATE', stakeholder_emails: [email] });
    await inviteTo(await addProject(lead, { stakeholder_emails: [email] }), email).expect(409);
  });
});

describe('the list', () => {
  const list = async (query) =>
    namesOf(await dataOf(lead.get('/v1/projects', { name: 'listed', ...query })))
      .map((name) => name[0])
      .join('');

  beforeAll(async () => {
    const [first, second] = await dataOf(lead.get('/v1/tribes'));
    await addProject(lead, {
      name: 'B listed',
      tribe_id: second.id,
      priority: '40URGENT',
      duration: 4,
    });
    await addProject(lead, {
      name: 'Á listed',
      status: 'PENDING',
      type: 'INTERNAL',
      priority: '10LOW',
    });
    await addProject(lead, {
      name: 'c listed',
      tribe_id: first.id,
      visibility: 'PRIVATE',
      project_manager_id: cast.member.id,
    });
  });

  it.each([
    [{}, 'BcÁ'],
    [{ tribe: 'all-projects' }, 'BcÁ'],
    [{ tribe: 'growth-hack' }, 'B'],
    [{ status: 'PENDING' }, 'Á'],
    [{ statuses: 'IN_PROGRESS,TO_DO' }, 'Bc'],
    [{ priorities: ['10LOW', '40URGENT'] }, 'BÁ'],
    [{ types: 'INTERNAL' }, 'Á'],
    [{ visibility: 'PRIVATE' }, 'c'],
    [{ duration: 4 }, 'B'],
    [{ name: '%' }, ''],
    [{ status: '', tribe: '' }, 'BcÁ'],
    [{ 'statuses[]': 'PENDING' }, 'Á'],
    [{ sort_by: 'name' }, 'ÁBc'],
    [{ sort_by: 'desc', sort_name: 'name' }, 'cBÁ'],
    [{ sort_by: 'tier', sort_name: 'DESC' }, 'cBÁ'],
  ])('answers %j with %s', async (query, expected) => {
    expect(await list(query)).toBe(expected);
  });

  it('filters by manager', async () => {
    expect(await list({ project_manager_id: cast.member.id })).toBe('c');
  });
});
