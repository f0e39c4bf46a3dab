import fc from 'fast-check';
import { compareTasks, matchesTaskFilter, TASK_SORTS, TASK_STATUSES } from '@contract/tasks';
import { PRIORITIES } from '@contract/priority';
import { dataOf, namesOf } from '../support/caller';
import {
  addGoal,
  addPerson,
  addProject,
  addSubtask,
  addTask,
  addTasks,
  editProject,
  editTask,
  NEXT_WEEK,
  numbered,
  readTask,
  taskFields,
  TASKS,
  WEEK,
} from '../support/factories';
import { useStudio } from '../support/studio';

const studio = useStudio();
let admin, colleague, project, goal;
beforeAll(async () => {
  admin = studio.admin;
  colleague = await addPerson(admin, { name: 'Colleague' });
});
beforeEach(async () => {
  project = await addProject(admin, { member_ids: [colleague.id] });
  goal = await addGoal(admin, project);
});

const list = (query = {}) =>
  dataOf(admin.get(TASKS, { project_id: project.id, limit: 1000, ...query }));
const order = async (query = {}) => namesOf(await list(query)).join('');
const put = (task, body) => admin.put(`${TASKS}/${task.id}`, body);
const refusalOf = async (call) => (await call.expect(400)).body.message;

describe('a task', () => {
  it("starts as To do in its goal's week", async () => {
    expect(await addTask(admin, goal)).toMatchObject({
      status: 'TO_DO',
      week_time_id: WEEK,
      prefix_code: `${project.prefix}-1`,
      label: null,
    });
  });

  it('gets its own number when many are made at once', async () => {
    const tasks = await Promise.all(numbered(16).map((name) => addTask(admin, goal, { name })));
    expect(tasks.map(({ number }) => number).sort((a, b) => a - b)).toEqual(
      numbered(16).map((_, index) => index + 1),
    );
  });

  it('needs a goal only outside the backlog', async () => {
    const task = await addTask(admin, goal, { status: 'BACKLOG', week_goal_id: null });
    expect(await refusalOf(put(task, { status: 'TO_DO' }))).toBe('Week goal is required');
    expect(
      (await editTask(admin, task, { status: 'TO_DO', week_goal_id: goal.id })).week_time_id,
    ).toBe(WEEK);
  });

  it("cannot be in another week than its goal's", async () => {
    expect(await refusalOf(put(await addTask(admin, goal), { week_time_id: NEXT_WEEK }))).toMatch(
      /another week/,
    );
  });

  it('has a label and a week instead of a goal, in a project managed by tasks', async () => {
    const fields = {
      project_id: (await addProject(admin, { management_type: 'TASK' })).id,
      name: 'Task',
    };
    expect(await refusalOf(admin.post(TASKS, fields))).toBe('Week is required');
    expect(await dataOf(admin.post(TASKS, { ...fields, week_time_id: WEEK }))).toMatchObject({
      label: 'TASK',
      week_goal: null,
    });
    expect(await refusalOf(admin.post(TASKS, taskFields(goal, { label: 'BUG' })))).toMatch(
      /labels/,
    );
  });

  it('keeps its assignees in order, and cannot lose them all', async () => {
    const task = await addTask(admin, goal, { member_ids: [colleague.id, admin.id] });
    expect(task).toMatchObject({
      member_id: colleague.id,
      assignees: [{ name: 'Colleague' }, { name: 'Admin' }],
    });
    expect((await editTask(admin, task, { member_id: admin.id })).member_ids).toEqual([admin.id]);
    expect(await refusalOf(put(task, { member_ids: [] }))).toBe('Assignee is required');
  });

  it('stays editable after its assignee has left the project', async () => {
    const task = await addTask(admin, goal, { member_ids: [colleague.id] });
    await editProject(admin, project, { member_ids: [] });
    await put(task, { member_ids: [colleague.id, admin.id] }).expect(200);
  });

  it('records when it was completed, and its latest deadline', async () => {
    const task = await addTask(admin, goal, { deadline: '2026-12-27' });
    studio.setClock('2026-12-23T03:00:00Z');
    expect(
      await editTask(admin, task, { status: 'COMPLETED', deadline: '2026-12-22' }),
    ).toMatchObject({
      completed_at: '2026-12-23T03:00:00.000Z',
      latest_deadline: '2026-12-27',
    });
    expect((await editTask(admin, task, { status: 'TO_DO' })).completed_at).toBeNull();
  });

  it("is overdue from the studio's next midnight", async () => {
    await addTask(admin, goal, { name: 'A', deadline: '2026-03-02', estimate_hour: 2 });
    studio.setClock('2026-03-02T16:59:59Z');
    expect(await order({ filter: 'OVERDUE' })).toBe('');
    studio.setClock('2026-03-02T17:00:00Z');
    expect(await order({ filter: 'OVERDUE' })).toBe('A');
    expect(await dataOf(admin.get(`${TASKS}/tasks-summarize/${project.id}`))).toEqual({
      total: 1,
      completed: 0,
      overdue: 1,
      statuses: [{ status: 'TO_DO', total: 1, overdue: 1, estimate_hour: 2 }],
    });
  });
});

