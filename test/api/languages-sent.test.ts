import { languageOfSections, splitBugSections } from '../../server/contract/bug-sections';
import { Caller, dataOf } from '../support/caller';
import { newWebhook, TestDiscord } from '../support/discord';
import {
  addGoal,
  addPerson,
  addProject,
  addTask,
  editTask,
  invite,
  PROJECTS,
} from '../support/factories';
import { addFeed, eventsIn } from '../support/integrations';
import { untranslatableInLog } from '../support/logged-fields';
import { TestMailServer } from '../support/mail-server';
import { FRI, MON, sheetAt, TUE, useOffice, WED } from '../support/office';
import { addRelease } from '../support/releases';
import {
  addPayment,
  askAll,
  BALANCES,
  dayOff,
  editSettings,
  fullDays,
  grant,
  lockMonth,
  MEMBERS,
  overtime,
  SHEETS,
  TIME,
} from '../support/requests';
import { until, untilEqual } from '../support/until';
import {
  addBlocker,
  addBug,
  addDeliverable,
  convertToTask,
  NOTIFICATIONS,
  share,
} from '../support/work';

// What the server words for a reader. Hoa, Minh and the CEO chose Vietnamese, and the others nothing.

const LOG = '/v1/activity-logs';
const REPORT = '/v1/week-goals/client-report';

const [smtp, discord] = [new TestMailServer(), new TestDiscord()];
const { studio, people } = useOffice({ client: { name: 'Cleo', permissions: ['Client'] } });

const chooseVietnamese = (person: Caller) =>
  dataOf(person.put('/v1/members/me/locale', { language: 'vi' }));
const asking = (language: string, call) => call.set('Accept-Language', language);

beforeAll(async () => {
  await Promise.all([smtp.start(), discord.start()]);
  for (const person of [people.ceo, people.hr, people.member]) await chooseVietnamese(person);
  await studio.addWorker({ SMTP_URL: smtp.url, DISCORD_URL: discord.url, PUBLIC_URL: studio.url });
});
afterEach(() => studio.sql("UPDATE studio SET language = 'en'"));
afterAll(() => Promise.all([smtp.stop(), discord.stop()]));

const newProject = (fields = {}) =>
  addProject(people.ceo, { name: 'Shop', member_ids: [people.member.id], ...fields });

async function latestLine(filter, language = 'vi') {
  await studio.settled();
  return (await dataOf(asking(language, people.ceo.get(LOG, filter))))[0];
}

async function noticesIn(language: string, person: Caller) {
  await studio.settled();
  return (await dataOf(asking(language, person.get(NOTIFICATIONS)))).map(({ content }) => content);
}

