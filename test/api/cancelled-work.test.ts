import { dataOf } from '../support/caller';
import {
  addGoal,
  addProject,
  addSubtask,
  addTasks,
  editProject,
  editTask,
  GOALS,
  readTask,
  TASKS,
} from '../support/factories';
import { usePointWeeks, MON, TUE, THU, FRI, SAT } from '../support/point-weeks';
import { moveTo, relate, WORK_ITEMS } from '../support/tracker';
import {
  addBlocker,
  addBug,
  AS_BUG,
  BUGS,
  edit,
  idsOf,
  listIn,
  read,
  refusalOf,
} from '../support/work';

const scene = usePointWeeks();
const { studio, on, day, post, task, complete, closeWeek, points, report } = scene;
const CANCELLED = { status: 'CANCELLED' };
let lead, an, project;
beforeEach(() => ({ lead, an, project } = scene));

/** 16 h are done in time, and 20 h more are due on Friday. */
async function dueTask() {
  await complete(an, await task(lead, an, 16, FRI));
  return task(lead, an, 20, FRI);
}

describe('beside 16 h done, 20 h that are due on Friday and cancelled', () => {
  it.each(['lead', 'an'])('by %s on Friday were never due', async (who) => {
    const due = await dueTask();
    on(FRI);
    await editTask(scene[who], due, CANCELLED);
    await post();
    expect(await points(an)).toEqual([16]);
    expect(await report(an)).toMatchObject({ due_hours: 16, on_time_hours: 16 });
  });

  it('on Saturday were missed: 12.80', async () => {
    const due = await dueTask();
    on(SAT);
    await editTask(lead, due, CANCELLED);
    await post();
    expect(await points(an)).toEqual([12.8]);
  });

  it('after being carried over early were never due', async () => {
    const due = await dueTask();
    on(THU);
    await dataOf(closeWeek(lead));
    await editTask(lead, due, CANCELLED);
    await post();
    expect(await points(an)).toEqual([16]);
  });

  it('after being completed in time earn nothing, and are no miss', async () => {
    const due = await dueTask();
    await complete(an, due);
    on(SAT);
    await editTask(an, due, CANCELLED);
    await post();
    expect(await points(an)).toEqual([16]);
  });

  it('and reopened by their assignee after the deadline are late after all', async () => {
    const due = await dueTask();
    on(THU);
    await editTask(an, due, CANCELLED);
    on(SAT);
    await complete(an, due);
    await post();
    // (16 + 20 / 2) × 0.8
    expect(await points(an)).toEqual([20.8]);
  });

  it('and reopened by the lead after the deadline are no miss', async () => {
    const due = await dueTask();
    on(THU);
    await editTask(lead, due, CANCELLED);
    on(SAT);
    await editTask(lead, due, { status: 'TO_DO' });
    await post();
    expect(await points(an)).toEqual([16]);
  });

  it('by the lead earn nothing if their assignee completes them all the same', async () => {
    const due = await dueTask();
    await editTask(lead, due, CANCELLED);
    await editTask(an, due, { priority: '10LOW', deadline: day(THU) });
    await complete(an, due);
    await post();
    expect(await points(an)).toEqual([16]);
  });
});

it('leaves a miss behind when late work moves to a paused project', async () => {
  const due = await dueTask();
  const paused = await addProject(lead, {
    management_type: 'TASK',
    status: 'PENDING',
    member_ids: [an.id],
  });
  on(SAT);
  await moveTo(an, due, paused);
  await post();
  expect(await points(an)).toEqual([12.8]);
});

