import { dataOf, namesOf } from '../support/caller';
import { addGoal, addStaffedProject, GOALS, paragraphs } from '../support/factories';
import { useStudio } from '../support/studio';
import {
  addBlocker,
  addBug,
  addStep,
  addTeam,
  blockerFields,
  BLOCKERS,
  BUGS,
  edit,
  read,
  refusalOf,
  remove,
  STEPS,
} from '../support/work';

const studio = useStudio();
let team, lead, member, client, project, goal;
beforeAll(async () => {
  team = await addTeam(studio.admin);
  ({ lead, member, client } = team);
  await studio.addWorker();
});
beforeEach(async () => {
  project = await addStaffedProject(team);
  goal = await addGoal(lead, project);
});

const listed = async (query = {}) =>
  namesOf(await dataOf(lead.get(BLOCKERS, { project_id: project.id, ...query })));

it('needs a name, a priority and a description with some content', async () => {
  const blocker = await addBlocker(lead, project);
  for (const [fields, message] of [
    [{ name: '' }, 'Name is required'],
    [{ priority: null }, 'Priority is required'],
    [{ expected_solve_date: null }, 'Due date is required'],
    [{ description: paragraphs(' ') }, 'Description is required'],
  ]) {
    expect(await refusalOf(lead.post(BLOCKERS, blockerFields(project, fields)))).toBe(message);
    expect(await refusalOf(lead.put(`${BLOCKERS}/${blocker.id}`, fields))).toBe(message);
  }
});

it('starts as created and due today, whatever status is sent', async () => {
  studio.setClock('2020-03-01T18:00:00Z');
  expect(await addBlocker(lead, project, { status: '30COMPLETED' })).toMatchObject({
    status: '10CREATED',
    expected_solve_date: '2020-03-02',
  });
});

it('moves freely between statuses, which are logged and counted on its goal', async () => {
  const blocker = await addBlocker(lead, project, { week_goal_id: goal.id });
  for (const [status, open] of [
    ['30COMPLETED', 0],
    ['10CREATED', 1],
  ]) {
    await edit(member, BLOCKERS, blocker, { status });
    expect((await read(lead, GOALS, goal)).open_blockers).toBe(open);
  }
  await member
    .put(`${BLOCKERS}/${blocker.id}`, { name: 'Late', expected: { version: 1 } })
    .expect(409);
  await studio.settled();
  const lines = await dataOf(client.get(`${BLOCKERS}/${blocker.id}/history`));
  expect(lines.map(({ data }) => data.status)).toEqual(['10CREATED', '30COMPLETED', '10CREATED']);
});

it('filters and sorts', async () => {
  await addBlocker(lead, project, { name: 'Low', priority: '10LOW', week_goal_id: goal.id });
  const urgent = await addBlocker(lead, project, {
    name: 'Urgent',
    priority: '40URGENT',
    expected_solve_date: '2090-01-01',
  });
  await edit(lead, BLOCKERS, urgent, { status: '20IN_PROGRESS' });

  expect(await listed()).toEqual(['Urgent', 'Low']);
  expect(await listed({ sort: 'expected_solve_date:ASC' })).toEqual(['Low', 'Urgent']);
  for (const query of [
    { week_goal_id: goal.id },
    { priority: '10LOW' },
    { priorities: '10LOW,30HIGH' },
    { status: '10CREATED' },
    { statuses: '10CREATED' },
    { name: 'lo' },
  ]) {
    expect(await listed(query)).toEqual(['Low']);
  }
  expect(await listed({ project_ids: crypto.randomUUID() })).toEqual([]);
  expect(await listed({ project_statuses: 'CLOSE' })).toEqual([]);
});

it('outlives its goal, as a bug does, and is no longer listed under it', async () => {
  const inGoal = { week_goal_id: goal.id };
  const records = {
    [BLOCKERS]: await addBlocker(lead, project, inGoal),
    [BUGS]: await addBug(lead, project, inGoal),
  };
  await remove(lead, GOALS, goal);
  for (const [path, record] of Object.entries(records)) {
    expect(await read(lead, path, record)).toMatchObject({ week_goal_id: null, week_goal: null });
    expect(await dataOf(lead.get(path, inGoal))).toEqual([]);
  }
});

it('keeps its steps in order, counts them, and takes them along when deleted', async () => {
  const blocker = await addBlocker(lead, project);
  const steps = [];
  for (const name of ['Ask', 'Wait', 'Retry']) steps.push(await addStep(member, blocker, name));
  await edit(lead, STEPS, steps[0], { name: 'Ask again' });
  await remove(lead, STEPS, steps[1]);
  expect(await dataOf(client.get(STEPS, { blocker_id: blocker.id }))).toMatchObject([
    { name: 'Ask again', created_by: { name: 'Member' } },
    { name: 'Retry' },
  ]);
  expect((await read(lead, BLOCKERS, blocker)).total_steps).toBe(2);

  const other = await addBlocker(lead, project);
  await lead.put(`${STEPS}/${steps[0].id}`, { blocker_id: other.id }).expect(400);
  await remove(lead, BLOCKERS, blocker);
  await lead.get(`${STEPS}/${steps[0].id}`).expect(404);
});
