import { dataOf, namesOf } from '../support/caller';
import { addPerson, addProject, editProject, paragraphs } from '../support/factories';
import { download, upload, withImage } from '../support/files';
import {
  addLedTeam,
  addManagementGoal,
  forProject,
  forTeam,
  GOAL_LOGS,
  logProgress,
  MANAGEMENT_GOALS,
  managementGoalFields,
} from '../support/performance';
import { useStudio } from '../support/studio';
import { edit, idsOf, NOTIFICATIONS, read, refusalOf, remove } from '../support/work';

const studio = useStudio({ RATE_LIMIT_PER_MINUTE: '0' });
let admin, lead, an, outsider, project;

const inboxOf = async (person) => {
  await studio.settled();
  return dataOf(person.get(NOTIFICATIONS));
};
const toldOf = async (person, goal) =>
  (await inboxOf(person))
    .filter(({ entity_id }) => entity_id === goal.id)
    .map(({ content }) => content);
const set = (by, fields) => by.post(MANAGEMENT_GOALS, managementGoalFields(fields));

beforeAll(async () => {
  admin = studio.admin;
  lead = await addPerson(admin, { name: 'Lead', level: 'Lead' });
  an = await addPerson(admin, { name: 'An' });
  outsider = await addPerson(admin, { name: 'Outsider' });
  project = await addProject(lead, {
    name: 'Moonshot',
    visibility: 'PRIVATE',
    product_owner_id: an.id,
  });
  await studio.addWorker();
});

it.each([
  [{ name: '  ' }, 'Name is required'],
  [{ due_date: undefined }, 'Due date is required'],
  [{ impact_type: undefined }, 'Impact type is required'],
  [{ impact_type: 'PROJECT' }, 'Project is required'],
  [{ impact_type: 'TEAM' }, 'Team is required'],
  [forTeam({ id: crypto.randomUUID() }), 'There is no such team'],
])('says what is wrong with goal %#', async (fields, message) => {
  expect(await refusalOf(set(lead, fields))).toBe(message);
});

it('lets only leaders choose a project or a team, and clears the choice with the type', async () => {
  const team = await addLedTeam(admin, lead, [an]);
  await set(an, forProject(project)).expect(403);
  await set(an, forTeam(team)).expect(403);
  const own = await addManagementGoal(an);
  expect(own).toMatchObject({ status: 'OPEN', assignee_id: an.id, impact_entity_id: null });
  await an.put(`${MANAGEMENT_GOALS}/${own.id}`, forTeam(team)).expect(403);

  const goal = await addManagementGoal(lead, forProject(project));
  await edit(an, MANAGEMENT_GOALS, goal, { ...forProject(project), status: 'CLOSED' });
  expect(await refusalOf(lead.put(`${MANAGEMENT_GOALS}/${goal.id}`, { impact_type: 'TEAM' }))).toBe(
    'Team is required',
  );
  expect(await edit(lead, MANAGEMENT_GOALS, goal, { impact_type: 'PERSONAL' })).toMatchObject({
    impact_entity_id: null,
    assignee_id: lead.id,
  });
});

it("passes a team's and a project's goals to whoever leads them", async () => {
  const first = await addPerson(admin, { level: 'Lead' });
  const [team, led] = [await addLedTeam(admin, first), await addProject(first)];
  const goals = [
    await addManagementGoal(first, forTeam(team)),
    await addManagementGoal(first, forProject(led)),
  ];
  await logProgress(admin, goals[0]);
  expect(await toldOf(first, goals[0])).toHaveLength(1);
  expect(await refusalOf(admin.delete(`/v1/teams/${team.id}`), 409)).toMatch(/1 goal/);

  await edit(admin, '/v1/teams', team, { leader_id: outsider.id });
  await editProject(admin, led, { project_manager_id: outsider.id });
  expect(await dataOf(first.get(MANAGEMENT_GOALS))).toEqual([]);
  expect(await toldOf(first, goals[0])).toEqual([]);
  for (const goal of goals) await remove(outsider, MANAGEMENT_GOALS, goal);
});

it('tells an assignee nothing of a private project that they are not in', async () => {
  const goal = await addManagementGoal(lead, { ...forProject(project), assignee_id: outsider.id });
  expect(goal.impact_entity.name).toBe('Moonshot');
  await logProgress(lead, goal);
  expect(await toldOf(outsider, goal)).toEqual([
    'Lead logged progress on Goal',
    'Lead assigned you to Goal',
  ]);

  const seen = JSON.stringify([
    await read(outsider, MANAGEMENT_GOALS, goal),
    await dataOf(outsider.get(MANAGEMENT_GOALS)),
    await inboxOf(outsider),
  ]);
  expect(seen).not.toMatch(new RegExp(`Moonshot|${project.id}`));
  expect(await dataOf(outsider.get(MANAGEMENT_GOALS, { impact_entity_id: project.id }))).toEqual(
    [],
  );
});