it('leaves cancelled work out of progress, plans, overdue lists and carrying over', async () => {
  const [kept, dropped] = [await task(lead, an, null, TUE), await task(lead, an, 8, TUE)];
  await addSubtask(lead, kept, { estimate_hour: 3 });
  await addSubtask(lead, kept, { estimate_hour: 4, ...CANCELLED });
  await editTask(lead, dropped, CANCELLED);
  await edit(lead, BUGS, await addBug(lead, project, { status: 'TO_DO' }), CANCELLED);
  on(FRI);

  expect((await readTask(lead, kept)).total_subtasks_est).toBe(3);
  for (const filter of ['OVERDUE', 'UNDONE']) {
    expect(idsOf(await listIn(lead, TASKS, project, { filter }))).toEqual([kept.id]);
    expect(await listIn(lead, BUGS, project, { filter })).toEqual([]);
  }
  expect(await dataOf(lead.get('/v1/projects/health', { project_ids: project.id }))).toMatchObject([
    { total_tasks: 1, overdue_tasks: 1, overdue_bugs: 0 },
  ]);
  const range = { project_id: project.id, start_date: day(MON), end_date: day(MON) };
  expect(await dataOf(lead.get('/v1/member-weekly-resources/estimates', range))).toMatchObject([
    { estimate_hour: 3 },
  ]);
  expect(idsOf((await dataOf(closeWeek(lead))).carried)).toEqual([kept.id]);
});

it("leaves a cancelled task out of its goal's count, and cancels from the backlog without a goal", async () => {
  const own = await addProject(lead);
  const goal = await addGoal(lead, own);
  const [first] = await addTasks(lead, goal, ['A', 'B'], { status: 'COMPLETED' });
  await editTask(lead, first, CANCELLED);
  expect(await read(lead, GOALS, goal)).toMatchObject({ total_tasks: 1, completed_tasks: 1 });
  await lead.put(`${TASKS}/${first.id}`, { week_goal_id: null }).expect(400);

  const idea = await dataOf(
    lead.post(TASKS, { project_id: own.id, name: 'Idea', status: 'BACKLOG' }),
  );
  expect(await editTask(lead, idea, CANCELLED)).toMatchObject({
    cancelled_from: 'BACKLOG',
    week_time_id: null,
  });
  expect(await refusalOf(lead.put(`${TASKS}/${idea.id}`, { status: 'TO_DO' }))).toBe(
    'Week goal is required',
  );
});

it('says why each piece of work is late, and tells only staff of an absence', async () => {
  const client = await scene.addPerson({ permissions: ['Client'] });
  await editProject(lead, project, { stakeholder_emails: [client.member.email] });
  const carried = await task(lead, an, 2, FRI, { name: 'Carried' });
  const leave = {
    member_id: an.id,
    type: 'DAY_OFF',
    leave_type: 'Unpaid',
    time_range: 'FULL_DAY',
    date: day(7 + TUE),
  };
  await studio.sql(
    `INSERT INTO time_requests (id, version, created_at, updated_at, created_by, member_id, batch_id, type, status, date, time_range, leave_type)
     VALUES (gen_random_uuid(), 1, now(), now(), $1, $1, gen_random_uuid(), $2, 'APPROVED', $3, $4, $5)`,
    [leave.member_id, leave.type, leave.date, leave.time_range, leave.leave_type],
  );
  on(FRI);
  await dataOf(closeWeek(lead));
  on(7 + MON);
  const overdue = await task(lead, scene.bao, 2, 7 + MON, {
    name: 'Overdue',
    week_time_id: day(7),
  });
  await task(lead, an, 2, 7 + MON, { status: 'BACKLOG' });
  await task(lead, an, 2, 7 + FRI, { week_time_id: day(7) });
  await relate(lead, carried, 'BLOCKS', overdue);
  on(7 + THU);

  const lateFor = (reader) =>
    dataOf(reader.get(WORK_ITEMS, { project_ids: project.id, is_late: true, sort_by: 'deadline' }));
  expect(await lateFor(lead)).toMatchObject([
    {
      name: 'Overdue',
      days_late: 3,
      times_carried: 0,
      blocked_by: [{ id: carried.id }],
      absences: [],
    },
    {
      name: 'Carried',
      days_late: 0,
      times_carried: 1,
      absences: [{ member: { name: 'An' }, days: 1, is_away_today: false }],
    },
  ]);
  expect((await lateFor(client)).map(({ absences }) => absences)).toEqual([[], []]);
});

