import {
  dayIn,
  DEFAULT_TIME_ZONE,
  mondayOf,
  shiftDay,
  shiftWeek,
} from '../../server/contract/dates';
import { dataOf, namesOf } from '../support/caller';
import {
  addGoal,
  addPerson,
  addProject,
  addStaffedProject,
  addSubtask,
  addTask,
  addTasks,
  editProject,
  editTask,
  GOALS,
  readTask,
  TASKS,
} from '../support/factories';
import { upload } from '../support/files';
import { useStudio } from '../support/studio';
import { addTag, moveTo, moving, newsOf, relate } from '../support/tracker';
import {
  addBug,
  addComment,
  addDeliverable,
  addFeature,
  addTeam,
  BUGS,
  commentsOn,
  idsOf,
  read,
  refusalOf,
  remove,
  share,
} from '../support/work';

const THIS_WEEK = mondayOf(dayIn(DEFAULT_TIME_ZONE, new Date()));

const studio = useStudio({ RATE_LIMIT_PER_MINUTE: '0' });
let team, lead, member, freelancer, client, project, goal;
beforeAll(() => studio.addWorker());
beforeEach(async () => {
  ({ lead, member, freelancer, client } = team = await addTeam(studio.admin));
  project = await addStaffedProject(team);
  goal = await addGoal(lead, project, { week_time_id: THIS_WEEK });
});

let target, otherClient;
beforeEach(async () => {
  otherClient = await addPerson(studio.admin, { name: 'Other client', permissions: ['Client'] });
  target = await addProject(lead, {
    visibility: 'PRIVATE',
    member_ids: [member.id],
    stakeholder_emails: [otherClient.member.email],
  });
});

it('takes a task along with its sub-tasks, comments, files, tags and history', async () => {
  const tag = await addTag(lead, project, { name: 'Payments', color: 'RED' });
  const task = await addTask(lead, goal, {
    name: 'Zeppelin',
    member_ids: [member.id, freelancer.id],
    tag_ids: [tag.id],
    status: 'IN_PROGRESS',
  });
  const [subtask, deleted] = [await addSubtask(lead, task), await addSubtask(lead, task)];
  await remove(lead, TASKS, deleted);
  const { url } = await upload(client);
  await addComment(client, task, { content: 'Dirigible', attachments: [{ url }] });
  await studio.settled();

  const preview = await dataOf(
    lead.get(`/v1/records/${task.prefix_code}/move`, { project_id: target.id }),
  );
  expect(namesOf(preview.gaining_sight)).toEqual(['Other client']);
  expect(idsOf(preview.losing_sight)).toEqual(expect.arrayContaining([client.id, freelancer.id]));
  expect(idsOf(preview.losing_sight)).not.toContain(member.id);
  expect(preview).toMatchObject({
    dropped_assignees: [{ id: freelancer.id }],
    changes_clients: true,
    goal_name: 'Goal',
  });
  expect(await moveTo(lead, task, target)).toMatchObject({
    ...preview,
    prefix_code: `${target.prefix}-1`,
  });
  await studio.settled();

  expect(await read(member, TASKS, { id: task.prefix_code })).toMatchObject({
    id: task.id,
    project_id: target.id,
    status: 'IN_PROGRESS',
    week_time_id: THIS_WEEK,
    week_goal: { name: 'Goal' },
    member_ids: [member.id],
    tags: [{ name: 'Payments', color: 'RED' }],
    subtasks: [{ id: subtask.id }],
  });
  expect(await read(lead, GOALS, goal)).toMatchObject({ total_tasks: 0 });
  expect(await commentsOn(member, task)).toMatchObject([
    { content: 'Dirigible', is_internal: true },
  ]);
  expect(
    (await dataOf(member.get(`${TASKS}/${task.id}/history`))).map(({ action }) => action),
  ).toEqual(['task.changed_project', 'task.created']);
  await member.get(url).expect(200);
  for (const q of ['zeppelin', 'dirigible', task.prefix_code])
    expect(await dataOf(member.get('/v1/search', { q, project_id: target.id }))).toHaveLength(1);
  expect(idsOf(await dataOf(lead.get('/v1/trash', { project_id: target.id })))).toEqual([
    deleted.id,
  ]);

  for (const reader of [client, freelancer]) {
    await reader.get(`${TASKS}/${task.prefix_code}`).expect(404);
    expect((await newsOf(reader)).join()).not.toContain('Zeppelin');
  }
  await otherClient.get(url).expect(404);
  expect(await commentsOn(otherClient, task)).toEqual([]);
  expect(await dataOf(otherClient.get(`${TASKS}/${task.id}/history`))).toEqual([]);
});

