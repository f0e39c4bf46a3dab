import { runInThisContext } from 'node:vm';
import { dataOf } from '../support/caller';
import { addGoal, addProject, addTask, editTask, TASKS } from '../support/factories';
import { addFeed, eventsIn, FEEDS } from '../support/integrations';
import { sheetAt, useOffice } from '../support/office';
import { addManagementGoal } from '../support/performance';
import {
  addHoliday,
  addPayment,
  APPROVE,
  ask,
  askAll,
  balanceOf,
  dayOff,
  decideAll,
  editSettings,
  fullDays,
  grant,
  MEMBERS,
  overtime,
  paymentFields,
  PAYMENTS,
  requestsOf,
  SHEETS,
  TIME,
  timeOff,
  wfh,
} from '../support/requests';
import { edit, listIn, NOTIFICATIONS, refusalOf, remove } from '../support/work';

const { studio, people } = useOffice();
let ceo, hr, accountant, member;
beforeAll(async () => {
  ({ ceo, hr, accountant, member } = people);
  await studio.addWorker();
});

// Jest gives a test a copy of `process.env`. Only the real one changes the process's time zone.
const realEnv = runInThisContext('process').env;
const ownZone = realEnv.TZ;
afterAll(() => (ownZone ? (realEnv.TZ = ownZone) : delete realEnv.TZ));

const daysOffIn = (start_date, end_date?) =>
  dataOf(hr.get(`${TIME}/day-off`, { start_date, end_date }));

