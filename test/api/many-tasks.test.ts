import { dataOf } from '../support/caller';
import {
  addGoal,
  addStaffedProject,
  addSubtask,
  addTask,
  addTasks,
  editTask,
  GOALS,
  NEXT_WEEK,
  numbered,
  readTask,
  TASKS,
} from '../support/factories';
import { useStudio } from '../support/studio';
import { deletingMany, itemsOf, restore, trashOf, updatingMany } from '../support/trash';
import {
  addBug,
  addTeam,
  BUGS,
  edit,
  idsOf,
  NOTIFICATIONS,
  read,
  refusalOf,
} from '../support/work';

const studio = useStudio();
let team, lead, member, project, goal, tasks;
beforeAll(async () => {
  ({ lead, member } = team = await addTeam(studio.admin));
  await studio.addWorker();
});
beforeEach(async () => {
  project = await addStaffedProject(team);
  goal = await addGoal(lead, project);
  tasks = await addTasks(lead, goal, numbered(3), { estimate_hour: 2 });
});

it('changes tasks together, with their sub-tasks, counts, points and one notification', async () => {
  const subtask = await addSubtask(lead, tasks[0]);
  const next = await addGoal(lead, project, { week_time_id: NEXT_WEEK });
  const followed = { member_ids: [member.id], week_goal_id: next.id, deadline: '2027-01-01' };
  const saved = await dataOf(updatingMany(lead, tasks, { ...followed, status: 'COMPLETED' }));

  expect(idsOf(saved)).toEqual(idsOf(tasks));
  for (const task of saved)
    expect(task).toMatchObject({
      ...followed,
      week_time_id: NEXT_WEEK,
      completed_at: expect.any(String),
    });
  expect(await readTask(lead, subtask)).toMatchObject({ ...followed, status: 'TO_DO' });
  expect(await read(lead, GOALS, goal)).toMatchObject({ total_tasks: 0 });
  expect(await read(lead, GOALS, next)).toMatchObject({ total_tasks: 3, completed_tasks: 3 });
  expect(await dataOf(member.get('/v1/reports/records', { figure: 'completed' }))).toHaveLength(3);
  await studio.settled();
  expect(await dataOf(member.get(NOTIFICATIONS))).toMatchObject([
    { content: 'Lead assigned you to 3 tasks' },
    { content: 'Lead added you to Project' },
  ]);
});

it('answers with a parent and its sub-task as both end up', async () => {
  const subtask = await addSubtask(lead, tasks[0]);
  const items = [
    { id: tasks[0].id, deadline: '2027-01-01' },
    { id: subtask.id, status: 'COMPLETED' },
  ];
  const saved = await dataOf(lead.put(`${TASKS}/update-many`, { items }));
  expect(saved).toEqual([await readTask(lead, tasks[0]), await readTask(lead, subtask)]);
});

it('changes none if one is refused, and says which', async () => {
  const deliverable = await addTask(lead, goal, { is_deliverable: true });
  const backlog = await dataOf(
    lead.post(TASKS, { project_id: project.id, name: 'A', status: 'BACKLOG' }),
  );
  await editTask(member, tasks[2], { priority: '10LOW' });
  await studio.settled();
  const before = await studio.fingerprint();

  const refused = (more, fields, status?) =>
    refusalOf(updatingMany(lead, [...tasks, ...more], fields), status);
  expect(await refused([deliverable], { status: 'COMPLETED' })).toBe(
    'Item 4: Deliverable cannot be empty',
  );
  expect(await refused([backlog], { status: 'TO_DO' })).toBe('Item 4: Week goal is required');
  expect(await refused([], { member_ids: [team.client.id] })).toMatch(
    /^Item 1: Only people in this project/,
  );
  expect(
    await refused([], { priority: '30HIGH', expected: { priority: '20MEDIUM' } }, 409),
  ).toMatch(/^Item 3/);
  expect(await refused([{ id: crypto.randomUUID() }], { priority: '30HIGH' }, 404)).toBe(
    'Item 4: Task not found',
  );
  expect(await refused([tasks[0]], { priority: '30HIGH' })).toMatch(/only once/);
  await deletingMany(lead, [...tasks, goal]).expect(404);
  expect(await refusalOf(lead.put(`${TASKS}/update-many`, itemsOf(Array(501).fill(goal))))).toMatch(
    /500/,
  );
  expect(await studio.fingerprint()).toEqual(before);
});

