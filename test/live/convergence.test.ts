import { studioQuery } from '@/app/queries';
import {
  jobRolesQuery,
  memberOptionsQuery,
  membersQuery,
  teamsQuery,
} from '@/features/members/queries';
import { projectQuery, projectsQuery, taskSummaryQuery } from '@/features/projects/queries';
import { historyQuery, taskQuery, tasksQuery } from '@/features/tasks/queries';
import { goalQuery, goalsQuery } from '@/features/week-goals/queries';
import { dayIn, DEFAULT_TIME_ZONE } from '@contract/dates';
import { ADMIN, dataOf, PASSWORD, signIn, tokenIn } from '../support/caller';
import {
  addCast,
  addGoal,
  addPerson,
  addStaffedProject,
  addSubtask,
  addTask,
  addTasks,
  editProject,
  editTask,
  goalFields,
  GOALS,
  invite,
  newEmail,
  NEXT_WEEK,
  numbered,
  TASKS,
  WEEK,
} from '../support/factories';
import { useStudio } from '../support/studio';
import { until } from '../support/until';
import { Tab } from './tab';

// For each mutation and role: fill the client's cache, mutate, let the client apply what is pushed,
// and require equality with fresh reads. This finds a forgotten stream, which no version check can.

const studio = useStudio({ RATE_LIMIT_PER_MINUTE: '0' });
const today = dayIn(DEFAULT_TIME_ZONE, new Date());
const ROLES = ['admin', 'lead', 'member', 'outsider', 'freelancer', 'client'];
let cast, lead;

beforeAll(async () => {
  await studio.addWorker();
  cast = await addCast(studio.admin);
  lead = cast.lead;
});

const workersAreDone = () =>
  until(async () => expect(await studio.sql('SELECT FROM deliveries')).toEqual([]));

async function newWorld(visibility) {
  const name = crypto.randomUUID();
  const newClient = newEmail();
  const project = await addStaffedProject(cast, {
    name,
    visibility,
    stakeholder_emails: [cast.client.member.email, newClient],
  });
  const goal = await addGoal(lead, project);
  const nextGoal = await addGoal(lead, project, { week_time_id: NEXT_WEEK });
  const [task, second] = await addTasks(lead, goal, ['First', 'Second'], {
    member_ids: [cast.freelancer.id],
  });
  return {
    name,
    newClient,
    project,
    goal,
    nextGoal,
    task,
    second,
    subtask: await addSubtask(lead, task),
  };
}

function queriesFor(role, { name, project, goal, task, subtask }, canSee) {
  const id = project.id;
  const tasks = (filter, sort?) => tasksQuery({ project_id: id, ...filter }, today, sort);
  const everyone = [
    studioQuery,
    projectsQuery({ name }),
    projectsQuery({ name, statuses: ['IN_PROGRESS'] }),
    projectQuery(id),
  ];
  const staff = [membersQuery({ name }), memberOptionsQuery, teamsQuery, jobRolesQuery];
  const inProject = [
    goalsQuery(id, WEEK),
    goalsQuery(id, NEXT_WEEK),
    goalQuery(id, goal.id),
    taskQuery(id, task.id),
    taskQuery(id, subtask.id),
    historyQuery(id, task.id),
    taskSummaryQuery(id, today),
    tasks({ statuses: ['BACKLOG'] }),
    tasks({ statuses: ['TO_DO'], week_time_id: WEEK }),
    tasks({ statuses: ['COMPLETED'], week_time_id: WEEK }),
    tasks({ week_time_id: NEXT_WEEK }, { field: 'priority', direction: 'DESC' }),
    tasks({ week_goal_id: goal.id }, { field: 'updated_at', direction: 'DESC' }),
    tasks({ member_ids: [cast.member.id] }),
    tasks({ filter: 'OVERDUE' }),
    tasks({ name: 'renamed' }),
    tasks({ parent_id: task.id }),
  ];
  return [
    ...everyone,
    ...(['freelancer', 'client'].includes(role) ? [] : staff),
    ...(canSee ? inProject : []),
  ];
}