describe('the activity log', () => {
  it('words a line and its changes for its reader, and leaves its raw values alone', async () => {
    const task = await addTask(people.ceo, await addGoal(people.ceo, await newProject()));
    await editTask(people.ceo, task, { status: 'IN_PROGRESS', estimate_hour: 7.5 });
    const [vietnamese, english] = [
      await latestLine({ entity_id: task.id }),
      await latestLine({ entity_id: task.id }, 'en'),
    ];
    expect(vietnamese).toMatchObject({
      deed: 'đã cập nhật task',
      changes: [
        { label: 'Trạng thái', before: 'Cần làm', after: 'Đang làm' },
        { label: 'Ước tính', after: '7,5h' },
      ],
    });
    expect(english).toMatchObject({
      deed: 'updated the task',
      changes: [
        { label: 'Estimation', after: '7.5h' },
        { label: 'Status', before: 'To do', after: 'In progress' },
      ],
      data: vietnamese.data,
    });
  });

  it("writes money and made-up values in the reader's way, and the raw ones in English", async () => {
    await addPayment(people.member);
    expect((await latestLine({ kind: 'payment-request' })).changes).toContainEqual({
      label: 'Khoản chi',
      before: '',
      after: 'Train 700.000đ, Hotel 500.000đ',
    });
    await addFeed(people.colleague);
    expect(
      await latestLine({ entity_id: people.colleague.id, start_date: MON, end_date: MON }),
    ).toMatchObject({
      data: { feed: 'My deadlines' },
      changes: [{ label: 'Lịch đăng ký', after: 'Hạn chót của tôi' }],
    });
  });

  it('shows a leave rule, and the day from which it applies', async () => {
    const sick_leave = { draws_on: 'YEARLY_LIMIT', paid_by: 'INSURANCE', limit: 40 };
    await editSettings(people.ceo, { sick_leave, effective_from: '2099-01-01' });
    const { changes } = await latestLine({ kind: 'settings' }, 'en');
    expect(changes).toMatchObject([
      { label: 'Effective from', after: '01/01/2099' },
      { label: 'Sick leave', after: 'Its own days a year: 40 · paid by: Social insurance' },
    ]);
  });

  it('translates what 0.1.0 stored as English', async () => {
    const id = crypto.randomUUID();
    const data = {
      feed: 'Team absences',
      has_parking: true,
      holdings: ['2 open tasks'],
      devices: ['Chrome on Linux'],
    };
    await studio.sql(
      `INSERT INTO activity_logs (id, event_id, action, entity_type, entity_id, entity_name, data, created_at)
       VALUES ($1, -1, 'member.updated', 'member', $1, 'An', $2, now())`,
      [id, data],
    );
    const { changes } = await latestLine({ entity_id: id });
    expect(changes.map(({ label, after }) => `${label}: ${after}`)).toEqual([
      'Gửi xe: Có',
      'Lịch đăng ký: Lịch vắng của nhóm',
      'Thiết bị: Chrome trên Linux',
      'Việc đang giữ: 2 task chưa xong',
    ]);
  });

  it("is exported in its reader's language", async () => {
    await lockMonth(people.hr, '2026-02');
    await studio.settled();
    // The helper takes the last row for totals.
    const { totals } = await sheetAt(people.ceo, `${LOG}/export`, { kind: 'locked-month' });
    expect(totals).toMatchObject({
      'Hành động': 'đã khóa bảng công',
      'Bản ghi': 'tháng 2 năm 2026',
    });
  });
});

describe('notices and errors', () => {
  it("name a request's dates for each reader", async () => {
    await askAll(people.colleague, [...fullDays(TUE, WED), dayOff(FRI, 'MORNING')]);
    expect(await noticesIn('vi', people.hr)).toContain(
      'Đức đã gửi đơn nghỉ phép ngày 03/03/2026 - 04/03/2026, 06/03/2026 buổi sáng',
    );
    expect(await noticesIn('en', people.hr)).toContain(
      'Đức sent a day-off request for 03/03/2026 - 04/03/2026, 06/03/2026 morning',
    );
  });

  it('name a month in words, and give programs its value', async () => {
    await lockMonth(people.hr, '2026-02');
    const { body } = await asking(
      'vi',
      people.hr.post('/v1/holidays', { date: '2026-02-10', name: 'Tết' }),
    );
    expect(body).toMatchObject({
      message: 'Bảng công tháng 2 năm 2026 đã khóa',
      params: { month: '2026-02' },
    });
  });

  it("name a member's type and holdings", async () => {
    const lead = await addPerson(people.ceo, { name: 'Lan', level: 'Lead' });
    await addProject(lead);
    const successor_id = people.freelancer.id;
    const { body } = await asking(
      'vi',
      people.ceo.post(`${MEMBERS}/${lead.id}/offboard`, { successor_id }),
    );
    expect(body.message).toBe(
      'Fay là Freelancer nên không thể nhận bàn giao 1 vai trò trưởng dự án',
    );
  });

  it.each([
    ['assigned you to', 'đã giao cho bạn'],
    ['rejected your payment request', 'đã từ chối đề nghị thanh toán của bạn:'],
    ['changed the name and status of', 'changed the name and status of'],
  ])('read the verb "%s" of 0.1.0 as "%s"', async (verb, expected) => {
    const person = await addPerson(people.ceo);
    await studio.sql(
      `INSERT INTO notifications (id, version, created_at, updated_at, member_id, action, entity_type, entity_id,
         message, subject, count, url, details)
       VALUES (gen_random_uuid(), 1, now(), now(), $1, 'UPDATE', 'member', $1, $2, '"It"', 1, '/', '{"data": {"name": "It"}}')`,
      [person.id, { code: 'notice.stored', params: { verb } }],
    );
    expect(await dataOf(person.get(NOTIFICATIONS))).toMatchObject([{ verb }]);
    expect(await dataOf(asking('vi', person.get(NOTIFICATIONS)))).toMatchObject([
      { verb: expected },
    ]);
  });
});