it('keeps every code that a bug has had, there and back and through a new prefix', async () => {
  const feature = await addFeature(lead, project, 'Basket');
  await addFeature(lead, target, 'basket');
  const bug = await addBug(lead, project, { feature_id: feature.id, week_goal_id: goal.id });
  const there = await moveTo(member, bug, target);
  expect(await read(lead, BUGS, bug)).toMatchObject({
    feature_info: { name: 'basket' },
    week_goal: null,
  });
  const back = await moveTo(member, bug, project);
  await editProject(lead, project, { prefix: `${project.prefix}X` });
  const codes = [bug, there, back].map(({ prefix_code }) => prefix_code);
  for (const code of codes)
    expect((await read(lead, BUGS, { id: code.toLowerCase() })).id).toBe(bug.id);
  expect((await dataOf(lead.get('/v1/records', { codes }))).map(({ code }) => code).sort()).toEqual(
    codes.sort(),
  );
  await lead.put(`/v1/projects/${target.id}`, { prefix: project.prefix }).expect(409);
  await editProject(lead, project, { prefix: project.prefix });
});

it('refuses a sub-task, a shared deliverable, the same project, and a project that is not one’s own', async () => {
  const task = await addTask(lead, goal);
  await moving(lead, await addSubtask(lead, task), target).expect(409);
  await moving(
    lead,
    { id: (await share(lead, await addDeliverable(member, goal))).task_id },
    target,
  ).expect(409);
  await moving(lead, task, project).expect(400);
  await moving(freelancer, task, target).expect(404);
  await moving(lead, task, target, { week_goal_id: goal.id }).expect(400);
  expect((await readTask(lead, task)).version).toBe(task.version + 1);
});

it('fits a task to a project that has no goals, and back', async () => {
  const plain = await addProject(lead, { management_type: 'TASK' });
  const task = await addTask(lead, goal, { member_ids: [member.id], status: 'COMPLETED' });
  await moveTo(lead, task, plain);
  expect(await readTask(lead, task)).toMatchObject({
    week_goal: null,
    label: 'TASK',
    week_time_id: THIS_WEEK,
    member_ids: [member.id],
  });
  await moveTo(lead, task, project);
  expect(await readTask(lead, task)).toMatchObject({
    week_goal: { name: 'Moved tasks' },
    label: null,
    status: 'COMPLETED',
  });
});

it('takes a code wherever it takes an id, and answers an unknown one like a hidden one', async () => {
  const [task, other] = await addTasks(lead, goal, ['A', 'B']);
  const code = task.prefix_code;
  expect(
    (await editTask(lead, { id: code }, { name: 'Coded', after_id: other.prefix_code })).name,
  ).toBe('Coded');
  await dataOf(
    lead.put(`${TASKS}/update-many`, {
      items: [code, other.prefix_code].map((id) => ({ id, priority: '10LOW' })),
    }),
  );
  await addComment(lead, { ...task, id: code });
  expect(await commentsOn(lead, { id: code })).toHaveLength(1);
  expect((await addSubtask(lead, { ...task, id: code })).parent_id).toBe(task.id);
  expect((await relate(lead, { id: code }, 'RELATES', { id: other.prefix_code })).to_id).toBe(
    other.id,
  );
  expect(idsOf(await dataOf(client.get('/v1/search', { q: `#${other.number}` })))[0]).toBe(
    other.id,
  );
  const answers = await Promise.all(
    [code, 'NONE-1'].map((each) => otherClient.get(`${TASKS}/${each}`).expect(404)),
  );
  expect(answers[0].body).toEqual(answers[1].body);
});

