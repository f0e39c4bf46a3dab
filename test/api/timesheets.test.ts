import { daysBetween } from '../../server/contract/dates';
import { refusal, useAgency } from '../support/agency';
import { dataOf } from '../support/caller';
import { addGoal, addProject, addTask, editProject, editTask } from '../support/factories';
import {
  decide,
  deciding,
  ENTRIES,
  log,
  logging,
  marginOf,
  ownWeek,
  SEND_BACK,
  submit,
  submitting,
  TIMERS,
  TIMESHEETS,
  work,
} from '../support/hours';
import { allocate, allocation, ALLOCATIONS } from '../support/planning';
import { setAllClocks, tick } from '../support/schedules';
import { newsOf } from '../support/tracker';
import { edit, idsOf, read, remove } from '../support/work';
import {
  addHoliday,
  dayOff,
  fullDays,
  grant,
  lockMonth,
  period,
  setPeriods,
} from '../support/requests';
const { studio, people, stage, addShop } = useAgency();
let ceo, hr, accountant, lead, member, colleague, freelancer, project;
beforeEach(() => {
  ({ ceo, hr, accountant, lead, member, colleague, freelancer } = people);
  ({ project } = stage);
});

const WEEK = '2026-02-23';
const waitingFor = async (by) =>
  (await dataOf(by.get(TIMESHEETS, { is_waiting: true }))).map(({ member }) => member.name);
const dueOf = (by) => dataOf(by.get(`${TIMESHEETS}/due`));
const offersOf = async (by, week = WEEK) =>
  (await ownWeek(by, week)).offers
    .map(({ record_id, date, hours }) => `${date.slice(8)} ${hours}${record_id ? ' task' : ''}`)
    .sort();

it('submits a sheet for each project, which only its own leads decide', async () => {
  const other = await addProject(ceo, { name: 'Other', member_ids: [member.id] });
  expect(await refusal(submitting(member, WEEK))).toBe('409 timesheet.nothingToSubmit');
  const entry = await log(member, project, WEEK, 6);
  await log(member, other, WEEK, 2);
  const sheets = await submit(member, WEEK);
  expect(sheets).toMatchObject([
    { project_id: other.id, hours: 2, status: 'SUBMITTED' },
    { project_id: project.id, hours: 6, status: 'SUBMITTED' },
  ]);
  expect(await submit(member, WEEK)).toEqual(sheets);
  expect([await waitingFor(lead), await waitingFor(ceo), await waitingFor(accountant)]).toEqual([
    ['Minh'],
    ['Minh'],
    [],
  ]);

  await deciding(lead, sheets[0]).expect(404);
  await deciding(accountant, sheets[1]).expect(403);
  expect(await refusal(deciding(member, sheets[1]))).toBe('409 timesheet.own');
  expect(await refusal(member.put(`${ENTRIES}/${entry.id}`, { hours: 7 }))).toBe(
    '409 timesheet.submitted',
  );
  expect(await decide(lead, sheets[1])).toMatchObject({
    status: 'APPROVED',
    moderator: { name: 'Lan' },
  });
  expect(await refusal(deciding(ceo, sheets[1]))).toBe('409 timesheet.alreadyDecided');
});

it("gives a lead's own sheet to the other leads, or else to execs and admins", async () => {
  await log(lead, project, WEEK, 8);
  const [sheet] = await submit(lead, WEEK);
  expect(await refusal(deciding(lead, sheet))).toBe('409 timesheet.own');
  expect([await waitingFor(lead), await waitingFor(ceo)]).toEqual([[], ['Lan']]);
  await editProject(lead, project, { tech_lead_id: member.id });
  expect([await waitingFor(member), await waitingFor(ceo)]).toEqual([['Lan'], []]);
});

it('changes approved hours only after a lead reopens them', async () => {
  const [sheet] = await work(lead, freelancer, project, { [WEEK]: 8 });
  expect(await refusal(logging(freelancer, project, WEEK, 1))).toBe('409 timesheet.approved');
  expect(await refusal(deciding(freelancer, sheet, { status: 'OPEN' }))).toBe(
    '409 timesheet.approved',
  );
  await deciding(lead, sheet, { status: 'REJECTED' }).expect(400);
  await decide(lead, sheet, SEND_BACK);
  expect(await dueOf(freelancer)).toEqual([{ week_time_id: WEEK, hours: 8, is_sent_back: true }]);
  expect((await marginOf(lead, project)).hours).toBe(0);
  await log(freelancer, project, WEEK, 1);
  expect(await submit(freelancer, WEEK)).toMatchObject([{ hours: 9, reason: null }]);
});

