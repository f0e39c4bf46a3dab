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

const close = (week_time_id) =>
  dataOf(admin.post('/v1/closed-weeks', { project_id: project.id, week_time_id }));
const goalsIn = (week_time_id) => all(GOALS, { week_time_id });

describe.each([
  ['on Friday', () => tickOn('2027-01-08')],
  ['on Sunday', () => tickOn('2027-01-10')],
  ['on Monday, before the copies are made', () => at(SECOND, '00:00')],
  ['on Monday, after they are made', () => tickOn(SECOND)],
  ['on Wednesday', () => tickOn('2027-01-13')],
])('a week that is closed %s', (_, reachTheDay) => {
  async function closeAndGoOn() {
    await reachTheDay();
    await close(FIRST);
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
