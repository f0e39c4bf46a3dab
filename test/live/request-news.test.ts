import { asDay } from '../../server/contract/messages';
import { dataOf } from '../support/caller';
import { upload } from '../support/files';
import { listenAs } from '../support/listener';
import { sheetAt, useOffice } from '../support/office';
import {
  addHoliday,
  addPayment,
  adjust,
  adjustmentFields,
  ADJUSTMENTS,
  APPROVE,
  ask,
  askAll,
  dayOff,
  decideAll,
  editSettings,
  lockMonth,
  LOCKS,
  MEMBERS,
  onBehalfOf,
  overtime,
  PAYMENTS,
  period,
  REJECT,
  setPeriods,
  SHEETS,
  TAKE_BACK,
  TIME,
  wfh,
} from '../support/requests';
import { edit, NOTIFICATIONS, remove } from '../support/work';
import { crawl, everyRead } from './crawl';

const { studio, people } = useOffice({
  adminAlone: { name: 'Adam', permissions: ['Member', 'Admin'] },
});
let hr, accountant, member, colleague, freelancer, adminAlone;
beforeAll(async () => {
  ({ hr, accountant, member, colleague, freelancer, adminAlone } = people);
  await studio.addWorker();
});
beforeEach(() => news());

/** What each person was told since the last call. */
async function news() {
  await studio.settled();
  const told = {};
  for (const [key, person] of Object.entries(people)) {
    const inbox = await dataOf(person.get(NOTIFICATIONS));
    if (inbox.length > 0) told[key] = inbox.map(({ content }) => content).join('; ');
  }
  await studio.sql('DELETE FROM notifications');
  return told;
}

it('tells deciders what waits for them, and a member what became of their time', async () => {
  const leave = await askAll(member, [dayOff('2026-03-03'), dayOff('2026-03-04')]);
  await ask(member, wfh('2026-03-05'));
  const sent = 'Minh sent a day-off request for 03/03/2026 - 04/03/2026';
  expect(await news()).toEqual({ ceo: sent, hr: sent });

  await decideAll(hr, leave);
  await studio.settled();
  expect(await dataOf(member.get(NOTIFICATIONS))).toMatchObject([
    {
      action: 'APPROVED',
      entity_type: 'time_request',
      url: `/time-request/calendar?month=2026-03&request=${leave[0].id}`,
    },
  ]);
  expect(await news()).toEqual({
    member: 'Hoa approved your day-off request for 03/03/2026 - 04/03/2026',
  });

  await edit(member, TIME, leave[0], { time_range: 'MORNING' });
  const changed = 'Minh changed a day-off request for 03/03/2026 morning';
  expect(await news()).toEqual({ ceo: changed, hr: changed });
  await edit(hr, TIME, leave[0], REJECT);
  expect(await news()).toEqual({
    member: 'Hoa rejected your day-off request for 03/03/2026 morning',
  });

  await ask(hr, onBehalfOf(member, overtime('2026-03-01')));
  expect(await news()).toEqual({
    ceo: "Hoa entered Minh's overtime request for 01/03/2026",
    member: 'Hoa entered your overtime request for 01/03/2026',
  });
  await addHoliday(hr, '2026-03-05');
  expect(await news()).toEqual({
    member: 'Hoa added a holiday, and so cancelled your WFH request for 05/03/2026',
  });
  await adjust(hr, member, -11);
  expect(await news()).toEqual({ member: 'Hoa set your allowance of days off to 1 day for 2026' });
});

it('does the same for a payment', async () => {
  const payment = await addPayment(freelancer);
  const asked = 'Fay sent the payment request Trip';
  expect(await news()).toEqual({ ceo: asked, hr: asked, accountant: asked });
  await edit(hr, PAYMENTS, payment, APPROVE);
  expect(await news()).toEqual({ freelancer: 'Hoa approved your payment request Trip' });
  await edit(accountant, PAYMENTS, payment, { paid_at: '2026-03-02' });
  await studio.settled();
  expect(await dataOf(freelancer.get(NOTIFICATIONS))).toMatchObject([
    { content: 'Thu settled your payment request Trip', url: `/payment-request/${payment.id}` },
  ]);
});