it('approves nothing that was withdrawn, or changed since the lead looked', async () => {
  await log(member, project, WEEK, 8);
  const [sheet] = await submit(member, WEEK);
  await decide(member, sheet, { status: 'OPEN' });
  expect(await refusal(deciding(lead, sheet))).toBe('409 timesheet.notSubmitted');
  await log(member, project, WEEK, 8);
  await submit(member, WEEK);
  await deciding(lead, sheet, { status: 'APPROVED', expected: { hours: 8 } }).expect(409);
});

it('lets a lead correct and approve the hours of someone who has left the project', async () => {
  const entry = await log(member, project, WEEK, 18);
  await lead.put(`${ENTRIES}/${entry.id}`, { hours: 8 }).expect(403);
  await editProject(lead, project, { member_ids: [colleague.id] });
  expect(await waitingFor(lead)).toEqual(['Minh']);
  await edit(lead, ENTRIES, entry, { hours: 8 });
  expect(await decide(lead, { id: entry.timesheet_id })).toMatchObject({
    hours: 8,
    status: 'APPROVED',
  });
  await lead.put(`${ENTRIES}/${entry.id}`, { hours: 9 }).expect(403);
});

describe('offers', () => {
  it('spread the plan over the days worked, around leave and holidays, and count only once accepted', async () => {
    await allocate(lead, project, member, WEEK, 20);
    await addHoliday(hr, '2026-02-24', 'Founding day');
    await grant(hr, member, [dayOff('2026-02-25', 'MORNING'), dayOff('2026-02-27')]);
    const week = await ownWeek(member, WEEK);
    expect(week.days.slice(0, 3)).toMatchObject([
      { capacity: 8 },
      { capacity: 0, holiday: 'Founding day' },
      { capacity: 4, leave_hours: 4 },
    ]);
    expect(await offersOf(member)).toEqual(['23 8', '25 4', '26 8']);
    expect(await refusal(submitting(member, WEEK))).toBe('409 timesheet.nothingToSubmit');

    const accept = () => dataOf(member.post(`${ENTRIES}/fill`, { items: week.offers }));
    expect((await Promise.all([accept(), accept()])).flat()).toHaveLength(3);
    expect(await offersOf(member)).toEqual([]);
    expect(await submit(member, WEEK)).toMatchObject([{ hours: 20 }]);
  });

  it('give finished work its estimate first, up to today', async () => {
    studio.setClock('2026-03-03T17:00+07:00');
    await allocate(lead, project, member, '2026-03-02', 30);
    const goal = await addGoal(lead, project, { week_time_id: '2026-03-02' });
    const task = await addTask(lead, goal, {
      member_ids: [member.id, colleague.id],
      estimate_hour: 16,
    });
    await addTask(lead, goal, { member_ids: [member.id], estimate_hour: 5, status: 'TO_DO' });
    await editTask(member, task, { status: 'COMPLETED' });
    studio.setClock('2026-03-04T17:00+07:00');
    expect(await offersOf(member, '2026-03-02')).toEqual([
      '02 2 task',
      '02 4',
      '03 6 task',
      '04 6',
    ]);
    expect((await ownWeek(member, '2026-03-02')).rows).toHaveLength(3);
    expect(await offersOf(colleague, '2026-03-02')).toEqual(['03 8 task']);
  });

  it('never exceed a day, and come from no tentative booking or project that does not track time', async () => {
    const [second, untracked] = [await addShop(), await addShop({ tracks_time: false })];
    for (const each of [project, second, untracked]) await allocate(lead, each, member, WEEK, 30);
    await dataOf(
      lead.put(ALLOCATIONS, { ...allocation(project, colleague, WEEK, 8), is_tentative: true }),
    );
    const { offers, projects } = await ownWeek(member, WEEK);
    expect(offers.map(({ hours }) => hours)).toEqual(Array(10).fill(4));
    expect(idsOf(projects)).not.toContain(untracked.id);
    expect(await offersOf(colleague)).toEqual([]);
  });
});