describe('between weeks', () => {
  const PAST = shiftWeek(THIS_WEEK, -2);
  const goalsIn = (week_time_id) =>
    dataOf(lead.get(GOALS, { project_id: target.id, week_time_id }));

  it("leaves the new project's past weeks alone", async () => {
    const past = await addGoal(lead, project, { week_time_id: PAST });
    const done = await addTask(lead, past, { status: 'COMPLETED' });
    expect(await refusalOf(moving(lead, done, target), 409)).toMatch(
      /completed in an earlier week/,
    );

    const cancelled = await addTask(lead, past, { member_ids: [freelancer.id] });
    await editTask(lead, cancelled, { status: 'CANCELLED' });
    await moveTo(lead, cancelled, target);
    expect(await readTask(lead, cancelled)).toMatchObject({
      status: 'CANCELLED',
      week_time_id: null,
      member_ids: [],
    });

    const open = await addTask(lead, past, { deadline: shiftDay(PAST, 2) });
    await moveTo(lead, open, target);
    expect(await readTask(lead, open)).toMatchObject({
      week_time_id: THIS_WEEK,
      deadline: shiftDay(THIS_WEEK, 2),
    });
    expect(await goalsIn(PAST)).toEqual([]);

    const { id: week_goal_id } = await addGoal(lead, target, { week_time_id: PAST });
    expect(
      await refusalOf(moving(lead, await addTask(lead, goal), target, { week_goal_id })),
    ).toMatch(/this week or a later one/);
  });

  it('takes the due date along to a goal of a later week', async () => {
    const now = await addGoal(lead, project, { week_time_id: THIS_WEEK });
    const task = await addTask(lead, now, { deadline: shiftDay(THIS_WEEK, 4) });
    const subtask = await addSubtask(lead, task);
    const later = await addGoal(lead, target, { week_time_id: shiftWeek(THIS_WEEK, 2) });
    await moveTo(lead, task, target, { week_goal_id: later.id });
    for (const each of [task, subtask])
      expect((await readTask(lead, each)).deadline).toBe(shiftDay(THIS_WEEK, 18));
  });

  it("lets a series go on without an earlier copy, and a bug join its goal's namesake", async () => {
    const [first, second] = await addTasks(lead, goal, ['Weekly', 'Weekly'], {
      repeat_frequency: 'WEEKLY',
    });
    await studio.sql('UPDATE tasks SET series_id = $1, series_date = week_time_id WHERE id = $2', [
      first.id,
      second.id,
    ]);
    await moveTo(lead, first, target);
    const repeats = async () => [
      (await readTask(lead, first)).repeat_frequency,
      (await readTask(lead, second)).repeat_frequency,
    ];
    expect(await repeats()).toEqual([null, 'WEEKLY']);
    await moveTo(lead, second, target);
    expect(await repeats()).toEqual([null, 'WEEKLY']);

    const namesake = await addGoal(lead, target, {
      name: goal.name,
      week_time_id: goal.week_time_id,
    });
    const bug = await addBug(lead, project, { week_goal_id: goal.id });
    await moveTo(lead, bug, target);
    const goalIds = [namesake.id, (await readTask(lead, second)).week_goal_id];
    expect(goalIds).toContain((await read(lead, BUGS, bug)).week_goal_id);
  });
});

it('shows one client nothing of another, and gives the first their report back', async () => {
  const task = await addTask(lead, goal);
  await addComment(client, task, { content: 'Mine' });
  await addComment(lead, task, { content: 'Ours', is_internal: true });
  const bug = await addBug(client, project);
  for (const each of [task, bug]) await moveTo(lead, each, target);
  expect(JSON.stringify(await read(otherClient, BUGS, bug))).not.toContain(client.id);
  expect(await commentsOn(otherClient, task)).toEqual([]);

  for (const each of [task, bug]) await moveTo(lead, each, project);
  expect((await read(client, BUGS, bug)).creator_id).toBe(client.id);
  expect((await commentsOn(client, task)).map(({ content }) => content)).toEqual(['Mine']);
});
