import { getQueueToken } from '@nestjs/bullmq';
import { Redis } from 'ioredis';
import { daysBetween, lastDayOf, shiftMonth } from '../../server/contract/dates';
import { groupBy } from '../../server/platform/utils/collections';
import { SCHEDULES_QUEUE } from '../../workers/queues/queues';
import { dataOf } from '../support/caller';
import {
  addGoal,
  addPerson,
  addSubtask,
  addTask,
  editProject,
  GOALS,
  numbered,
  TASKS,
} from '../support/factories';
import { upload } from '../support/files';
import { at, useScheduledStudio } from '../support/scheduled-studio';
import { addProcess, tick, tickOf } from '../support/schedules';
import { addBug, edit, remove } from '../support/work';

const { studio, workers, stage, all, deadlinesOf, tickOn, addToProject } = useScheduledStudio();
let admin, an, project;
beforeEach(() => {
  ({ admin, an, project } = stage);
});

const everyWeeks = (step, first, last) =>
  daysBetween(first, last).filter((_, days) => days % (7 * step) === 0);

it('makes exactly what is due through a year, with two workers, restarts and a wiped Redis', async () => {
  await addProcess(admin, project, [an], { name: 'Mondays' });
  await addProcess(admin, project, [an, admin], { name: 'Fortnight', interval: 2, day_of_week: 0 });
  await addProcess(admin, project, [an], {
    name: 'Four weeks',
    frequency: 'MONTHLY',
    day_of_week: 3,
  });
  const goal = await addGoal(admin, project, {
    name: 'Upkeep',
    week_time_id: '2026-12-28',
    is_repeated: true,
  });
  await addTask(admin, goal, { name: 'Backups', deadline: '2027-01-01', is_repeated: true });
  await addTask(admin, goal, { name: 'Once', deadline: '2027-01-01' });
  const books = await addGoal(admin, project, { name: 'Books', week_time_id: '2027-01-25' });
  await addTask(admin, books, {
    name: 'Invoice',
    deadline: '2027-01-31',
    repeat_frequency: 'MONTHLY',
  });

  const redis = new Redis(studio.settings.REDIS_URL);
  const END = '2027-12-31';
  for (const day of daysBetween('2027-01-01', END)) {
    at(day);
    if (['2027-03-01', '2027-09-06'].includes(day)) {
      await tickOf(workers[0]);
      await studio.stop(workers.shift());
      workers.push(await studio.addWorker());
    }
    if (day === '2027-06-07') {
      await workers[0].get(getQueueToken(SCHEDULES_QUEUE), { strict: false }).pause();
      await tickOf(workers[0]);
      expect(await redis.keys(studio.redisKey('queue:schedules:processes-*'))).toHaveLength(1);
      await redis.del(await redis.keys(studio.redisKey('*')));
    }
    await tick(...workers);
  }
  redis.disconnect();

  const fortnights = everyWeeks(2, '2027-01-03', END);
  expect(await deadlinesOf('Mondays')).toEqual(everyWeeks(1, '2027-01-04', END));
  expect(await deadlinesOf('Fortnight')).toEqual(fortnights.flatMap((day) => [day, day]));
  expect(await deadlinesOf('Four weeks')).toEqual(everyWeeks(4, '2027-01-06', END));
  expect(await deadlinesOf('Backups')).toEqual(everyWeeks(1, '2027-01-01', END));
  expect(await deadlinesOf('Once')).toHaveLength(1);
  expect(await deadlinesOf('Invoice')).toEqual(
    numbered(12).map((_, month) => lastDayOf(shiftMonth('2027-01', month))),
  );

  const goals = groupBy(await all(GOALS), ({ name }) => name);
  const counts = Object.fromEntries([...goals].map(([name, each]) => [name, each.length]));
  expect(counts).toEqual({ Mondays: 52, Fortnight: 26, 'Four weeks': 13, Upkeep: 53, Books: 12 });
  expect(goals.get('Upkeep').every(({ total_tasks }) => total_tasks > 0)).toBe(true);
}, 120_000);