describe('mail', () => {
  it("invites in the studio's language, followed by English", async () => {
    const plain = await smtp.mailTo((await invite(people.ceo)).email);
    expect(plain.subject).toMatch(/^[^/]* invited you to Weekline$/);
    expect(plain.html).not.toContain('lang="vi"');

    await editSettings(people.ceo, { language: 'vi' });
    const { subject, text, html } = await smtp.mailTo((await invite(people.ceo)).email);
    expect(subject).toMatch(/ mời bạn vào Weekline \/ .* invited you to Weekline$/);
    expect(text).toMatch(/Nhận lời mời:\nhttp[^]*Accept the invitation:\nhttp/);
    expect(html).toMatch(
      /<html lang="vi">[^]*Nhận lời mời[^]*<div lang="en"[^]*Accept the invitation/,
    );
  });

  it("is otherwise in its recipient's language alone", async () => {
    const { ceo, member, colleague } = people;
    const member_ids = [member.id, colleague.id];
    await addTask(ceo, await addGoal(ceo, await newProject({ member_ids })), {
      name: 'Mailed',
      member_ids,
    });
    await dataOf(ceo.post(`${MEMBERS}/${member.id}/reset-link`));

    const mailTo = ({ member: { email } }: Caller, subject: RegExp) =>
      until(() => smtp.to(email).find((mail) => subject.test(mail.subject)).html);
    expect(await mailTo(member, /đã giao cho bạn .*Mailed$/)).toMatch(
      /<html lang="vi">[^]*Mở trong Weekline[^]*Hủy nhận email/,
    );
    expect(await mailTo(colleague, /assigned you to .*Mailed$/)).toMatch(
      /<html lang="en">[^]*Open in Weekline[^]*Unsubscribe/,
    );
    expect(await mailTo(member, /^Đặt lại mật khẩu/)).not.toContain('password for');
  });
});

describe('Discord', () => {
  it("is posted to in the studio's language, whoever acts", async () => {
    await editSettings(people.ceo, { language: 'vi' });
    const webhook = newWebhook();
    const project = await newProject({
      discord_channel_info: webhook,
      visibility: 'PUBLIC',
      member_ids: [people.colleague.id],
    });
    await addBlocker(people.colleague, project, { name: 'Keys' });
    await untilEqual(() => [discord.linesAt(webhook)[0], '**Vướng mắc mới** · Shop · Keys']);
  });

  it("fails in its reader's language, and still shows a reason that was stored as text", async () => {
    const webhook = newWebhook();
    discord.answerWith(webhook, () => ({ status: 404, body: { code: 10015 } }));
    const project = await newProject({ discord_channel_info: webhook });
    await addBlocker(people.ceo, project);
    const reasonIn = async (language) =>
      (await dataOf(asking(language, people.ceo.get(`${PROJECTS}/${project.id}`)))).discord_failure
        ?.reason;
    await untilEqual(async () => [
      await reasonIn('vi'),
      'Webhook không còn tồn tại (404, mã 10015)',
    ]);
    expect(await reasonIn('en')).toBe('The webhook no longer exists (404, code 10015)');

    await studio.sql(`UPDATE discord_webhooks SET last_error = '"Gone"' WHERE is_stopped`);
    expect(await reasonIn('vi')).toBe('Gone');
  });
});

it("writes a calendar feed in its owner's language", async () => {
  await askAll(people.colleague, [dayOff(WED)]);
  const titlesFor = async (person) =>
    (await eventsIn(await addFeed(person, 'ABSENCES'))).map(({ summary }) => summary);
  expect(await titlesFor(people.hr)).toEqual(['Đức: Nghỉ phép (chờ duyệt)']);
  expect(await titlesFor(people.colleague)).toEqual(['Đức: Day-off (pending)']);

  await addRelease(people.ceo, await newProject(), { name: 'One', target_date: FRI });
  expect(await eventsIn(await addFeed(people.ceo))).toContainEqual(
    expect.objectContaining({ summary: 'Phát hành: One' }),
  );
});

