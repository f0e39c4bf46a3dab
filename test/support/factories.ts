import { Caller, dataOf, PASSWORD, tokenIn } from './caller';

export const PROJECTS = '/v1/projects';
export const TASKS = '/v1/week-goal-tasks';
export const GOALS = '/v1/week-goals';
export const WEEK = '2026-12-21';
export const NEXT_WEEK = '2026-12-28';

export const newEmail = () => `${crypto.randomUUID().slice(0, 13)}@test.example`;

export function invite(admin: Caller, fields = {}) {
  return dataOf(admin.post('/v1/members', { name: 'Someone', email: newEmail(), ...fields }));
}

/** Invites someone, and accepts for them. */
export async function addPerson(
  admin: Caller,
  { roleCode, ...fields }: Record<string, unknown> = {},
) {
  const roles = roleCode ? await dataOf(admin.get('/v1/roles')) : [];
  const role_ids = roles.filter(({ code }) => code === roleCode).map(({ id }) => id);
  const { invitation_url } = await invite(admin, { role_ids, ...fields });
  const acceptance = { token: tokenIn(invitation_url), password: PASSWORD };
  const { token, member } = await dataOf(
    new Caller(admin.url).post('/v1/auth/accept-invitation', acceptance),
  );
  return new Caller(admin.url, token, member);
}

export const staffList = (email: string, name = 'Someone') =>
  Buffer.from(`Name,Email\n${name},${email}`);

export const importMembers = (admin: Caller, file: string | Buffer, query = {}) =>
  admin.post('/v1/members/import').query(query).attach('file', Buffer.from(file), 'staff.csv');

/** One person of each kind. */
export async function addCast(admin: Caller) {
  const add = (name, fields = {}) => addPerson(admin, { name, ...fields });
  return {
    admin,
    exec: await add('Exec', { roleCode: 'COO' }),
    lead: await add('Lead', { level: 'Lead' }),
    member: await add('Member'),
    outsider: await add('Outsider', { roleCode: 'HR' }),
    freelancer: await add('Freelancer', { permissions: ['Freelancer'] }),
    otherFreelancer: await add('Other freelancer', {
      permissions: ['Freelancer'],
      roleCode: 'CEO',
    }),
    client: await add('Client', { permissions: ['Client'] }),
    otherClient: await add('Other client', { permissions: ['Client'] }),
  };
}

export const addProject = (by: Caller, fields = {}) =>
  dataOf(by.post(PROJECTS, { name: 'Project', ...fields }));

/** Led by the lead, with the member, the freelancer and the client in it. */
export function addStaffedProject({ lead, member, freelancer, client }, fields = {}) {
  return addProject(lead, {
    member_ids: [member.id],
    freelancer_ids: [freelancer.id],
    stakeholder_emails: [client.member.email],
    ...fields,
  });
}

export const goalFields = (project, fields = {}) => ({
  project_id: project.id,
  week_time_id: WEEK,
  name: 'Goal',
  type: 'GOAL',
  ...fields,
});
export const addGoal = (by: Caller, project, fields = {}) =>
  dataOf(by.post(GOALS, goalFields(project, fields)));

export const taskFields = (goal, fields = {}) => ({
  project_id: goal.project_id,
  week_goal_id: goal.id,
  name: 'Task',
  ...fields,
});
export const addTask = (by: Caller, goal, fields = {}) =>
  dataOf(by.post(TASKS, taskFields(goal, fields)));

export function addTasks(by: Caller, goal, names: string[], fields = {}) {
  return dataOf(
    by.post(`${TASKS}/bulk-create`, {
      items: names.map((name) => taskFields(goal, { name, ...fields })),
    }),
  );
}

export function addSubtask(by: Caller, parent, fields = {}) {
  return dataOf(
    by.post(TASKS, {
      project_id: parent.project_id,
      parent_id: parent.id,
      name: 'Sub-task',
      ...fields,
    }),
  );
}

export const readTask = (by: Caller, task) => dataOf(by.get(`${TASKS}/${task.id}`));
export const editTask = (by: Caller, task, fields) => dataOf(by.put(`${TASKS}/${task.id}`, fields));
export const editProject = (by: Caller, project, fields) =>
  dataOf(by.put(`${PROJECTS}/${project.id}`, fields));

export const numbered = (count: number, word = 'Task') =>
  Array.from({ length: count }, (_, index) => `${word} ${index + 1}`);

export const paragraphs = (...texts: string[]) =>
  JSON.stringify({ blocks: texts.map((text) => ({ type: 'paragraph', data: { text } })) });
