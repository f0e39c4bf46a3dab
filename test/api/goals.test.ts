import { dataOf, namesOf } from '../support/caller';
import {
  addGoal,
  addProject,
  addSubtask,
  addTask,
  addTasks,
  editTask,
  goalFields,
  GOALS,
  NEXT_WEEK,
  readTask,
  TASKS,
  WEEK,
} from '../support/factories';
import { useStudio } from '../support/studio';

const studio = useStudio();
let admin, project, goal;
beforeEach(async () => {
  admin = studio.admin;
  project = await addProject(admin);
  goal = await addGoal(admin, project);
});
const move = (task, body) => admin.post(`${TASKS}/${task.id}/move`, body);

describe('weeks', () => {
  it('lists those that touch a range, across the new year', async () => {
    const { body } = await admin.get('/v1/week-times', {
      start_date: '2027-01-01',
      end_date: '2027-01-11',
      limit: 2,
    });
    expect(body).toMatchObject({
      total: 3,
      data: [{ label: '28/12 - 03/01' }, { id: '2027-01-04' }],
    });
  });

  it("starts the current one at the studio's midnight", async () => {
    studio.setClock('2026-12-20T17:00:00Z');
    expect((await dataOf(admin.get('/v1/week-times/specific'))).id).toBe(WEEK);
    studio.setClock('2026-12-20T16:59:59Z');
    expect((await dataOf(admin.get('/v1/week-times/specific'))).id).toBe('2026-12-14');
  });

  it('refuses an id that is no Monday, and a range that runs backwards', async () => {
    await admin.get('/v1/week-times/2026-12-22').expect(400);
    await admin.get('/v1/week-times', { start_date: NEXT_WEEK, end_date: WEEK }).expect(400);
  });
});

describe('a goal', () => {
  it('needs a name and a type', async () => {
    const { body } = await admin
      .post(GOALS, goalFields(project, { name: '', type: undefined }))
      .expect(400);
    expect(body.errors).toEqual({ name: 'This field is required', type: 'This field is required' });
  });

  it('counts and lists its top-level tasks', async () => {
    const [first, , gone] = await addTasks(admin, goal, ['A', 'B', 'C']);
    await addSubtask(admin, first, { status: 'COMPLETED' });
    await editTask(admin, first, { status: 'COMPLETED' });
    await admin.delete(`${TASKS}/${gone.id}`);

    const read = await dataOf(admin.get(`${GOALS}/${goal.id}`));
    expect(read).toMatchObject({
      total_tasks: 2,
      completed_tasks: 1,
      created_by_info: { name: 'Admin' },
    });
    expect(namesOf(read.tasks)).toEqual(['A', 'B']);
    expect(await dataOf(admin.get(GOALS, { project_id: project.id }))).toEqual([read]);
  });

  it('is made in bulk, listed in that order, and filtered', async () => {
    const items = ['Z', 'Y', 'X'].map((name) =>
      goalFields(project, { name, week_time_id: NEXT_WEEK, type: name === 'Y' ? 'UI' : 'API' }),
    );
    await admin.post(`${GOALS}/bulk-create`, { items }).expect(200);
    const names = async (query) =>
      namesOf(await dataOf(admin.get('/v2/week-goals', { project_id: project.id, ...query })));
    expect(await names({ week_time_id: NEXT_WEEK, page: 1, pageSize: 100 })).toEqual([
      'Z',
      'Y',
      'X',
    ]);
    expect(await names({ type: 'API' })).toEqual(await names({ types: 'API' }));
    expect(await names({ priority: '10LOW' })).toEqual(await names({ priorities: '10LOW' }));
    expect(await names({ types: 'API', sort_by: 'created_at', sort_name: 'DESC' })).toEqual([
      'X',
      'Z',
    ]);
  });

  it('takes its tasks and sub-tasks to another week, and they remember both', async () => {
    const task = await addTask(admin, goal);
    const subtask = await addSubtask(admin, task);
    await admin.put(`${GOALS}/${goal.id}`, { week_time_id: NEXT_WEEK }).expect(200);

    for (const each of [task, subtask])
      expect((await readTask(admin, each)).week_time_id).toBe(NEXT_WEEK);
    expect(
      await studio.sql('SELECT planned_weeks::text[] FROM tasks WHERE id = $1', [task.id]),
    ).toEqual([{ planned_weeks: [WEEK, NEXT_WEEK] }]);
  });

  it('is deleted softly with its tasks, apart from one deleted before', async () => {
    const [earlier, task] = await addTasks(admin, goal, ['Earlier', 'Together']);
    await addSubtask(admin, task, { name: 'Child' });
    await admin.delete(`${TASKS}/${earlier.id}`).expect(200);
    await admin.delete(`${GOALS}/${goal.id}`).expect(200);

    await admin.get(`${TASKS}/${task.id}`).expect(404);
    const together = await studio.sql(
      'SELECT t.name FROM tasks t JOIN week_goals g USING (deletion_id) WHERE g.id = $1 ORDER BY 1',
      [goal.id],
    );
    expect(namesOf(together)).toEqual(['Child', 'Together']);
  });

  it('leaves no task behind when it is deleted as tasks are added', async () => {
    const adding = () =>
      admin.post(TASKS, { project_id: project.id, week_goal_id: goal.id, name: 'Racing' });
    await Promise.all([
      adding(),
      adding(),
      admin.delete(`${GOALS}/${goal.id}`).expect(200),
      adding(),
      adding(),
    ]);
    expect((await admin.get(TASKS, { project_id: project.id })).body.total).toBe(0);
  });

  it('has no place in a project managed by tasks', async () => {
    await admin
      .post(GOALS, goalFields(await addProject(admin, { management_type: 'TASK' })))
      .expect(409);
  });
});

