import { ROUTE_RULE } from '../../server/platform/access/allow';
import { TribesController } from '../../server/people/tribes/tribes.controller';
import { Caller, dataOf, PASSWORD, ADMIN, signIn, tokenIn } from '../support/caller';
import {
  addCast,
  addGoal,
  addStaffedProject,
  addTask,
  goalFields,
  invite,
  newEmail,
  NEXT_WEEK,
  taskFields,
  WEEK,
} from '../support/factories';
import { useStudio } from '../support/studio';

const studio = useStudio();
let cast;
beforeAll(async () => (cast = await addCast(studio.admin)));

// The columns of the table. "outsider" is staff, not in the project, which is asked about twice:
// while it is public and while it is private. The "other" two belong to no project.
const COLUMNS = [
  'admin',
  'exec',
  'lead',
  'member',
  'outsider',
  'outsider of private',
  'freelancer',
  'otherFreelancer',
  'client',
  'otherClient',
  'visitor',
];

// prettier-ignore
const RULES = {
  //           admin exec lead member outsider private freelancer other client other visitor
  open:        [200, 200, 200, 200,   200,     200,    200,       200,  200,   200,  200],
  signedIn:    [200, 200, 200, 200,   200,     200,    200,       200,  200,   200,  401],
  staff:       [200, 200, 200, 200,   200,     200,    403,       403,  403,   403,  401],
  directory:   [200, 200, 200, 200,   200,     200,    404,       404,  404,   404,  401],
  admin:       [200, 403, 403, 403,   403,     403,    403,       403,  403,   403,  401],
  creators:    [200, 200, 200, 403,   403,     403,    403,       403,  403,   403,  401],
  readers:     [200, 200, 200, 200,   200,     404,    200,       404,  200,   404,  401],
  workers:     [200, 200, 200, 200,   403,     404,    200,       404,  403,   404,  401],
  managers:    [200, 200, 200, 403,   403,     404,    403,       404,  403,   404,  401],
  overseers:   [200, 200, 403, 403,   403,     404,    403,       404,  403,   404,  401],
  // These get past the guard, and are refused for their input: a used link, a wrong password.
  usedLink:    [400, 400, 400, 400,   400,     400,    400,       400,  400,   400,  400],
  ownPassword: [400, 400, 400, 400,   400,     400,    400,       400,  400,   400,  401],
};

const inProject = ({ project }) => ({ query: { project_id: project.id } });
const ofProject = ({ project }) => ({ id: project.id });
const ofGoal = ({ goal }) => ({ id: goal.id });
const ofTask = ({ task }) => ({ id: task.id });
const invitationToken = async () => tokenIn((await invite(cast.admin)).invitation_url);

const TABLE = {
  'GET /health/live': ['open'],
  'GET /health/ready': ['open'],
  'POST /v1/auth/sign-in': ['open', () => ({ body: ADMIN })],
  'POST /v1/auth/set-up': [
    'usedLink',
    () => ({
      body: { token: 'used', studio_name: 'S', name: 'N', email: newEmail(), password: PASSWORD },
    }),
  ],
  'GET /v1/auth/invitation': ['open', async () => ({ query: { token: await invitationToken() } })],
  'POST /v1/auth/accept-invitation': [
    'open',
    async () => ({ body: { token: await invitationToken(), password: PASSWORD } }),
  ],
  'POST /v1/auth/sign-out': ['signedIn', () => ({ usesUpSession: true })],
  'PUT /v1/members/change-password': [
    'ownPassword',
    () => ({ body: { current_password: 'wrong', new_password: PASSWORD } }),
  ],

  'GET /v1/settings': ['signedIn'],
  'GET /v1/tribes': ['signedIn'],
  'GET /v1/roles': ['staff'],
  'GET /v1/teams': ['staff'],
  'GET /v1/members': ['staff'],
  'GET /v1/members/options': ['staff'],
  'GET /v1/members/me': ['signedIn'],
  'GET /v1/members/{id}': ['directory', () => ({ id: cast.lead.id })],
  'GET /v1/members/get-members': ['readers', inProject],
  'POST /v1/members': ['admin', () => ({ body: { name: 'New', email: newEmail() } })],
  'POST /v1/members/{id}/invitation': [
    'admin',
    async () => ({ id: (await invite(cast.admin)).id }),
  ],

  'GET /v1/week-times': ['signedIn'],
  'GET /v1/week-times/specific': ['signedIn'],
  'GET /v1/week-times/{id}': ['signedIn', () => ({ id: WEEK })],

  'GET /v1/project-roles': ['signedIn'],
  'GET /v1/projects': ['signedIn'],
  'GET /v1/projects/options': ['signedIn'],
  'GET /v1/projects/{id}': ['readers', ofProject],
  'POST /v1/projects': ['creators', () => ({ body: { name: 'New' } })],
  'PUT /v1/projects/{id}': [
    'managers',
    (world) => ({ ...ofProject(world), body: { name: 'Renamed' } }),
  ],
  'DELETE /v1/projects/{id}': ['overseers', ofProject],
  'POST /v1/projects/{id}/client-invitations': [
    'managers',
    (world) => ({ ...ofProject(world), body: { name: 'New', email: world.newClient } }),
  ],

  'GET /v1/week-goals': ['readers', inProject],
  'GET /v2/week-goals': ['readers', inProject],
  'GET /v1/week-goals/{id}': ['readers', ofGoal],
  'POST /v1/week-goals': ['workers', ({ project }) => ({ body: goalFields(project) })],
  'POST /v1/week-goals/bulk-create': [
    'workers',
    ({ project }) => ({ body: { items: [goalFields(project)] } }),
  ],
  'PUT /v1/week-goals/{id}': [
    'workers',
    (world) => ({ ...ofGoal(world), body: { status: 'COMPLETED' } }),
  ],
  'DELETE /v1/week-goals/{id}': ['workers', ofGoal],

  'GET /v1/week-goal-tasks': ['readers', inProject],
  'GET /v1/week-goal-tasks/tasks-tab': ['readers', inProject],
  'GET /v1/week-goal-tasks/tasks-summarize/{id}': ['readers', ofProject],
  'GET /v1/week-goal-tasks/{id}': ['readers', ofTask],
  'GET /v1/week-goal-tasks/{id}/history': ['readers', ofTask],
  'POST /v1/week-goal-tasks': ['workers', ({ goal }) => ({ body: taskFields(goal) })],
  'POST /v1/week-goal-tasks/bulk-create': [
    'workers',
    ({ goal }) => ({ body: { items: [taskFields(goal)] } }),
  ],
  'PUT /v1/week-goal-tasks/{id}': [
    'workers',
    (world) => ({ ...ofTask(world), body: { name: 'Renamed' } }),
  ],
  'POST /v1/week-goal-tasks/{id}/move': [
    'workers',
    (world) => ({
      ...ofTask(world),
      body: { week_time_id: NEXT_WEEK, new_goal: { name: 'Next', type: 'GOAL' } },
    }),
  ],
  'DELETE /v1/week-goal-tasks/{id}': ['workers', ofTask],
};