const putGoal = (goal, body) => dataOf(lead.put(`${GOALS}/${goal.id}`, body));
const move = (task, body) => dataOf(lead.post(`${TASKS}/${task.id}/move`, body));

/** Each route's steps run one after another, with every tab checked after each. */
const MUTATIONS = {
  'POST /v1/auth/sign-in': { 'signing in': () => signIn(studio.url) },
  'POST /v1/auth/sign-out': {
    'signing out': async () => dataOf((await signIn(studio.url)).post('/v1/auth/sign-out')),
  },
  'PUT /v1/members/change-password': {
    'changing a password': async ({ name }) => {
      const person = await addPerson(cast.admin, { name });
      await dataOf(
        person.put('/v1/members/change-password', {
          current_password: PASSWORD,
          new_password: ADMIN.password,
        }),
      );
    },
  },
  'POST /v1/members': {
    'inviting into a team': async ({ name }) =>
      invite(cast.admin, { name, team_ids: [(await dataOf(lead.get('/v1/teams')))[0].id] }),
    'inviting a listed client': ({ name, newClient }) =>
      invite(cast.admin, { name, email: newClient, permissions: ['Client'] }),
  },
  'POST /v1/members/{id}/invitation': {
    inviting: async (world) => (world.invited = await invite(cast.admin, { name: world.name })),
    'replacing the link': ({ invited }) =>
      dataOf(cast.admin.post(`/v1/members/${invited.id}/invitation`)),
  },
  'POST /v1/auth/accept-invitation': {
    inviting: async (world) =>
      (world.invited = await invite(cast.admin, {
        name: world.name,
        email: world.newClient,
        permissions: ['Client'],
      })),
    accepting: ({ invited }) =>
      dataOf(
        studio.visitor.post('/v1/auth/accept-invitation', {
          token: tokenIn(invited.invitation_url),
          password: PASSWORD,
        }),
      ),
  },

  'POST /v1/projects': {
    'a public one': ({ name }) => addStaffedProject(cast, { name }),
    'a private one': ({ name }) => addStaffedProject(cast, { name, visibility: 'PRIVATE' }),
  },
  'PUT /v1/projects/{id}': {
    renaming: ({ project, name }) => editProject(lead, project, { name: `${name} renamed` }),
    'changing the prefix': ({ project }) =>
      editProject(lead, project, { prefix: `${project.prefix}X` }),
    'pausing, with credits': ({ project }) =>
      editProject(lead, project, { status: 'PENDING', total_credits: 5 }),
    'adding the outsider': ({ project }) =>
      editProject(lead, project, { member_ids: [cast.member.id, cast.outsider.id] }),
    'removing people': ({ project }) =>
      editProject(lead, project, {
        visibility: 'PRIVATE',
        member_ids: [],
        freelancer_ids: [],
        stakeholder_emails: [],
      }),
    'working on without them': ({ task }) => editTask(lead, task, { name: 'Renamed' }),
    'letting them back': ({ project }) =>
      editProject(lead, project, { visibility: 'PUBLIC', freelancer_ids: [cast.freelancer.id] }),
  },
  'DELETE /v1/projects/{id}': {
    deleting: ({ project }) => dataOf(cast.admin.delete(`/v1/projects/${project.id}`)),
  },
  'POST /v1/projects/{id}/client-invitations': {
    inviting: ({ project, name, newClient }) =>
      dataOf(
        lead.post(`/v1/projects/${project.id}/client-invitations`, { name, email: newClient }),
      ),
  },

  'POST /v1/week-goals': { creating: ({ project }) => addGoal(lead, project) },
  'POST /v1/week-goals/bulk-create': {
    creating: ({ project }) =>
      dataOf(
        lead.post(`${GOALS}/bulk-create`, {
          items: [goalFields(project), goalFields(project, { week_time_id: NEXT_WEEK })],
        }),
      ),
  },
  'PUT /v1/week-goals/{id}': {
    completing: ({ goal }) => putGoal(goal, { status: 'COMPLETED', description: 'Done' }),
    renaming: ({ goal }) => putGoal(goal, { name: 'Renamed' }),
    retyping: ({ goal }) => putGoal(goal, { type: 'UI' }),
    postponing: ({ goal }) => putGoal(goal, { week_time_id: NEXT_WEEK }),
  },
  'DELETE /v1/week-goals/{id}': {
    deleting: ({ goal }) => dataOf(lead.delete(`${GOALS}/${goal.id}`)),
  },

  'POST /v1/week-goal-tasks': {
    'at the top': ({ goal }) =>
      addTask(lead, goal, { after_id: null, member_ids: [cast.member.id], deadline: '2020-01-01' }),
    'in the backlog': ({ goal }) => addTask(lead, goal, { status: 'BACKLOG', week_goal_id: null }),
    'a sub-task': ({ task }) => addSubtask(lead, task, { estimate_hour: 2 }),
  },
  'POST /v1/week-goal-tasks/bulk-create': {
    'a few': ({ goal }) => addTasks(lead, goal, numbered(3)),
    'more than a message carries': ({ nextGoal }) => addTasks(lead, nextGoal, numbered(120)),
  },
  'PUT /v1/week-goal-tasks/{id}': {
    renaming: ({ task }) => editTask(lead, task, { name: 'Renamed', description: 'Text' }),
    reordering: ({ task, second }) => editTask(lead, task, { after_id: second.id }),
    reassigning: ({ task }) =>
      editTask(lead, task, { member_ids: [cast.member.id], deadline: '2020-01-01' }),
    completing: ({ task }) => editTask(lead, task, { status: 'COMPLETED' }),
    'completing a sub-task': ({ subtask }) =>
      editTask(lead, subtask, { status: 'COMPLETED', estimate_hour: 3 }),
    shelving: ({ task }) =>
      editTask(lead, task, { status: 'BACKLOG', week_goal_id: null, week_time_id: null }),
  },
  'POST /v1/week-goal-tasks/{id}/move': {
    'to a goal': ({ task, nextGoal }) => move(task, { week_goal_id: nextGoal.id }),
    'to a new goal': ({ task }) =>
      move(task, { week_time_id: WEEK, new_goal: { name: 'New', type: 'UI' } }),
  },
  'DELETE /v1/week-goal-tasks/{id}': {
    'a sub-task': ({ subtask }) => dataOf(lead.delete(`${TASKS}/${subtask.id}`)),
    'adding another': ({ task }) => addSubtask(lead, task),
    'the parent': ({ task }) => dataOf(lead.delete(`${TASKS}/${task.id}`)),
  },
};

it('covers every route that writes', () => {
  // Before set-up there is nobody to be signed in.
  const writing = studio
    .routes()
    .filter((route) => !route.startsWith('GET') && route !== 'POST /v1/auth/set-up');
  expect(Object.keys(MUTATIONS).sort()).toEqual(writing.sort());
});

it.each(Object.keys(MUTATIONS))(
  '%s leaves every tab equal to a fresh read',
  async (route) => {
    // One outsider reads a public project. Another tab of theirs sits beside a private one.
    const world = await newWorld('PUBLIC');
    const hidden = await newWorld('PRIVATE');
    await workersAreDone();
    const tabs = await Promise.all(
      ROLES.map((role) => Tab.open(cast[role], queriesFor(role, world, true))),
    );
    const outside = await Tab.open(cast.outsider, queriesFor('outsider', hidden, false));

    for (const [step, mutate] of Object.entries(MUTATIONS[route])) {
      await mutate(world);
      await workersAreDone();
      await Promise.all(tabs.map((tab, index) => tab.expectFresh(`${ROLES[index]} after ${step}`)));
      await Promise.all(tabs.map((tab) => tab.settled()));

      await mutate(hidden);
      await outside.expectFresh(`outside the private project after ${step}`);
    }
  },
  120_000,
);
