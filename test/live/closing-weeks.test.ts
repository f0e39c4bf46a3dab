import { dataOf, namesOf } from '../support/caller';
import { addGoal, addTask, editProject, GOALS, readTask, TASKS } from '../support/factories';
import { at, useScheduledStudio } from '../support/scheduled-studio';
import { addProcess, PROCESSES } from '../support/schedules';
import {
  addBlocker,
  addMilestone,
  BLOCKERS,
  edit,
  MILESTONES,
  read,
  remove,
} from '../support/work';

const { stage, all, deadlinesOf, tickOn } = useScheduledStudio();
const [FIRST, SECOND, THIRD] = ['2027-01-04', '2027-01-11', '2027-01-18'];
let admin, an, project;
beforeEach(() => {
  ({ admin, an, project } = stage);
  at(FIRST);
});

const close = (week_time_id, choices = {}) =>
  dataOf(admin.post('/v1/closed-weeks', { project_id: project.id, week_time_id, ...choices }));
const goalsIn = (week_time_id) => all(GOALS, { week_time_id });

describe.each([
  ['on Friday', () => tickOn('2027-01-08')],
  ['on Sunday', () => tickOn('2027-01-10')],
  ['on Monday, before the copies are made', () => at(SECOND, '00:00')],
  ['on Monday, after they are made', () => tickOn(SECOND)],
  ['on Wednesday', () => tickOn('2027-01-13')],
])('a week that is closed %s', (_, reachTheDay) => {
  async function closeAndGoOn(choices = {}) {
    await reachTheDay();
    await close(FIRST, choices);
    await tickOn('2027-01-14');
  }

  it.each([true, false])('gives a repeating task its fresh copy too', async (is_repeated) => {
    const goal = await addGoal(admin, project, { week_time_id: FIRST, is_repeated });
    const weekly = { is_repeated: true, member_ids: [an.id], status: 'IN_PROGRESS' };
    await addTask(admin, goal, { ...weekly, name: 'Backups', deadline: '2027-01-08' });
    await addTask(admin, goal, { ...weekly, name: 'Ahead', deadline: '2027-01-12' });
    await closeAndGoOn();

    const [carried, fresh] = [
      { status: 'IN_PROGRESS', carried_from: FIRST },
      { status: 'TO_DO', carried_from: null },
    ];
    expect(await goalsIn(SECOND)).toMatchObject([
      {
        tasks: [
          { ...carried, name: 'Backups', deadline: '2027-01-15' },
          { ...carried, name: 'Ahead', deadline: '2027-01-12' },
          { ...fresh, name: 'Backups', deadline: '2027-01-15' },
          { ...fresh, name: 'Ahead', deadline: '2027-01-19' },
        ],
      },
    ]);
    await tickOn(THIRD);
    expect(namesOf(await all(TASKS, { week_time_id: THIRD }))).toEqual(['Backups', 'Ahead']);
  });

  it('continues an unmet goal that comes again, though no task is carried', async () => {
    const milestone = await addMilestone(admin, project);
    for (const is_repeated of [true, false]) {
      const fields = { name: `Ops ${is_repeated}`, week_time_id: FIRST, is_repeated };
      const goal = await addGoal(admin, project, { ...fields, milestone_id: milestone.id });
      if (!is_repeated) await addTask(admin, goal, { is_repeated: true });
      await addBlocker(admin, project, { week_goal_id: goal.id });
    }
    await closeAndGoOn({ task_ids: [] });
    expect(await goalsIn(SECOND)).toMatchObject([{ open_blockers: 1 }, { open_blockers: 1 }]);
    expect((await read(admin, MILESTONES, milestone)).total_goals).toBe(2);
  });

  it("puts a carried process run under one goal with the next run's", async () => {
    await addProcess(admin, project, [an], { name: 'Review', day_of_week: 2 });
    await tickOn('2027-01-05');
    const milestone = await addMilestone(admin, project);
    await edit(admin, GOALS, (await goalsIn(FIRST))[0], { milestone_id: milestone.id });
    await closeAndGoOn();
    expect(await goalsIn(SECOND)).toMatchObject([
      { name: 'Review', total_tasks: 2, milestone_id: milestone.id },
    ]);
  });
});