describe('moving a task', () => {
  it("goes to an existing goal, in that goal's week", async () => {
    const target = await addGoal(admin, project, { week_time_id: NEXT_WEEK });
    const moved = await dataOf(
      move(await addTask(admin, goal), { week_goal_id: target.id, deadline: '2027-01-06' }),
    );
    expect(moved).toMatchObject({
      week_goal_id: target.id,
      week_time_id: NEXT_WEEK,
      deadline: '2027-01-06',
    });
  });

  it('makes a new goal with a long name, which stays saveable', async () => {
    const name = 'n'.repeat(255);
    const moved = await dataOf(
      move(await addTask(admin, goal), {
        week_time_id: NEXT_WEEK,
        new_goal: { name, type: 'API' },
      }),
    );
    await admin.put(`${GOALS}/${moved.week_goal_id}`, { name, status: 'COMPLETED' }).expect(200);
    await admin.put(`${GOALS}/${goal.id}`, { name }).expect(400);
  });

  it('takes it out of the backlog', async () => {
    const task = await addTask(admin, goal, { status: 'BACKLOG', week_goal_id: null });
    expect((await dataOf(move(task, { week_goal_id: goal.id }))).status).toBe('TO_DO');
  });

  it.each([
    [() => ({ week_goal_id: goal.id }), 'You cannot move to the same goal'],
    [() => ({ week_time_id: NEXT_WEEK }), 'Week goal cannot be empty!'],
    [
      () => ({ week_time_id: NEXT_WEEK, new_goal: { name: ' ', type: 'UI' } }),
      'Goal name cannot be empty!',
    ],
    [() => ({ week_time_id: NEXT_WEEK, new_goal: { name: 'New' } }), 'Goal type cannot be empty!'],
  ])('refuses move %#', async (bodyOf, message) => {
    expect((await move(await addTask(admin, goal), bodyOf()).expect(400)).body.message).toBe(
      message,
    );
  });

  it('makes no goal if the move is refused', async () => {
    const stale = {
      week_time_id: NEXT_WEEK,
      new_goal: { name: 'New', type: 'UI' },
      expected: { week_goal_id: null },
    };
    await move(await addTask(admin, goal), stale).expect(409);
    expect((await admin.get(GOALS, { project_id: project.id })).body.total).toBe(1);
  });
});
