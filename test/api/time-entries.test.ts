import { refusal, useAgency } from '../support/agency';
import { dataOf, PASSWORD, signIn } from '../support/caller';
import {
  addGoal,
  addProject,
  addSubtask,
  addTask,
  editProject,
  editTask,
} from '../support/factories';
import { ENTRIES, log, logging, submitting, TIMERS } from '../support/hours';
import { extend } from '../support/planning';
import { lockMonth, period, setPeriods } from '../support/requests';
import { addBug, edit, read, remove } from '../support/work';
import { moveTo } from '../support/tracker';

const { studio, people, stage, addShop } = useAgency();
let hr, lead, member, colleague, freelancer, project;
beforeEach(() => {
  ({ hr, lead, member, colleague, freelancer } = people);
  ({ project } = stage);
});

const [MONDAY, TUESDAY] = ['2026-02-23', '2026-02-24'];
const setDay = (hours, expected?, fields = {}) =>
  member.put(`${ENTRIES}/day`, {
    project_id: project.id,
    date: MONDAY,
    hours,
    ...(expected !== undefined && { expected: { hours: expected } }),
    ...fields,
  });
const hoursOf = (entries) => entries.map(({ hours }) => hours);
const workedOn = async (record) =>
  (await dataOf(colleague.get(`${ENTRIES}/worked`, { record_id: record.id }))).hours;

it.each([
  ['1h30', 1.5],
  ['1.5', 1.5],
  ['1,5', 1.5],
  ['1:30', 1.5],
  ['1h 5m', 1.08],
  ['90m', 1.5],
  [':45', 0.75],
  ['2h', 2],
  ['1g30', 1.5],
  [0.25, 0.25],
])('reads %p as %p hours', async (typed, hours) =>
  expect(await log(member, project, MONDAY, typed)).toMatchObject({ hours, is_billable: true }),
);

it.each(['1:75', '1h5', 'soon', '-2', 0, 1.333, '1.500'])('refuses %p hours', async (typed) => {
  expect((await logging(member, project, MONDAY, typed).expect(400)).body.errors).toHaveProperty(
    'hours',
  );
});

it('holds a day to 24 hours across projects, even when they are logged at once', async () => {
  expect((await logging(member, project, MONDAY, 25).expect(400)).body.message).toBe(
    'A day holds at most 24 hours, and 23/02/2026 would have 25',
  );
  const projects = [project, await addShop(), await addShop()];
  const answers = await Promise.all(projects.map((each) => logging(member, each, MONDAY, 10)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 400]);
  const other = await log(member, project, TUESDAY, 5);
  expect(await refusal(member.put(`${ENTRIES}/${other.id}`, { date: MONDAY }))).toBe(
    '400 timeEntry.dayTooLong',
  );
  await log(colleague, project, MONDAY, 24);
  await remove(people.ceo, '/v1/projects', project);
  expect(await refusal(logging(colleague, projects[1], MONDAY, 1))).toBe(
    '400 timeEntry.dayTooLong',
  );
});

it('refuses a week to come, a locked month, a closed project and days outside employment', async () => {
  await log(member, project, '2026-03-08', 1);
  expect(await refusal(logging(member, project, '2026-03-09', 1))).toBe(
    '400 timeEntry.weekNotBegun',
  );
  const january = await log(member, project, '2026-01-30', 1);
  await lockMonth(hr, '2026-01');
  expect((await logging(member, project, '2026-01-29', 1).expect(409)).body.message).toContain(
    'January 2026',
  );
  await member.delete(`${ENTRIES}/${january.id}`).expect(409);
  await setPeriods(hr, colleague, period('2026-02-24'));
  expect(await refusal(logging(colleague, project, MONDAY, 1))).toBe('409 timeEntry.notEmployed');
  await editProject(lead, project, { status: 'CLOSE' });
  expect(await refusal(logging(member, project, MONDAY, 1))).toBe('409 project.closed');
});

it('starts hours as not billable in an internal project or week', async () => {
  expect((await log(member, await addShop({ type: 'INTERNAL' }), MONDAY, 1)).is_billable).toBe(
    false,
  );
  await editProject(lead, project, { duration: 7 });
  await extend(lead, project, { project_type: 'INTERNAL' });
  expect((await log(member, project, MONDAY, 1)).is_billable).toBe(false);
  expect((await log(member, project, '2026-02-20', 1)).is_billable).toBe(true);
});