it("gives a lead the weeks' misses, and what waits for them", async () => {
  const own = await scene.addPerson({ level: 'Lead' });
  await editProject(lead, project, { tech_lead_id: own.id });
  await dueTask();
  await addBlocker(lead, project);
  await dataOf(
    lead.put('/v1/member-weekly-resources', {
      member_id: an.id,
      project_id: project.id,
      week_time_id: day(14),
      hours: 60,
    }),
  );
  await post();
  const overview = await dataOf(own.get('/v1/overview'));
  expect(overview).toMatchObject({
    total_projects: 1,
    waiting: [
      { kind: 'BLOCKERS', total: 1 },
      { kind: 'OPEN_WEEK', total: 1 },
    ],
    overloaded: [{ member: { id: an.id } }],
  });
  expect(overview.missed_weeks.at(-1)).toEqual({ week_time_id: day(MON), due: 2, missed: 1 });
  expect(await dataOf(an.get('/v1/overview'))).toMatchObject({ total_projects: 0, overloaded: [] });
});

it("keeps a closed week's carried tasks when they are later cancelled or moved", async () => {
  const [cancelled, moved] = [
    await task(lead, an, 2, FRI, { name: 'One' }),
    await task(lead, an, 2, FRI, { name: 'Two' }),
  ];
  on(FRI);
  await dataOf(closeWeek(lead));
  on(7 + MON);
  await editTask(lead, cancelled, CANCELLED);
  await moveTo(lead, moved, await addProject(lead, { visibility: 'PRIVATE' }));
  await editTask(lead, moved, { name: 'Secret', estimate_hour: 9 });
  await dataOf(lead.delete(`${TASKS}/${moved.id}`));

  const week = { project_id: project.id, week_time_id: day(MON) };
  const [{ carried }] = await dataOf(an.get('/v1/closed-weeks', week));
  expect(carried).toMatchObject([
    { name: 'One' },
    { name: 'Two', prefix_code: moved.prefix_code, estimate_hour: 2 },
  ]);
  const draft = JSON.stringify(await dataOf(lead.get('/v1/week-goals/client-report', week)));
  expect(draft).toContain(`{"name":"Two","note":"${moved.prefix_code}"}`);
  expect(draft).toContain('"One"');
});

it('leaves finished work finished when it is marked as a duplicate', async () => {
  const done = await task(lead, an, 8, FRI);
  await complete(an, done);
  await relate(lead, done, 'DUPLICATES', await task(lead, scene.bao, 1, FRI));
  await post();
  expect(await points(an)).toEqual([8]);
});

it("counts a cancelled task's sub-tasks as closed, and converts no cancelled work", async () => {
  const [parent, waiting] = [await task(lead, an, null, TUE), await task(lead, an, 1, FRI)];
  await relate(lead, await addSubtask(lead, parent, { estimate_hour: 3 }), 'BLOCKS', waiting);
  const listed = async (filter) => idsOf(await listIn(lead, TASKS, project, filter));
  expect(await listed({ has_estimate: false })).not.toContain(parent.id);
  await editTask(lead, parent, CANCELLED);
  on(THU);
  expect(await listed({ is_blocked: true })).toEqual([]);
  expect(await listed({ is_late: true, parent_id: parent.id })).toEqual([]);

  await editTask(lead, waiting, CANCELLED);
  const bug = await addBug(lead, project, CANCELLED);
  for (const call of [
    lead.post(`${TASKS}/${waiting.id}/convert-to-bug`, AS_BUG),
    lead.post(`${BUGS}/${bug.id}/convert-to-task`, { week_time_id: day(MON) }),
  ])
    expect(await refusalOf(call, 409)).toBe('Cancelled work cannot be converted. Reopen it first.');
});
