import { dataOf } from '../support/caller';
import {
  addGoal,
  addStaffedProject,
  addTask,
  editProject,
  editTask,
  TASKS,
} from '../support/factories';
import { useStudio } from '../support/studio';
import { follow, newsOf } from '../support/tracker';
import {
  addBug,
  addDeliverable,
  addTeam,
  convertToTask,
  DELIVERABLES,
  edit,
  listIn,
  share,
} from '../support/work';

const studio = useStudio({ RATE_LIMIT_PER_MINUTE: '0' });
let lead, member, client, project, goal;
beforeAll(() => studio.addWorker());
beforeEach(async () => {
  const team = await addTeam(studio.admin);
  ({ lead, member, client } = team);
  project = await addStaffedProject(team);
  goal = await addGoal(lead, project);
  await editProject(lead, project, { client_sees_estimates: false, client_sees_backlog: false });
});

it('hides a shared deliverable along with its task', async () => {
  const deliverable = await addDeliverable(member, goal);
  await share(lead, deliverable);
  await edit(client, DELIVERABLES, deliverable, { status: 'CHANGES_REQUESTED', feedback: 'Again' });
  await editTask(lead, { id: deliverable.task_id }, { status: 'BACKLOG' });
  await studio.settled();
  expect(await listIn(client, DELIVERABLES, project)).toEqual([]);
  await client.get(`${DELIVERABLES}/${deliverable.id}`).expect(404);
  expect((await newsOf(client)).join()).not.toContain(deliverable.name);
});

it('tells a client of no change to a hidden estimate', async () => {
  const task = await addTask(lead, goal, { name: 'Pay', member_ids: [member.id] });
  await follow(client, task);
  await editTask(lead, task, { estimate_hour: 3 });
  await studio.settled();
  await editTask(lead, task, { estimate_hour: 4, priority: '30HIGH' });
  await studio.settled();
  const changesFor = async (reader) =>
    (await newsOf(reader)).filter((line) => /changed.*Pay/.test(line));
  expect(await changesFor(client)).toEqual([expect.stringContaining('changed the priority of')]);
  expect(await changesFor(member)).toEqual([
    expect.stringMatching(/estimation/),
    expect.stringMatching(/estimation/),
  ]);
});

it("keeps a client's own report in sight once it is a task in the backlog", async () => {
  const task = await convertToTask(lead, await addBug(client, project), { week_goal_id: goal.id });
  await editTask(lead, task, { status: 'BACKLOG' });
  expect((await dataOf(client.get(`${TASKS}/${task.id}`))).status).toBe('BACKLOG');
});

it('imports cancelled work that has no week into the backlog', async () => {
  const csv = Buffer.from('Name,Status\nDropped,Cancelled\n');
  await dataOf(
    lead.post(`/v1/projects/${project.id}/import?dry_run=false`).attach('file', csv, 'work.csv'),
  );
  expect(await listIn(lead, TASKS, project)).toMatchObject([
    { status: 'CANCELLED', week_time_id: null },
  ]);
  expect(await listIn(client, TASKS, project)).toEqual([]);
});