describe('a repeat', () => {
  const weekly = { week_time_id: '2026-12-28', is_repeated: true };

  it('is copied reset, with its sub-tasks and files, and without those who have left', async () => {
    const leaver = await addToProject('Leaver');
    const { url } = await upload(an);
    const description = JSON.stringify({ blocks: [{ type: 'image', data: { file: { url } } }] });
    const goal = await addGoal(an, project, { ...weekly, status: 'COMPLETED' });
    const task = await addTask(an, goal, {
      is_repeated: true,
      description,
      member_ids: [leaver.id, an.id],
      status: 'COMPLETED',
    });
    const subtask = await addSubtask(an, task, { status: 'COMPLETED' });
    await an.put(`${TASKS}/${subtask.id}`, { is_repeated: true }).expect(400);
    await remove(admin, '/v1/members', leaver);
    await tickOn('2027-01-03', '23:59');
    expect(await all(GOALS)).toHaveLength(1);

    await tickOn('2027-01-04', '00:00');
    await remove(admin, GOALS, goal);
    expect(await all(GOALS)).toMatchObject([
      { status: 'TO_DO', repeat_frequency: 'WEEKLY', total_tasks: 1 },
    ]);
    expect(await all(TASKS)).toMatchObject([
      {
        status: 'TO_DO',
        member_ids: [an.id],
        week_time_id: '2027-01-04',
        subtasks: [{ status: 'TO_DO' }],
      },
    ]);
    await admin.get(url).expect(200);
  });

  it('passes from a leaver who has completed it to their successor, and on to theirs', async () => {
    const leaver = await addToProject('Leaver');
    const [heir, second] = [await addPerson(admin), await addPerson(admin)];
    const holdingsOf = ({ id }) => dataOf(admin.get(`/v1/members/${id}/holdings`));
    const offboard = ({ id }, successor) =>
      dataOf(admin.post(`/v1/members/${id}/offboard`, { successor_id: successor.id }));
    const goal = await addGoal(an, project, weekly);
    await addTask(an, goal, {
      is_repeated: true,
      member_ids: [leaver.id, an.id],
      status: 'COMPLETED',
    });
    expect(await holdingsOf(leaver)).toMatchObject([{ noun: 'repeating task', count: 1 }]);

    await offboard(leaver, heir);
    await offboard(heir, second);
    expect(await holdingsOf(leaver)).toEqual([]);
    await tickOn('2027-01-04');
    expect((await all(TASKS)).map(({ member_ids }) => member_ids)).toEqual([
      [leaver.id, an.id],
      [second.id, an.id],
    ]);
  });

  it('skips a copy that was deleted, makes up only the latest, and stops from any of its copies', async () => {
    const first = await addGoal(admin, project, weekly);
    const weeks = async () => (await all(GOALS)).map(({ week_time_id }) => week_time_id).sort();
    await tickOn('2027-01-04');
    await remove(admin, GOALS, (await all(GOALS, { week_time_id: '2027-01-04' }))[0]);
    await tickOn('2027-01-05');
    await editProject(admin, project, { status: 'PENDING' });
    await tickOn('2027-01-11');
    await editProject(admin, project, { status: 'TO_DO' });
    await tickOn('2027-01-26');
    expect(await weeks()).toEqual(['2026-12-28', '2027-01-25']);

    await edit(admin, GOALS, first, { is_repeated: false });
    await tickOn('2027-02-01');
    expect(await all(GOALS)).toMatchObject([{ is_repeated: false }, { is_repeated: false }]);
  });

  it('brings a monthly task with its monthly goal, on its own day', async () => {
    const monthly = { repeat_frequency: 'MONTHLY' };
    const goal = await addGoal(admin, project, { ...monthly, week_time_id: '2026-12-21' });
    await addTask(admin, goal, { ...monthly, deadline: '2026-12-25' });
    for (const day of ['2027-01-11', '2027-01-18', '2027-01-25']) await tickOn(day);
    expect(await all(GOALS)).toMatchObject([{ total_tasks: 1 }, { total_tasks: 1 }]);
    expect((await all(TASKS)).at(-1)).toMatchObject({
      week_time_id: '2027-01-18',
      deadline: '2027-01-25',
    });
  });

  it('goes on after a monthly task was deleted from its goal, and never repeats a due date', async () => {
    const monthly = { repeat_frequency: 'MONTHLY' };
    const goal = await addGoal(admin, project, { ...monthly, week_time_id: '2027-02-01' });
    await addTask(admin, goal, { ...monthly, name: 'Led', deadline: '2027-02-28' });

    await tickOn('2027-03-01');
    await remove(admin, TASKS, (await all(TASKS)).at(-1));
    for (const day of ['2027-03-29', '2027-04-26']) await tickOn(day);
    expect(await deadlinesOf('Led')).toEqual(['2027-02-28', '2027-04-28', '2027-05-28']);
  });

  it('that is due outside its week is neither doubled nor copied overdue', async () => {
    const goal = await addGoal(admin, project, { week_time_id: '2027-01-04' });
    await addTask(admin, goal, {
      name: 'Ahead',
      deadline: '2027-01-13',
      repeat_frequency: 'MONTHLY',
    });
    await addTask(admin, goal, { name: 'Carried', deadline: '2027-01-01', is_repeated: true });

    for (const day of ['2027-01-11', '2027-02-08']) await tickOn(day);
    expect(await deadlinesOf('Ahead')).toEqual(['2027-01-13', '2027-02-13']);
    expect(await deadlinesOf('Carried')).toEqual(['2027-01-01', '2027-01-15', '2027-02-12']);
  });
});

it('reminds once of what is due and once of what is overdue, also across downtime', async () => {
  const goal = await addGoal(admin, project);
  const due = (name, deadline, fields = {}) =>
    addTask(an, goal, { name, deadline, member_ids: [an.id], ...fields });
  await due('Soon', '2027-01-04');
  await due('Done', '2027-01-04', { status: 'COMPLETED' });
  await due('Old', '2026-12-01');
  await addBug(an, project, {
    title: 'Missed',
    deadline: '2027-01-07',
    member_id: an.id,
    status: 'TO_DO',
  });

  const reminders = async () => {
    await studio.settled();
    const notifications = await dataOf(an.get('/v1/notifications'));
    return notifications
      .filter(({ action }) => action === 'REMIND')
      .map(({ content }) => content.replace(/\S+-\d+ /, ''));
  };
  await tickOn('2027-01-04', '07:59');
  expect(await reminders()).toEqual([]);
  for (const day of ['04', '04', '05', '06', '10', '11']) await tickOn(`2027-01-${day}`, '09:00');
  expect(await reminders()).toEqual([
    'Weekline reminds you that the deadline has passed for Missed',
    'Weekline reminds you that the deadline has passed for Soon',
    "Weekline reminds you of today's deadline for Soon",
  ]);
});