it('counts hours on a task with its sub-tasks, and keeps them where they were worked when it moves', async () => {
  const task = await addTask(lead, await addGoal(lead, project), { name: 'Basket' });
  const entry = await log(member, project, MONDAY, 2, { record_id: task.prefix_code });
  await log(freelancer, project, MONDAY, 1.5, { record_id: (await addSubtask(lead, task)).id });
  expect(await workedOn(task)).toBe(3.5);
  expect(await dataOf(colleague.get(ENTRIES))).toEqual([]);
  expect(hoursOf(await dataOf(lead.get(ENTRIES, { record_id: task.id })))).toHaveLength(2);

  const secret = await addProject(lead, { visibility: 'PRIVATE' });
  await moveTo(lead, task, secret);
  await editTask(lead, task, { name: 'Secret' });
  expect(await read(member, ENTRIES, entry)).toMatchObject({
    project_id: project.id,
    record: { name: 'Basket', prefix_code: task.prefix_code, is_gone: true },
  });
  expect((await edit(member, ENTRIES, entry, { hours: 3 })).hours).toBe(3);
  expect(await refusal(logging(member, project, MONDAY, 1, { record_id: task.id }))).toBe(
    '400 project.noSuchRecord',
  );
});

it("sets a day's total without losing a note or someone's other edit", async () => {
  expect(hoursOf(await dataOf(setDay(3, 0)))).toEqual([3]);
  expect((await setDay(5, 0).expect(409)).body.data).toEqual({ hours: 3 });
  studio.setClock('2026-03-02T09:00+07:00');
  const noted = await log(member, project, MONDAY, 1, { note: 'A call' });
  expect(hoursOf(await dataOf(setDay(6, 4)))).toEqual([3, 3]);
  expect(await refusal(setDay(2))).toBe('409 timeEntry.severalNotes');
  await edit(member, ENTRIES, noted, { note: null });
  expect(hoursOf(await dataOf(setDay(2)))).toEqual([2]);
  expect(await dataOf(setDay(0))).toEqual([]);
});

describe('the timer', () => {
  const start = (fields = {}) => dataOf(member.post(TIMERS, { project_id: project.id, ...fields }));
  const stopping = ({ id }, body = {}) => member.post(`${TIMERS}/${id}/stop`, body);

  it('is one for all devices, and logs once', async () => {
    const timer = await start();
    expect((await start()).id).toBe(timer.id);
    const phone = await signIn(studio.url, { email: member.member.email, password: PASSWORD });
    expect((await dataOf(phone.get('/v1/pages/shell'))).timers).toEqual([timer]);
    studio.setClock('2026-03-02T09:20+07:00');
    expect(
      await refusal(
        log(member, project, '2026-03-02', 1).then(() => submitting(member, '2026-03-02')),
      ),
    ).toBe('409 timesheet.timerRuns');
    const answers = await Promise.all([stopping(timer), stopping(timer)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 404]);
    expect(hoursOf(await dataOf(member.get(ENTRIES))).sort()).toEqual([1, 1.33]);
  });

  it('logs the one that ran when another starts, split at midnight', async () => {
    studio.setClock('2026-03-02T22:30+07:00');
    await start();
    studio.setClock('2026-03-03T01:00+07:00');
    const next = await start({ record_id: (await addBug(lead, project)).id });
    expect(await dataOf(member.get(ENTRIES))).toMatchObject([
      { date: '2026-03-03', hours: 1 },
      { date: '2026-03-02', hours: 1.5 },
    ]);
    expect(await dataOf(stopping(next))).toEqual([]);
  });

  it('asks how long a forgotten one was, and keeps it until then', async () => {
    const timer = await start();
    studio.setClock('2026-03-03T08:00+07:00');
    expect(await refusal(stopping(timer))).toBe('409 timer.ranTooLong');
    expect(await dataOf(stopping(timer, { hours: '7:30', note: 'Forgot' }))).toMatchObject([
      { date: '2026-03-02', hours: 7.5, note: 'Forgot' },
    ]);
  });
});