describe('after a close on Friday', () => {
  let task;
  beforeEach(async () => {
    const goal = await addGoal(admin, project, { week_time_id: FIRST });
    task = await addTask(admin, goal, { is_repeated: true, deadline: '2027-01-08' });
    await tickOn('2027-01-08');
    await close(FIRST);
  });

  it("Monday's copy is of the task as it then is", async () => {
    await edit(admin, TASKS, task, { name: 'Renamed', estimate_hour: 5, deadline: '2027-01-12' });
    await tickOn(SECOND);
    const fresh = { name: 'Renamed', estimate_hour: 5, deadline: '2027-01-15' };
    expect(await goalsIn(SECOND)).toMatchObject([{ tasks: [{ id: task.id }, fresh] }]);
  });

  it.each([
    ['Repeat is turned off', () => edit(admin, TASKS, task, { is_repeated: false })],
    ['the project rests', () => editProject(admin, project, { status: 'PENDING' })],
  ])('there is no copy if %s', async (_, stop) => {
    await stop();
    await tickOn(SECOND);
    expect(await all(TASKS)).toHaveLength(1);
  });
});

it('does not double a task that is made to repeat after it was carried', async () => {
  const task = await addTask(admin, await addGoal(admin, project, { week_time_id: FIRST }));
  await close(FIRST);
  await edit(admin, TASKS, task, { is_repeated: true });
  await tickOn(SECOND);
  expect(await all(TASKS)).toHaveLength(1);
});

it("makes a goal that was carried into its monthly repeat's week that repeat", async () => {
  const monthly = { repeat_frequency: 'MONTHLY' };
  const goal = await addGoal(admin, project, { ...monthly, week_time_id: FIRST });
  await addTask(admin, goal, { ...monthly, name: 'Tax', deadline: '2027-01-08' });
  for (const week of [FIRST, SECOND, THIRD, '2027-01-25']) {
    at(week);
    await close(week);
  }
  await tickOn('2027-02-01');
  expect(await goalsIn('2027-02-01')).toMatchObject([{ ...monthly, total_tasks: 2 }]);
  await tickOn('2027-03-01');
  expect(await deadlinesOf('Tax')).toEqual(['2027-02-05', '2027-02-08', '2027-03-08']);
});

it("puts an extra run under that week's goal, which is then open again", async () => {
  const process = await addProcess(admin, project, [an], { day_of_week: 2 });
  await tickOn('2027-01-05');
  await edit(admin, GOALS, (await goalsIn(FIRST))[0], { status: 'COMPLETED' });
  at('2027-01-06');
  await dataOf(admin.post(`${PROCESSES}/${process.id}/run`));
  expect(await goalsIn(FIRST)).toMatchObject([{ total_tasks: 2, status: 'IN_PROGRESS' }]);
});

it('keeps the day of a monthly task that was carried, and its place in its monthly goal', async () => {
  const monthly = { repeat_frequency: 'MONTHLY' };
  const plain = await addGoal(admin, project, { name: 'Plain', week_time_id: FIRST });
  const books = await addGoal(admin, project, { ...monthly, name: 'Books', week_time_id: FIRST });
  await addTask(admin, plain, { ...monthly, name: 'Invoice', deadline: '2027-01-06' });
  await addTask(admin, books, { ...monthly, name: 'Tax', deadline: '2027-01-10' });
  await close(FIRST);
  for (const day of ['2027-02-01', '2027-02-08']) await tickOn(day);
  expect(await deadlinesOf('Invoice')).toEqual(['2027-01-13', '2027-02-06']);
  expect((await all(TASKS, { name: 'Tax' })).at(-1)).toMatchObject({
    week_time_id: '2027-02-01',
    deadline: '2027-02-10',
  });
});