async function newWorld(visibility) {
  const newClient = newEmail();
  const project = await addStaffedProject(cast, {
    visibility,
    stakeholder_emails: [cast.client.member.email, newClient],
  });
  const goal = await addGoal(cast.lead, project);
  return { project, goal, newClient, task: await addTask(cast.lead, goal) };
}

const callerOf = (column): Caller =>
  column === 'visitor' ? studio.visitor : cast[column.split(' ')[0]];
const visibilityFor = (column) =>
  ['outsider', 'otherFreelancer', 'otherClient'].includes(column) ? 'PUBLIC' : 'PRIVATE';

function anotherSessionOf({ url, member }: Caller) {
  return signIn(
    url,
    member.email === ADMIN.email ? ADMIN : { email: member.email, password: PASSWORD },
  );
}

it('has a row for every route, and no other', () => {
  expect(Object.keys(TABLE).sort()).toEqual(studio.routes().sort());
});

describe('who may call', () => {
  let readOnlyWorlds;
  beforeAll(
    async () =>
      (readOnlyWorlds = { PUBLIC: await newWorld('PUBLIC'), PRIVATE: await newWorld('PRIVATE') }),
  );

  it.each(Object.keys(TABLE))('%s', async (route) => {
    const [method, path] = route.split(' ');
    const [rule, prepare = () => ({})] = TABLE[route];
    const statuses = {};

    for (const column of COLUMNS) {
      const visibility = visibilityFor(column);
      const world =
        method === 'GET' || prepare.length === 0
          ? readOnlyWorlds[visibility]
          : await newWorld(visibility);
      const { id, query = {}, body, usesUpSession } = await prepare(world);
      const caller =
        usesUpSession && column !== 'visitor'
          ? await anotherSessionOf(callerOf(column))
          : callerOf(column);
      statuses[column] = (
        await caller.send(method, path.replace('{id}', id), body).query(query)
      ).status;
    }
    expect(statuses).toEqual(
      Object.fromEntries(COLUMNS.map((column, index) => [column, RULES[rule][index]])),
    );
  });
});

it.each([
  '/v1/projects',
  '/v1/projects/options',
  '/v1/week-goals',
  '/v2/week-goals',
  '/v1/week-goal-tasks',
])('%s lists and counts only the projects that the caller can open', async (path) => {
  const worlds = [await newWorld('PUBLIC'), await newWorld('PRIVATE')];
  for (const caller of Object.values(cast)) {
    const { body } = await caller.get(path, {
      limit: 1000,
      sort_by: 'created_at',
      sort_name: 'DESC',
    });
    expect(body.total).toBe(body.data.length);
    for (const { project } of worlds) {
      const isListed = body.data.some((record) => (record.project_id ?? record.id) === project.id);
      const canOpen =
        (await caller.get('/v1/week-goal-tasks', { project_id: project.id })).status === 200;
      expect([caller.member.name, isListed]).toEqual([caller.member.name, canOpen]);
    }
  }
});

it('denies a route that has no rule, even to an admin', async () => {
  const handler = TribesController.prototype.list;
  const rule = Reflect.getMetadata(ROUTE_RULE, handler);
  Reflect.deleteMetadata(ROUTE_RULE, handler);
  await cast.admin.get('/v1/tribes').expect(403);
  Reflect.defineMetadata(ROUTE_RULE, rule, handler);
});

it('shows a Client names but no addresses, repository or credits', async () => {
  const project = await addStaffedProject(cast, {
    github_repo_name: 'secret/repo',
    total_credits: 987.65,
  });
  const seen = JSON.stringify([
    await dataOf(cast.client.get(`/v1/projects/${project.id}`)),
    await dataOf(cast.client.get('/v1/projects', { limit: 1000 })),
    await dataOf(cast.client.get('/v1/members/get-members', { project_id: project.id })),
  ]);
  expect(seen).toContain('Freelancer');
  expect(seen).not.toMatch(/@|secret\/repo|987\.65/);
  expect(await dataOf(cast.freelancer.get(`/v1/projects/${project.id}`))).toMatchObject({
    total_credits: null,
    members: [{ email: cast.member.member.email }],
  });
});