it('reminds once those who had hours planned and submitted none, and tells of decisions', async () => {
  const worker = await studio.addWorker();
  const untracked = await addShop({ tracks_time: false });
  for (const person of [member, colleague, lead]) await allocate(lead, project, person, WEEK, 8);
  await allocate(lead, untracked, freelancer, WEEK, 8);
  await grant(hr, lead, fullDays(...daysBetween(WEEK, '2026-02-27')));
  await log(colleague, project, WEEK, 8);
  const [sheet] = await submit(colleague, WEEK);
  const reminders = async (person) =>
    (await newsOf(person)).filter((text) => text.includes('reminds'));

  for (const time of ['08:59', '09:00', '15:00']) {
    jest.restoreAllMocks();
    setAllClocks(`2026-03-02T${time}+07:00`);
    await tick(worker);
    await studio.settled();
    expect(await reminders(member)).toEqual(
      time < '09:00' ? [] : ['Weekline reminds you to submit your hours for 23/02 - 01/03'],
    );
  }
  for (const person of [colleague, freelancer, lead]) expect(await reminders(person)).toEqual([]);
  expect(await newsOf(lead)).toContain('Đức submitted 8 h for 23/02 - 01/03');
  await decide(lead, sheet);
  await studio.settled();
  expect(await newsOf(colleague)).toContain('Lan approved your hours for 23/02 - 01/03');
  await studio.stop(worker);
});

it('asks staff who are planned in a public project for that week, though they are not in it', async () => {
  await allocate(lead, project, hr, WEEK, 10);
  expect(await dueOf(hr)).toMatchObject([{ week_time_id: WEEK }]);
  expect(await offersOf(hr)).toHaveLength(5);
  expect(await work(lead, hr, project, { [WEEK]: 2 })).toMatchObject([{ status: 'APPROVED' }]);
  await logging(hr, project, '2026-03-02', 1).expect(403);
});

it("approves no hours after a leaver's last day", async () => {
  await log(freelancer, project, WEEK, 8);
  const late = await log(freelancer, project, '2026-02-27', 8);
  const [sheet] = await submit(freelancer, WEEK);
  await setPeriods(hr, freelancer, period(null, '2026-02-24'));
  await editProject(lead, project, { freelancer_ids: [] });
  expect(await refusal(deciding(lead, sheet))).toBe('409 timesheet.outsideEmployment');
  await remove(lead, ENTRIES, late);
  expect((await decide(lead, sheet)).hours).toBe(8);
});

it('logs a running timer, and approves but sends nothing back, once the project is closed', async () => {
  const timer = await dataOf(member.post(TIMERS, { project_id: project.id }));
  await editProject(lead, project, { status: 'CLOSE' });
  studio.setClock(new Date(Date.parse(timer.started_at) + 2.5 * 3_600_000).toISOString());
  const stopping = (fields) => member.post(`${TIMERS}/${timer.id}/stop`, fields);
  for (const fields of [{ hours: 3 }, { date: WEEK }])
    expect(await refusal(stopping(fields))).toBe('409 timer.pastRun');
  await dataOf(stopping({ hours: 2 }));
  const [sheet] = await submit(member, '2026-03-02');
  expect(await refusal(deciding(lead, sheet, SEND_BACK))).toBe('409 project.closed');
  expect((await decide(lead, sheet)).hours).toBe(2);
});

it('lets someone who was taken out of a private project stop their timer, and names it no more', async () => {
  await editProject(lead, project, { visibility: 'PRIVATE' });
  const { id, started_at } = await dataOf(freelancer.post(TIMERS, { project_id: project.id }));
  await editProject(lead, project, { freelancer_ids: [], name: 'Secret' });
  studio.setClock(new Date(Date.parse(started_at) + 3_600_000).toISOString());
  expect(await dataOf(freelancer.get(TIMERS))).toMatchObject([{ id, project: null }]);
  expect(await dataOf(freelancer.post(`${TIMERS}/${id}/stop`, {}))).toEqual([]);
  expect(await dataOf(lead.get(TIMESHEETS, { is_waiting: true }))).toMatchObject([{ hours: 1 }]);
});

it('shows the approver the hours on days off, and reopens no week of a locked month', async () => {
  for (const day of ['2026-01-12', '2026-01-13', '2026-01-17']) await log(member, project, day, 3);
  const [sheet] = await submit(member, '2026-01-12');
  expect(sheet.day_off_hours).toBe(3);
  await grant(hr, member, fullDays('2026-01-13'));
  expect((await read(lead, TIMESHEETS, sheet)).day_off_hours).toBe(6);
  await decide(lead, sheet);
  await lockMonth(hr, '2026-01');
  expect(await refusal(deciding(lead, sheet, SEND_BACK))).toBe('409 datedChange.monthLocked');
});