describe('an undo', () => {
  const undo = (path, record, fields) =>
    dataOf(lead.put(`${path}/update-many`, { ...itemsOf([record], fields), is_undo: true }));
  const rowsIn = (table, { id }) => studio.sql(`SELECT * FROM ${table} WHERE record_id = $1`, [id]);

  it('leaves finished work as finished when it was, and by whom', async () => {
    studio.setClock('2026-12-22T03:00:00Z');
    const task = await editTask(member, tasks[0], {
      member_id: member.id,
      deadline: '2026-12-22',
      status: 'COMPLETED',
    });
    const bug = await addBug(member, project, {
      member_id: member.id,
      status: 'RESOLVED',
      estimate_hour: 1,
    });
    const earned = [await rowsIn('completions', task), await rowsIn('completions', bug)];
    expect(earned.flat()).toHaveLength(2);

    studio.setClock('2026-12-24T03:00:00Z');
    await editTask(lead, task, { status: 'TO_DO' });
    await edit(lead, BUGS, bug, { status: 'TO_DO' });
    expect(await undo(TASKS, task, { status: 'COMPLETED' })).toMatchObject([
      { completed_at: task.completed_at },
    ]);
    expect(await undo(BUGS, bug, { status: 'RESOLVED', is_resolved: true })).toMatchObject([
      { resolved_by: member.id, resolved_at: bug.resolved_at },
    ]);
    expect([await rowsIn('completions', task), await rowsIn('completions', bug)]).toEqual(earned);

    await editTask(lead, task, { status: 'TO_DO' });
    studio.setClock('2026-12-24T03:06:00Z');
    expect(await undo(TASKS, task, { status: 'COMPLETED' })).toMatchObject([
      { completed_at: '2026-12-24T03:06:00.000Z' },
    ]);
  });

  it('forgets a mistaken deadline and a first assignee, but excuses no deadline that was missed', async () => {
    const [task] = tasks;
    for (const deadline of ['2099-01-01', '2020-01-01']) {
      await editTask(lead, task, { deadline, member_id: member.id });
      const blank = { deadline: null, member_ids: [] };
      expect(await undo(TASKS, task, blank)).toMatchObject([{ ...blank, latest_deadline: null }]);
    }
    expect(await rowsIn('misses', task)).toEqual([]);

    await editTask(lead, task, { member_id: member.id });
    await editTask(lead, task, { deadline: '2020-01-01' });
    await undo(TASKS, task, { deadline: null });
    expect(await rowsIn('misses', task)).toEqual([]);

    studio.setClock('2026-12-24T16:59:00Z');
    await editTask(lead, task, { deadline: '2026-12-24' });
    studio.setClock('2026-12-24T17:01:00Z');
    await undo(TASKS, task, { deadline: '2099-01-01' });
    expect(await rowsIn('misses', task)).toHaveLength(1);
  });
});

it('deletes tasks together, and each can be restored by itself', async () => {
  const [first, second, third] = tasks;
  const subtask = await addSubtask(lead, first);
  await dataOf(deletingMany(lead, [subtask, first, second]));
  expect(idsOf(await trashOf(lead, project))).toEqual(idsOf([second, first]));
  await restore(lead, first);
  expect(idsOf((await read(lead, GOALS, goal)).tasks)).toEqual(idsOf([first, third]));
  expect(idsOf((await readTask(lead, first)).subtasks)).toEqual([subtask.id]);
});