it('tells deciders when approved leave is deleted, and the log whose it was', async () => {
  const [approved, pending] = await askAll(member, [dayOff('2026-03-03'), dayOff('2026-03-05')]);
  await edit(hr, TIME, approved, APPROVE);
  await news();
  await remove(member, TIME, pending);
  expect(await news()).toEqual({});
  await remove(member, TIME, approved);
  const deleted = 'Minh deleted an approved day-off request for 03/03/2026';
  expect(await news()).toEqual({ ceo: deleted, hr: deleted });
  const lines = await dataOf(adminAlone.get('/v1/activity-logs', { limit: 100 }));
  expect(lines).toContainEqual(
    expect.objectContaining({
      action: 'time_request.deleted',
      entity_name: "Minh's day-off request for 03/03/2026",
    }),
  );
});

it('tells a member of the requests that a change of employment or of the week cancels', async () => {
  await askAll(member, [dayOff('2026-03-06'), dayOff('2026-04-01')]);
  await news();
  await setPeriods(hr, member, period(null, '2026-03-31'));
  expect(await news()).toEqual({
    member: 'Hoa changed your employment, and so cancelled your day-off request for 01/04/2026',
  });
  await editSettings(hr, { work_days: [1, 2, 3, 4] });
  expect(await news()).toEqual({
    member: 'Hoa changed the work days, and so cancelled your day-off request for 06/03/2026',
  });
});

it('tells a member that a decision was taken back, and the decider what the member then did', async () => {
  const payment = await edit(hr, PAYMENTS, await addPayment(member), APPROVE);
  await news();
  await edit(accountant, PAYMENTS, payment, TAKE_BACK);
  expect(await news()).toEqual({
    member: 'Thu took back the approval of your payment request Trip',
  });
  await edit(member, PAYMENTS, payment, { advance: 1 });
  expect(await news()).toEqual({ accountant: 'Minh changed the payment request Trip' });
  await remove(member, PAYMENTS, payment);
  expect(await news()).toEqual({ accountant: 'Minh deleted the payment request Trip' });
  expect(
    await studio.sql(
      "SELECT entity_message, data FROM activity_logs WHERE action = 'payment_request.reopened'",
    ),
  ).toEqual([
    {
      entity_message: { code: 'payment.nameInLog', params: { title: 'Trip', member: 'Minh' } },
      data: { status: 'IN_PROGRESS', reopened_reason: TAKE_BACK.reason },
    },
  ]);
});

it('logs who did what, exports included', async () => {
  const [{ last }] = await studio.sql('SELECT max(event_id) AS last FROM activity_logs');
  const request = await ask(member, overtime('2026-03-03'));
  await edit(member, TIME, request, { ot_hours: 3 });
  await edit(hr, TIME, request, APPROVE);
  await remove(member, TIME, request);
  await remove(hr, LOCKS, await lockMonth(hr, '2026-02'));
  await editSettings(adminAlone, { parking_fee: 6000 });
  await edit(hr, MEMBERS, member, { has_parking: true });
  await sheetAt(accountant, SHEETS, { type: 'parking', month: '2026-03' });
  await studio.settled();

  const lines = await studio.sql(
    `SELECT invoker_name || ' ' || action AS line, old_data, data FROM activity_logs
     WHERE event_id > $1 ORDER BY event_id`,
    [last],
  );
  expect(lines).toMatchObject([
    { line: 'Minh time_request.created', data: { date: '2026-03-03', ot_hours: 2 } },
    { line: 'Minh time_request.updated', old_data: { ot_hours: 2 }, data: { ot_hours: 3 } },
    { line: 'Hoa time_request.decided', data: APPROVE },
    { line: 'Minh time_request.deleted', data: null },
    { line: 'Hoa month.locked' },
    { line: 'Hoa month.unlocked' },
    { line: 'Adam studio.updated', old_data: { parking_fee: 5000 }, data: { parking_fee: 6000 } },
    {
      line: 'Hoa member.employment_changed',
      data: {
        parking: [{ code: 'employment.name.parkingOn', params: { day: asDay('2026-03-01') } }],
      },
    },
    { line: 'Thu sheet.exported', data: { rows: 1 } },
  ]);
});