describe.each([
  ['America/Los_Angeles', 8 * 60],
  ['Pacific/Kiritimati', -14 * 60],
])('on a server in %s', (zone, minutesBehindUtc) => {
  beforeAll(() => {
    realEnv.TZ = zone;
    expect(new Date('2026-01-15').getTimezoneOffset()).toBe(minutesBehindUtc);
  });

  it('charges no holiday or weekend as leave', async () => {
    await addHoliday(hr, '2026-04-30');
    await addHoliday(hr, '2026-05-01');
    const range = ['04-29', '04-30', '05-01', '05-02', '05-03', '05-04'];
    const requests = await askAll(member, fullDays(...range.map((day) => `2026-${day}`)));
    expect(requests).toMatchObject([{ date: '2026-04-29' }, { date: '2026-05-04' }]);
    expect(await balanceOf(member)).toMatchObject({ day_off_year: 10 });
  });

  it('charges leave to the year of its date, not of its approval', async () => {
    await addHoliday(hr, '2027-01-01');
    const january = [1, 2, 3, 4, 5].map((day) => `2027-01-0${day}`);
    const requests = await askAll(member, fullDays('2026-12-30', '2026-12-31', ...january));
    studio.setClock('2027-01-06T09:00+07:00');
    await decideAll(hr, requests);
    for (const date of ['2026-12-01', '2027-01-01']) {
      expect(await balanceOf(member, date)).toMatchObject({ day_off_year: 10, day_off: 1 });
      expect(await daysOffIn(date)).toMatchObject([{ total: 2, billable_day_off: 2 }]);
    }
  });

  it('gives calendar feeds their days and hours unshifted', async () => {
    // Clocks in Los Angeles change on 8 March.
    await askAll(member, [dayOff('2026-03-09'), wfh('2026-03-10', 'MORNING')]);
    const goal = await addManagementGoal(ceo, { assignee_id: member.id, due_date: '2026-03-08' });
    const timesIn = async (kind) => {
      const feed = await addFeed(member, kind);
      const events = await eventsIn(feed);
      await remove(member, FEEDS, feed);
      return events.map(({ when }) => when);
    };
    expect(await timesIn('DEADLINES')).toEqual(['2026-03-08 to 2026-03-09']);
    expect(await timesIn('ABSENCES')).toEqual([
      '2026-03-09 to 2026-03-10',
      '2026-03-10T01:30:00Z to 2026-03-10T05:00:00Z',
    ]);
    await remove(ceo, '/v1/goals', goal);
  });

  it('counts the week at new year as one', async () => {
    await askAll(member, [wfh('2026-12-28'), wfh('2026-12-31')]);
    expect(await balanceOf(member, '2027-01-03')).toMatchObject({ wfh: 0.5 });
    await member.post(TIME, wfh('2027-01-01')).expect(409);
    await member.post(TIME, wfh('2027-01-04')).expect(200);
  });

  it('takes each half of a day once', async () => {
    await ask(member, dayOff('2026-03-09', 'MORNING'));
    await ask(member, dayOff('2026-03-09', 'AFTERNOON'));
    await member.post(TIME, dayOff('2026-03-09', 'MORNING')).expect(409);
    expect(await balanceOf(member)).toMatchObject({ day_off_year: 11 });
  });

  it('counts pending leave against the quota', async () => {
    const dates = ['04', '05', '06', '07'].flatMap((month) =>
      ['01', '08', '15'].map((day) => `2026-${month}-${day}`),
    );
    await grant(hr, member, fullDays(...dates.slice(1)));
    expect(await ask(member, dayOff(dates[0]))).toMatchObject({ is_billable: true });
    expect(await ask(member, dayOff('2026-09-01'))).toMatchObject({
      status: 'PENDING',
      is_billable: false,
    });
  });

  it.each([
    [dayOff('2026-03-09'), '09T08:29', '09T08:30'],
    [wfh('2026-03-09', 'MORNING'), '09T08:29', '09T08:30'],
    [dayOff('2026-03-09', 'AFTERNOON'), '09T13:29', '09T13:30'],
    [timeOff('2026-03-09', '15:00', '16:00'), '09T14:59', '09T15:00'],
    [overtime('2026-03-09'), '08T23:59', '09T00:00'],
  ])("closes %j after %s by the studio's clock, but to HR", async (fields, inTime, late) => {
    studio.setClock(`2026-03-${inTime}+07:00`);
    await remove(member, TIME, await ask(member, fields));
    const request = await ask(member, fields);

    studio.setClock(`2026-03-${late}+07:00`);
    const path = `${TIME}/${request.id}`;
    expect(await refusalOf(member.delete(path), 409)).toMatch(/^Its time has started/);
    await member.put(path, { date: '2026-03-10' }).expect(409);
    await hr.delete(path).expect(200);
  });

  it('cancels the afternoon of a day at home until 13:30, and takes no hours gone by', async () => {
    const [monday, tuesday] = await askAll(member, [wfh('2026-03-02'), wfh('2026-03-03')]);
    studio.setClock('2026-03-02T13:29+07:00');
    await member.put(`${TIME}/${monday.id}`, { time_range: 'AFTERNOON' }).expect(409);
    await edit(member, TIME, monday, { time_range: 'MORNING' });
    expect(await balanceOf(member)).toMatchObject({ wfh: 1 });

    studio.setClock('2026-03-03T13:30+07:00');
    await member.put(`${TIME}/${tuesday.id}`, { time_range: 'MORNING' }).expect(409);
    await member.post(TIME, timeOff('2026-03-03', '13:00', '14:00')).expect(409);
    await member.post(TIME, timeOff('2026-03-03', '14:00', '15:00')).expect(200);
  });

  it("turns the day at the studio's midnight", async () => {
    studio.setClock('2026-03-02T23:59+07:00');
    await ask(member, wfh('2026-03-02', 'MORNING'));
    studio.setClock('2026-03-03T00:00+07:00');
    await member.post(TIME, wfh('2026-03-02', 'AFTERNOON')).expect(400);
    expect(await requestsOf(member)).toMatchObject([{ date: '2026-03-02' }]);
  });

  it('makes one decision and one notification of two approvals at once', async () => {
    const requests = [
      [TIME, await ask(member, dayOff('2026-03-09'))],
      [PAYMENTS, await addPayment(member)],
    ];
    for (const [path, { id }] of requests) {
      const answers = await Promise.all([hr, ceo].map((by) => by.put(`${path}/${id}`, APPROVE)));
      const [won, lost] = answers.toSorted((a, b) => a.status - b.status);
      expect([won.status, lost.status]).toEqual([200, 409]);
      expect(lost.body.message).toBe(
        `This request has already been approved by ${won.body.data.moderator.name}`,
      );

      await studio.settled();
      const inbox = await dataOf(member.get(NOTIFICATIONS, { limit: 1000 }));
      expect(inbox.filter(({ entity_id }) => entity_id === id)).toMatchObject([
        { action: 'APPROVED' },
      ]);
    }
  });

  it('stores a claim once, however often it is retried', async () => {
    const key = crypto.randomUUID();
    const send = () => dataOf(member.post(PAYMENTS, paymentFields()).set('Idempotency-Key', key));
    const answers = [...(await Promise.all([send(), send()])), await send()];
    const [stored, ...more] = await dataOf(member.get(PAYMENTS));
    expect(more).toEqual([]);
    expect(answers).toEqual([stored, stored, stored]);
  });

  it('sets an advance against the expenses, and exports a formula as text', async () => {
    await edit(member, MEMBERS, member, { name: '=2+3' });
    const due = await addPayment(member, { advance: 1_000_000, title: '+SUM(A1)' });
    studio.setClock('2026-03-03T00:30+07:00');
    const toReturn = await addPayment(member, { advance: 1_500_000, title: '007' });
    expect([due, toReturn]).toMatchObject([
      { total: 1_200_000, amount_due: 200_000 },
      { total: 1_200_000, amount_due: -300_000 },
    ]);
    for (const payment of [due, toReturn]) await edit(hr, PAYMENTS, payment, APPROVE);
    await grant(hr, member, [dayOff('2026-03-09', 'MORNING')]);

    const payments = await sheetAt(accountant, `${PAYMENTS}/export`);
    expect(payments.headers['content-disposition']).toContain('"payments-2026-03-03.xlsx"');
    expect(payments.rows).toMatchObject([
      { Member: '=2+3', Title: '+SUM(A1)', 'To transfer': 200_000 },
      { Member: '=2+3', Title: '007', 'To collect': 300_000 },
    ]);
    const leave = await sheetAt(hr, SHEETS, { type: 'day-off', month: '2026-03' });
    expect(leave.rows).toMatchObject([{ Name: '=2+3', '08': null, '09': 0.5, Total: 0.5 }]);
  });

  it('takes a date of payment as that day in the studio', async () => {
    await editSettings(ceo, { time_zone: 'America/New_York' });
    const payment = await edit(hr, PAYMENTS, await addPayment(member), APPROVE);
    expect(await edit(hr, PAYMENTS, payment, { paid_at: '2026-02-27' })).toMatchObject({
      paid_at: '2026-02-27T05:00:00.000Z',
    });
  });
});

// PostgreSQL does not know the first, and takes the second for Israel's.
it.each(['VST', 'IST'])('dates finished work in a studio whose zone is %s', async (time_zone) => {
  await editSettings(ceo, { time_zone });
  studio.setClock('2026-03-02T19:00Z');
  const project = await addProject(ceo);
  const task = await addTask(ceo, await addGoal(ceo, project), { member_ids: [ceo.id] });
  await editTask(ceo, task, { status: 'COMPLETED' });

  expect(
    await studio.sql('SELECT day::text FROM completions WHERE record_id = $1', [task.id]),
  ).toEqual([{ day: '2026-03-03' }]);
  for (const filter of ['completed_since', 'open_since']) {
    expect(await listIn(ceo, TASKS, project, { [filter]: '2026-03-03' })).toHaveLength(1);
    expect(await listIn(ceo, TASKS, project, { [filter]: '2026-03-04' })).toEqual([]);
  }
});