describe('sub-tasks', () => {
  it("follow their parent's assignees, due date and goal", async () => {
    const parent = await addTask(admin, goal, { member_ids: [admin.id], deadline: '2026-12-23' });
    const subtask = await addSubtask(admin, parent);
    expect(subtask).toMatchObject({
      member_id: admin.id,
      deadline: '2026-12-23',
      parent: { id: parent.id },
    });

    const next = await addGoal(admin, project, { week_time_id: NEXT_WEEK });
    const followed = { member_ids: [colleague.id], deadline: '2026-12-30', week_goal_id: next.id };
    await editTask(admin, parent, followed);
    expect(await readTask(admin, subtask)).toMatchObject({ ...followed, week_time_id: NEXT_WEEK });
    expect(await refusalOf(put(subtask, { deadline: '2026-12-31' }))).toMatch(/follows its parent/);
    await put(subtask, { ...followed, name: 'Sent back unchanged' }).expect(200);
  });

  it('add up their estimates, and stay out of the board', async () => {
    const parent = await addTask(admin, goal, { name: 'P' });
    await addSubtask(admin, parent, { name: 'a', estimate_hour: 0.1 });
    await editTask(admin, await addSubtask(admin, parent, { name: 'b' }), { estimate_hour: 0.2 });
    expect((await readTask(admin, parent)).total_subtasks_est).toBe(0.3);
    expect([await order(), await order({ parent_id: parent.id })]).toEqual(['P', 'ab']);
  });

  it('are one level deep, and go with their parent', async () => {
    const parent = await addTask(admin, goal);
    const subtask = await addSubtask(admin, parent);
    await expect(addSubtask(admin, subtask)).rejects.toThrow('A sub-task cannot have sub-tasks');
    await admin.delete(`${TASKS}/${parent.id}`).expect(200);
    await admin.get(`${TASKS}/${subtask.id}`).expect(404);
  });
});

describe('order', () => {
  let a, b, c, d;
  beforeEach(async () => ([a, b, c, d] = await addTasks(admin, goal, [...'ABCD'])));

  it('places a task after another, or at the top', async () => {
    await editTask(admin, a, { after_id: c.id });
    await editTask(admin, d, { after_id: null });
    await addTask(admin, goal, { name: 'E', after_id: b.id });
    expect(await order()).toBe('DBECA');
  });

  it('gives two cards dropped into one gap a place each', async () => {
    await Promise.all([
      editTask(admin, c, { after_id: a.id }),
      editTask(colleague, d, { after_id: a.id }),
    ]);
    const tasks = await list();
    expect(namesOf(tasks).join('')).toMatch(/^A(CD|DC)B$/);
    expect(new Set(tasks.map(({ position }) => position)).size).toBe(4);
    expect(await dataOf(colleague.get(TASKS, { project_id: project.id }))).toEqual(tasks);
  });

  it("keeps one tab's move when a stale tab moves another card", async () => {
    await editTask(admin, a, {
      status: 'IN_PROGRESS',
      after_id: null,
      expected: { status: 'TO_DO' },
    });
    await editTask(colleague, d, { after_id: a.id });
    expect([await order({ status: 'IN_PROGRESS' }), await order({ status: 'TO_DO' })]).toEqual([
      'A',
      'DBC',
    ]);
  });

  it('lands a drop where it was meant, if the card above has just been deleted', async () => {
    await admin.delete(`${TASKS}/${b.id}`);
    await editTask(admin, d, { after_id: b.id });
    expect(await order()).toBe('ADC');
  });

  it('keeps its keys short through hundreds of drops into one gap', async () => {
    for (let drop = 0; drop < 420; drop++)
      await editTask(admin, drop % 2 ? c : d, { after_id: a.id });
    const tasks = await list();
    expect(namesOf(tasks).join('')).toBe('ACDB');
    expect(Math.max(...tasks.map(({ position }) => position.length))).toBeLessThanOrEqual(64);
  });
});

it('filters and sorts as clients do when they place a pushed task', async () => {
  const goals = [goal, await addGoal(admin, project, { week_time_id: NEXT_WEEK })];
  const people = fc.subarray([admin.id, colleague.id]);
  const anyTask = fc.record({
    name: fc.constantFrom('Sửa lỗi đăng nhập', 'Login page', '100% done'),
    week_goal_id: fc.constantFrom(...goals.map(({ id }) => id)),
    status: fc.constantFrom(...TASK_STATUSES),
    priority: fc.constantFrom(...PRIORITIES),
    deadline: fc.constantFrom(null, '2026-12-22', '2026-12-23'),
    member_ids: people,
  });
  const items = fc
    .sample(anyTask, { seed: 3, numRuns: 60 })
    .map((fields) => taskFields(goal, fields));
  const tasks = await dataOf(admin.post(`${TASKS}/bulk-create`, { items }));
  studio.setClock('2026-12-23T05:00:00Z');

  const anyFilter = fc.record(
    {
      week_time_id: fc.constantFrom(WEEK, NEXT_WEEK),
      statuses: fc.subarray([...TASK_STATUSES]),
      priorities: fc.subarray([...PRIORITIES]),
      member_ids: people,
      filter: fc.constantFrom('DONE', 'UNDONE', 'OVERDUE'),
      name: fc.constantFrom('sua loi dang', 'LOGIN', '%', '-1'),
    },
    { requiredKeys: [] },
  );
  const agrees = async (filter, field, direction) => {
    const expected = tasks
      .filter((task) => matchesTaskFilter(task, filter, '2026-12-23'))
      .sort(compareTasks({ field, direction }));
    expect(await list({ ...filter, sort_by: field, sort_name: direction })).toEqual(expected);
  };
  await fc.assert(
    fc.asyncProperty(
      anyFilter,
      fc.constantFrom(...TASK_SORTS),
      fc.constantFrom('ASC', 'DESC'),
      agrees,
    ),
    { seed: 5, numRuns: 150 },
  );
});
