import { logQuery } from '@/features/activity/queries';
import { inboxQuery } from '@/features/notifications/queries';
import { projectsQuery } from '@/features/projects/queries';
import { parkedQuery } from '@/features/health/queries';
import { undeliveredQuery } from '@/features/settings/queries';
import { dataOf } from '../../support/caller';
import {
  addGoal,
  addPerson,
  addStaffedProject,
  addSubtask,
  addTasks,
  newEmail,
  NEXT_WEEK,
} from '../../support/factories';
import { useStudio } from '../../support/studio';
import {
  addBlocker,
  addBug,
  addComment,
  addDeliverable,
  addFeature,
  addMilestone,
  addStep,
  addTeam,
} from '../../support/work';
import { Tab } from '../tab';
import { generalQueries, glanceQueries, projectQueries, workspaceQueries } from './screens';

// For each mutation and role: fill the client's cache, mutate, let the client apply what is pushed,
// and require equality with fresh reads. This finds a forgotten stream, which no version check can.

/** A step names the route that it calls. The steps of a story build on one another. */
export type Story = [route: string, step: string, mutate: (world) => Promise<unknown>][];

/** One record of each kind, tied to one another. The freelancer is their assignee. */
async function newWorld(admin) {
  const team = { admin, ...(await addTeam(admin)) };
  const { lead, freelancer, client } = team;
  const name = crypto.randomUUID();
  const newClient = newEmail();
  const project = await addStaffedProject(team, {
    name,
    stakeholder_emails: [client.member.email, newClient],
  });
  const milestone = await addMilestone(lead, project);
  const goal = await addGoal(lead, project, { milestone_id: milestone.id });
  const [task, second] = await addTasks(lead, goal, ['First', 'Second'], {
    member_ids: [freelancer.id],
  });
  const feature = await addFeature(lead, project);
  const blocker = await addBlocker(lead, project, { week_goal_id: goal.id });
  return {
    ...team,
    team,
    name,
    newClient,
    project,
    milestone,
    goal,
    task,
    second,
    feature,
    blocker,
    outsider: await addPerson(admin, { name: 'Outsider' }),
    stranger: await addPerson(admin, { name: 'Stranger', permissions: ['Freelancer'] }),
    nextGoal: await addGoal(lead, project, { week_time_id: NEXT_WEEK }),
    subtask: await addSubtask(lead, task),
    bug: await addBug(freelancer, project, {
      feature_id: feature.id,
      week_goal_id: goal.id,
      member_id: freelancer.id,
    }),
    step: await addStep(lead, blocker),
    deliverable: await addDeliverable(freelancer, goal),
    comment: await addComment(client, task),
  };
}

/** The freelancer and the client show every screen, one for each of the project's two streams. */
function screensOf(world) {
  const brief = [inboxQuery, ...glanceQueries(world)];
  const general = (role) => generalQueries(world[role], world);
  return {
    freelancer: [
      ...general('freelancer'),
      ...projectQueries(world),
      ...workspaceQueries(world.freelancer),
    ],
    client: [...general('client'), ...projectQueries(world)],
    admin: [
      logQuery({ project_id: world.project.id }),
      undeliveredQuery(false),
      undeliveredQuery(true),
      parkedQuery,
      ...general('admin'),
      ...workspaceQueries(world.freelancer).slice(1, 3),
    ],
    lead: brief,
    member: brief,
    outsider: [projectsQuery({ name: world.name }), ...brief],
    stranger: [projectsQuery({ name: world.name }), inboxQuery],
  };
}

/** A stage is the records that its stories start from, and what each role has on screen. */
export function expectConvergence(stories: Record<string, Story>, stage = { newWorld, screensOf }) {
  const studio = useStudio({ RATE_LIMIT_PER_MINUTE: '0' });
  let worker;
  beforeAll(async () => (worker = await studio.addWorker()));

  it.each(Object.keys(stories))(
    '%s leaves every tab equal to a fresh read',
    async (title) => {
      const world = { studio, worker, ...(await stage.newWorld(studio.admin)) };
      await studio.settled();
      const tabs = await Promise.all(
        Object.entries(stage.screensOf(world)).map(async ([role, queries]) => ({
          role,
          tab: await Tab.open(world[role], queries),
        })),
      );

      for (const [route, step, mutate] of stories[title]) {
        await mutate(world);
        await studio.settled();
        await Promise.all(
          tabs.map(({ role, tab }) => tab.expectFresh(`${role} after ${route}: ${step}`)),
        );
        await Promise.all(tabs.map(({ tab }) => tab.settled()));
      }
    },
    180_000,
  );

  it("keeps each goal's stored counts true through all of that", async () => {
    const miscounted = await studio.sql(
      `SELECT name FROM week_goals g WHERE (total_tasks, completed_tasks) <> (
         SELECT count(*), count(*) FILTER (WHERE status = 'COMPLETED') FROM tasks
         WHERE week_goal_id = g.id AND parent_id IS NULL AND deleted_at IS NULL AND status <> 'CANCELLED')`,
    );
    expect(miscounted).toEqual([]);
  });

  // The stories call every route that writes, so this meets every kind of line.
  it('logs all of that in words, with no id, JSON or enum value', async () => {
    const lines = await dataOf(studio.admin.get('/v1/activity-logs', { limit: 1000 }));
    const raw = lines
      .flatMap(({ action, changes }) => changes.map((change) => ({ action, ...change })))
      .filter(({ label }) => !['Name', 'Code', 'Slug', 'E-mail', 'Clients'].includes(label))
      .filter(({ before, after }) =>
        /^Unknown$|[{[]"|[A-Z]_[A-Z]|^\d\d[A-Z]+$/m.test(`${before}\n${after}`),
      );
    expect(lines).not.toEqual([]);
    expect(raw).toEqual([]);
  });
  return studio;
}