it('makes no copies in a project that is resting', async () => {
  const goal = await addGoal(admin, project, { week_time_id: FIRST });
  const task = await addTask(admin, goal, { is_repeated: true });
  await editProject(admin, project, { status: 'PENDING' });
  await close(FIRST);
  expect(await all(TASKS)).toMatchObject([{ carried_from: FIRST }]);
  await edit(admin, TASKS, task, { week_goal_id: goal.id });
  expect((await readTask(admin, task)).carried_from).toBeNull();
});

describe('a carried goal', () => {
  let milestone, goal;
  beforeEach(async () => {
    milestone = await addMilestone(admin, project);
    goal = await addGoal(admin, project, { week_time_id: FIRST, milestone_id: milestone.id });
    await addTask(admin, goal);
  });
  async function progress() {
    const { completed_goals, total_goals } = await read(admin, MILESTONES, milestone);
    return `${completed_goals}/${total_goals}`;
  }

  it('counts once in its milestone, by its latest week', async () => {
    await close(FIRST);
    at(SECOND);
    await close(SECOND);
    const [[middle], [last]] = [await goalsIn(SECOND), await goalsIn(THIRD)];
    expect(await progress()).toBe('0/1');
    expect(await all(GOALS, { milestone_id: milestone.id, is_counted: true })).toMatchObject([
      { id: last.id },
    ]);

    await edit(admin, GOALS, last, { status: 'COMPLETED' });
    await remove(admin, GOALS, middle);
    expect(await progress()).toBe('1/1');
    await remove(admin, GOALS, last);
    expect(await progress()).toBe('0/1');
  });

  it('still counts if it repeats and was met', async () => {
    await edit(admin, GOALS, goal, { is_repeated: true, status: 'COMPLETED' });
    await close(FIRST);
    expect(await progress()).toBe('1/2');
  });

  it.each([
    [false, '1/1'],
    [true, '1/2'],
  ])('is met after all once its task is back and done (repeats: %s)', async (is_repeated, met) => {
    await edit(admin, GOALS, goal, { is_repeated });
    const blocker = await addBlocker(admin, project, { week_goal_id: goal.id });
    await close(FIRST);
    const [[task], [copy]] = [await all(TASKS), await goalsIn(SECOND)];
    const own = await addBlocker(admin, project, { week_goal_id: copy.id });
    await edit(admin, TASKS, task, { week_goal_id: goal.id, status: 'COMPLETED' });
    await close(FIRST, { goals: [{ id: goal.id, status: 'COMPLETED' }] });
    expect(await progress()).toBe(met);
    expect((await read(admin, BLOCKERS, blocker)).week_goal_id).toBe(goal.id);
    expect((await read(admin, BLOCKERS, own)).week_goal_id).toBe(copy.id);
  });

  it('reopens the completed goal that its tasks join', async () => {
    await addGoal(admin, project, { name: goal.name, week_time_id: SECOND, status: 'COMPLETED' });
    await close(FIRST);
    expect(await goalsIn(SECOND)).toMatchObject([{ status: 'IN_PROGRESS', total_tasks: 1 }]);
  });

  it('stays blocked until its blockers are completed', async () => {
    const open = await addBlocker(admin, project, { week_goal_id: goal.id });
    const solved = await addBlocker(admin, project, { week_goal_id: goal.id });
    await edit(admin, BLOCKERS, solved, { status: '30COMPLETED' });
    await close(FIRST);
    expect(await goalsIn(SECOND)).toMatchObject([{ open_blockers: 1 }]);
    expect((await read(admin, BLOCKERS, solved)).week_goal_id).toBe(goal.id);
    await edit(admin, BLOCKERS, open, { status: '30COMPLETED' });
    expect(await goalsIn(SECOND)).toMatchObject([{ open_blockers: 0 }]);
  });
});