it('keeps logs in either order, and files as visible as the goal', async () => {
  const [inGoal, inLog] = [await upload(lead), await upload(an)];
  const goal = await addManagementGoal(lead, {
    assignee_id: an.id,
    description: withImage(inGoal),
  });
  const first = await logProgress(an, goal, withImage(inLog));
  const second = await logProgress(an, goal);
  const logIds = async (query = {}) =>
    idsOf(await dataOf(lead.get(GOAL_LOGS, { goal_id: goal.id, ...query })));
  expect(await logIds()).toEqual([second.id, first.id]);
  expect(await logIds({ sort: 'ASC' })).toEqual([first.id, second.id]);
  expect(await read(lead, MANAGEMENT_GOALS, goal)).toMatchObject({
    total_logs: 2,
    goal_logs: [second, first],
  });
  expect(await refusalOf(an.post(GOAL_LOGS, { goal_id: goal.id, description: ' ' }))).toBe(
    'Description cannot be empty',
  );

  const statusesFor = async (by) => [
    (await download(by, inGoal)).status,
    (await download(by, inLog)).status,
  ];
  expect([await statusesFor(an), await statusesFor(outsider)]).toEqual([
    [200, 200],
    [404, 404],
  ]);
  await edit(lead, MANAGEMENT_GOALS, goal, { assignee_id: outsider.id });
  expect([await statusesFor(an), await statusesFor(outsider)]).toEqual([
    [404, 404],
    [200, 200],
  ]);
  await remove(lead, GOAL_LOGS, first);
  expect(await statusesFor(outsider)).toEqual([200, 404]);
});

it('filters by scope and status, and hands over what is still pursued', async () => {
  const leaver = await addPerson(admin, { level: 'Manager' });
  await addManagementGoal(leaver, { name: 'Plan A', due_date: '2027-01-01', status: 'COMPLETED' });
  await addManagementGoal(leaver, { name: 'Plan B', due_date: '2027-01-02' });
  await addManagementGoal(leaver, { name: 'Plan C', assignee_id: lead.id });
  const listed = async (by, query) =>
    namesOf(await dataOf(by.get(MANAGEMENT_GOALS, { name: 'plan', ...query })));
  expect(await listed(leaver, { scope: 'ALL' })).toEqual(['Plan B', 'Plan C', 'Plan A']);
  expect(await listed(leaver, { scope: 'ME', status: 'OPEN' })).toEqual(['Plan B']);
  expect(await listed(leaver, { scope: 'LEAD' })).toEqual(['Plan C']);

  await dataOf(admin.post(`/v1/members/${leaver.id}/offboard`, { successor_id: an.id }));
  expect(await listed(an, {})).toEqual(['Plan B', 'Plan C']);
  expect(await listed(an, { scope: 'ME' })).toEqual(['Plan B']);
});

it('unassigns the goals of a leaver who has no successor, and keeps those they set', async () => {
  const leaver = await addPerson(admin);
  const given = await addManagementGoal(lead, { assignee_id: leaver.id });
  const done = await addManagementGoal(lead, { assignee_id: leaver.id, status: 'COMPLETED' });
  const forAn = await addManagementGoal(leaver, { assignee_id: an.id });
  await dataOf(admin.post(`/v1/members/${leaver.id}/offboard`, {}));

  expect(await edit(lead, MANAGEMENT_GOALS, given, { status: 'CLOSED' })).toMatchObject({
    assignee: null,
  });
  expect((await read(lead, MANAGEMENT_GOALS, done)).assignee_id).toBe(leaver.id);
  await logProgress(an, forAn);
  expect(await read(an, MANAGEMENT_GOALS, forAn)).toMatchObject({
    owner: { id: leaver.id },
    total_logs: 1,
  });
});

it('keeps the history of a description, and leaves an earlier project out of it', async () => {
  const goal = await addManagementGoal(lead, { ...forProject(project), description: 'First' });
  await edit(lead, MANAGEMENT_GOALS, goal, { impact_type: 'PERSONAL', assignee_id: outsider.id });
  await edit(lead, MANAGEMENT_GOALS, goal, { description: 'Second' });
  await studio.settled();

  const lines = await dataOf(outsider.get(`${MANAGEMENT_GOALS}/${goal.id}/history`));
  expect(lines).toMatchObject([
    { old_data: { description: paragraphs('First') }, data: { description: paragraphs('Second') } },
    { action: 'management_goal.created' },
  ]);
  expect(JSON.stringify(lines)).not.toContain('Moonshot');
});