describe('secrets', () => {
  const OF_LEAVE = ['NOTE-MARK', 'CERTIFICATE-MARK', 'REASON-MARK', 'Sick', 'Unpaid'];
  const OF_ALLOWANCE = ['ALLOWANCE-MARK'];
  const OF_PAYMENT = ['TITLE-MARK', 'ACCOUNT-MARK', 'RECEIPT-MARK'];
  const OF_PROFILE = ['SAVED-MARK', '1987-06'];
  const bank = (mark) => ({
    payment_information: { name: mark, bank: mark, account_number: mark },
  });

  async function liveAMonth() {
    await edit(member, MEMBERS, member, { birthday: '1987-06-05', ...bank('SAVED-MARK') });
    const { url } = await upload(member, 'CERTIFICATE-MARK', 'CERTIFICATE-MARK');
    const secret = { note: 'NOTE-MARK', leave_type: 'Sick', certificate_url: url };
    const leave = await askAll(
      member,
      ['03', '04', '05'].map((day) => dayOff(`2026-03-${day}`, 'FULL_DAY', secret)),
    );
    await edit(member, TIME, leave[0], { leave_type: 'Unpaid' });
    await edit(hr, TIME, leave[0], APPROVE);
    await edit(hr, TIME, leave[1], { ...REJECT, rejected_reason: 'REASON-MARK' });
    await remove(member, TIME, leave[2]);
    await dataOf(hr.post(ADJUSTMENTS, { ...adjustmentFields(member), reason: 'ALLOWANCE-MARK' }));

    const attachments = [await upload(member, 'RECEIPT-MARK', 'RECEIPT-MARK')];
    const payment = await addPayment(member, { title: 'TITLE-MARK', attachments });
    await edit(member, PAYMENTS, payment, bank('ACCOUNT-MARK'));
    await edit(hr, PAYMENTS, payment, APPROVE);
    await studio.settled();
    return { leave: leave[0], payment };
  }

  it('reach only those who may know them, by any route or socket, and never the log', async () => {
    const ALL = [...OF_LEAVE, ...OF_ALLOWANCE, ...OF_PAYMENT, ...OF_PROFILE];
    const foundIn = (value) => ALL.filter((secret) => JSON.stringify(value).includes(secret));
    const allowed = new Map([
      [colleague, []],
      [freelancer, []],
      [adminAlone, []],
      [accountant, OF_PAYMENT],
      [hr, [...OF_LEAVE, ...OF_ALLOWANCE, ...OF_PAYMENT]],
    ]);
    const tabs = new Map();
    for (const person of allowed.keys()) tabs.set(person, await listenAs(person));
    await liveAMonth();

    const reads = await everyRead(studio);
    // With no project in the studio, only these can find a record by its id.
    const paths = reads.filter(
      (path) => !/[/=][0-9a-f]{8}-/.test(path) || /requests|members|files|leave|records/.test(path),
    );
    for (const [person, secrets] of allowed) {
      const answers = await crawl(person, paths);
      expect(answers.filter(({ status }) => status >= 500 || status === 401)).toEqual([]);
      // A socket answers only after all that it was sent before.
      await tabs.get(person).watch({ project_id: crypto.randomUUID() });
      expect(foundIn([answers, tabs.get(person).heard])).toEqual(secrets);
    }
    expect(foundIn(tabs.get(hr).heard)).toEqual([...OF_LEAVE, ...OF_PAYMENT]);
    expect(foundIn(await dataOf(member.get(`${MEMBERS}/me`)))).toEqual(OF_PROFILE);
    for (const table of ['activity_logs', 'notifications'])
      expect(foundIn(await studio.sql(`SELECT * FROM ${table}`))).toEqual(['TITLE-MARK']);
  });

  it('cannot be guessed at through an edit', async () => {
    const { leave, payment } = await liveAMonth();
    const guesses = [
      [`${TIME}/${leave.id}`, 'leave_type', 'Unpaid', 'Paid'],
      [`${PAYMENTS}/${payment.id}`, 'title', 'TITLE-MARK', 'Wrong'],
      [`${MEMBERS}/${member.id}`, 'birthday', '1987-06-05', '1988-06-05'],
    ];
    for (const [path, field, right, wrong] of guesses) {
      for (const bodyOf of [(fields) => fields, (expected) => ({ expected })]) {
        const answerTo = async (value) =>
          (await colleague.put(path, bodyOf({ [field]: value }))).body;
        expect(await answerTo(right)).toEqual(await answerTo(wrong));
      }
    }
    expect(await dataOf(colleague.get(TIME))).toMatchObject([
      { member: { name: 'Minh' }, type: 'DAY_OFF', date: '2026-03-03', is_billable: null },
    ]);
  });
});