describe('figures', () => {
  it("warn in the reader's language, also once their month is locked", async () => {
    const { hr, accountant, member } = people;
    await grant(hr, member, [overtime(MON, 4.5)]);
    const sheetFor = (person) => sheetAt(person, SHEETS, { type: 'ot', month: '2026-03' });
    const open = await sheetFor(hr);
    expect(open.rows).toMatchObject([
      { 'Giờ x1,5': 4.5, 'Cảnh báo': 'Làm thêm 4,5 giờ ngày 02/03/2026, vượt giới hạn 4 giờ' },
    ]);
    expect(open.totals).toMatchObject({ Mã: 'Tổng', 'Tổng giờ': 4.5 });

    await lockMonth(hr, '2026-03');
    expect((await sheetFor(hr)).rows).toEqual(open.rows);
    expect((await sheetFor(accountant)).rows).toMatchObject([
      { Warnings: '4.5 hours of overtime on 02/03/2026, past the limit of 4' },
    ]);

    const asText = JSON.stringify([{ date: MON, message: 'Too long' }]);
    await studio.sql('UPDATE payroll_lines SET warnings = $1', [asText]);
    expect((await sheetFor(hr)).rows).toMatchObject([{ 'Cảnh báo': 'Too long' }]);
  });

  it('say which limit of leave is passed', async () => {
    const query = { leave_type: 'Marriage', dates: [MON, TUE, WED, FRI].join() };
    const { limit_passed } = await dataOf(people.member.get(`${TIME}/leave-outlook`, query));
    expect(limit_passed).toBe('Nghỉ kết hôn được trả lương 3 ngày mỗi lần');
  });

  it('have Vietnamese headers and notes in the balances', async () => {
    const { rows, title, headers } = await sheetAt(people.hr, `${BALANCES}/export`);
    expect(title).toMatch(/^Số dư phép \d{4}$/);
    expect(headers['content-disposition']).toMatch(/"leave-balances-\d{4}.xlsx"/);
    expect(rows).toContainEqual(
      expect.objectContaining({ Tên: 'Minh', 'Còn lại': 12, 'Ghi chú': 'Chưa có ngày bắt đầu' }),
    );
  });
});

it("shows a published report in each reader's language, also one that 0.1.0 stored", async () => {
  const { ceo, member, client } = people;
  const project = await newProject({ stakeholder_emails: [client.member.email], start_date: MON });
  const week = { project_id: project.id, week_time_id: MON };
  await share(
    ceo,
    await addDeliverable(member, await addGoal(ceo, project, { week_time_id: MON })),
  );
  await addBlocker(ceo, project);
  await dataOf(ceo.post('/v1/client-reports', week));

  const sectionsIn = async (language) =>
    (await dataOf(asking(language, client.get(REPORT, week)))).sections;
  const notesOf = ({ met, missed, deliverables, blockers }) =>
    [...met, ...missed, ...deliverables, ...blockers].map(({ note }) => note);
  const [english, vietnamese] = [await sectionsIn('en'), await sectionsIn('vi')];
  expect(notesOf(english)).toEqual(['1/1 tasks', 'Waiting for the client', 'Open']);
  expect(notesOf(vietnamese)).toEqual(['1/1 task', 'Chờ khách hàng', 'Chưa giải quyết']);

  await studio.sql('UPDATE client_reports SET sections = $1', [english]);
  expect([await sectionsIn('en'), await sectionsIn('vi')]).toEqual([english, vietnamese]);
});

it("makes up names in the studio's language, and reads its headings back in any", async () => {
  const { ceo } = people;
  await editSettings(ceo, { language: 'vi' });
  const project = await newProject({ management_type: 'TASK' });
  const bug = await addBug(ceo, project, { expected_result: 'It works' });
  const { description } = await convertToTask(ceo, bug, { week_time_id: MON });
  expect(description).toContain('Kết quả mong đợi');
  expect(languageOfSections(description)).toBe('vi');
  expect(splitBugSections(description).expected_result).toBe('It works');
});

it("names a country's holidays, and the countries, in the reader's language", async () => {
  const { items, countries } = await dataOf(
    people.hr.get('/v1/holidays/of-country', { country: 'VN', year: 2027 }),
  );
  expect(items[0]).toEqual({ date: '2027-01-01', name: 'Tết Dương lịch' });
  expect(countries).toContainEqual({ code: 'DE', name: 'Đức' });
});

it('has a label and a word for all that these tests logged', async () => {
  expect(await untranslatableInLog(studio)).toEqual([]);
});
