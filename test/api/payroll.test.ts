import { dataOf, namesOf } from '../support/caller';
import { invite } from '../support/factories';
import { sheetAt, useOffice } from '../support/office';
import {
  addHoliday,
  adjust,
  APPROVE,
  ask,
  dayOff,
  editSettings,
  grant,
  HOLIDAYS,
  lockMonth,
  LOCKS,
  MEMBERS,
  onBehalfOf,
  overtime,
  REJECT,
  requestsOf,
  SETTINGS,
  TEAMS,
  SHEETS,
  TIME,
  timeOff,
  wfh,
} from '../support/requests';
import { edit, read, refusalOf, remove } from '../support/work';

const { people } = useOffice({ client: { name: 'Client', permissions: ['Client'] } });
let ceo, hr, accountant, member, colleague, freelancer, client;
beforeAll(() => ({ ceo, hr, accountant, member, colleague, freelancer, client } = people));

const march = (day: number) => `2026-03-${String(day).padStart(2, '0')}`;
const DAY_HEADERS = Array.from({ length: 31 }, (_, index) => march(index + 1).slice(8));
const BILLABLE = 'Billable (company pays)';
const INSURED = 'Insured (social insurance pays)';
const TABS = ['day-off', 'summary', 'parking', 'summary-all'];

const tab = (name, query = {}) => dataOf(accountant.get(`${TIME}/${name}`, query));
const exported = (type, month = '2026-03') => sheetAt(accountant, SHEETS, { type, month });
const employ = (person, fields) => edit(hr, MEMBERS, person, fields);

/** Minh has 2 days off and 6 at home, and parks. Đức has 3.5 days off, of which 3 are billable. */
async function fillMarch() {
  await employ(member, { employee_code: '007', has_parking: true });
  await grant(hr, member, [
    ...[3, 4].map((day) => dayOff(march(day))),
    ...[5, 6, 9, 10, 16, 17].map((day) => wfh(march(day))),
    timeOff(march(11), '09:00', '10:30'),
    overtime(march(12), 1.1),
    overtime(march(13), 2.2),
    overtime(march(14), 8),
    dayOff('2026-04-01'),
  ]);
  await grant(hr, colleague, [
    ...[3, 4, 5].map((day) => dayOff(march(day))),
    dayOff(march(31), 'MORNING'),
  ]);
  await grant(hr, freelancer, [overtime(march(1), 4)]);
  await edit(hr, TIME, await ask(member, overtime(march(20))), REJECT);
}

describe('the dashboard and its exports', () => {
  it('give the same figures, of approved requests only', async () => {
    await fillMarch();
    await ask(member, dayOff(march(25)));
    await remove(member, TIME, await ask(member, wfh(march(26))));

    expect(await tab('day-off')).toMatchObject([
      { name: 'Đức', total: 3.5, billable_day_off: 3 },
      { name: 'Minh', code: '007', total: 2, dates: [{ date: march(3) }, { date: march(4) }] },
    ]);
    const daysOff = await exported('day-off');
    expect(daysOff.header).toEqual([
      ...['Code', 'Name', ...DAY_HEADERS],
      ...['Total', BILLABLE, INSURED, 'Unpaid'],
    ]);
    expect(daysOff.rows).toMatchObject([
      { Code: null, Name: 'Đức', '03': 1, '31': 0.5, Total: 3.5, [BILLABLE]: 3, Unpaid: 0.5 },
      { Code: '007', Name: 'Minh', '03': 1, '25': null, Total: 2, [BILLABLE]: 2 },
    ]);
    expect(daysOff.totals).toMatchObject({ Code: 'Total', '03': 2, '06': null, Total: 5.5 });

    expect(await tab('summary')).toMatchObject([
      { name: 'Fay', total_double: { days: [march(1)], total: 4 } },
      {
        name: 'Minh',
        total_ot: 11.3,
        total_one_and_half: { total: 3.3 },
        total_triple: { total: 0 },
      },
    ]);
    const extra = await exported('ot');
    expect([extra.header, ...[...extra.rows, extra.totals].map(Object.values)]).toEqual([
      ['Code', 'Name', 'x1.5 days', 'x1.5 hours', 'x2 days', 'x2 hours', 'Total hours'],
      [null, 'Fay', null, 0, '01/03', 4, 4],
      ['007', 'Minh', '12/03, 13/03', 3.3, '14/03', 8, 11.3],
      ['Total', null, null, 3.3, null, 12, 15.3],
    ]);

    expect(await tab('parking')).toMatchObject([{ name: 'Minh', total: 14, amount: 70_000 }]);
    const parking = await exported('parking');
    expect(parking.header).toEqual(['Code', 'Name', ...DAY_HEADERS, 'Total', 'Amount']);
    expect(parking.rows).toMatchObject([{ '01': null, '02': 1, '03': null, '05': null, '25': 1 }]);
    expect(parking.totals).toMatchObject({ Total: 14, Amount: 70_000 });

    const everyone = await tab('summary-all');
    expect(namesOf(everyone)).toEqual([ceo.member.name, 'Đức', 'Fay', 'Hoa', 'Minh', 'Thu']);
    const summary = await exported('summary');
    expect(summary.rows).toEqual(
      everyone.map((row) => ({
        Code: row.code,
        Name: row.name,
        'Day off': row.total_day_off,
        [BILLABLE]: row.billable_day_off,
        [INSURED]: 0,
        Unpaid: row.total_day_off - row.billable_day_off,
        WFH: row.total_wfh,
        'Time-off hours': row.total_time_off,
        'OT hours': row.total_ot,
        'Work days': 22,
        'Work hours': 176,
      })),
    );
    expect(Object.values(summary.totals)).toEqual([
      'Total',
      null,
      5.5,
      5,
      0,
      0.5,
      6,
      1.5,
      15.3,
      132,
      1056,
    ]);
  });

  it.each(['day-off', 'ot', 'parking', 'summary'])('name the file of %s', async (type) => {
    const { headers, header, totals } = await exported(type, '2028-02');
    expect(headers['content-disposition']).toBe(`attachment; filename="${type}-2028-02.xlsx"`);
    expect(headers['content-type']).toContain('spreadsheetml.sheet');
    expect(header.filter((name) => /^\d+$/.test(name))).toHaveLength(/^[dp]/.test(type) ? 29 : 0);
    expect(totals[type === 'summary' ? 'OT hours' : header.at(-1)]).toBe(0);
  });

  it('search by name or code, page, and take any range or status', async () => {
    await fillMarch();
    await ask(colleague, overtime(march(21), 5));
    expect(namesOf(await tab('summary-all', { name: 'duc' }))).toEqual(['Đức']);
    expect(namesOf(await tab('day-off', { name: '007' }))).toEqual(['Minh']);
    expect(await tab('summary', { type: 'WFH' })).toMatchObject([{ name: 'Minh', total: 6 }]);
    expect(await tab('day-off', { type: 'WFH' })).toEqual(await tab('summary', { type: 'WFH' }));
    expect(await tab('parking', { type: 'OT' })).toEqual(await tab('parking'));
    expect(await tab('summary', { status: 'PENDING' })).toMatchObject([{ total_ot: 5 }]);
    expect(await tab('day-off', { start_date: march(31), end_date: '2026-04-01' })).toMatchObject([
      { total: 0.5 },
      { total: 1 },
    ]);
    const { body } = await hr.get(`${TIME}/summary-all`, { offset: 4, limit: 1 });
    expect(body).toMatchObject({ total: 6, data: [{ name: 'Minh', total_wfh: 6 }] });

    const range = { start_date: '2026-01-01', end_date: '2027-01-02' };
    expect(await refusalOf(hr.get(`${TIME}/parking`, range))).toMatch(/at most 366 days/);
  });

  it('rate overtime on a holiday x3 in a column of its own, or x2', async () => {
    await grant(hr, member, [overtime(march(3), 3), overtime(march(7), 1)]);
    await addHoliday(hr, march(3));
    expect((await exported('ot')).rows).toMatchObject([
      { 'x2 hours': 1, 'x3 days': '03/03', 'x3 hours': 3, 'Total hours': 4 },
    ]);
    await editSettings(ceo, { holiday_ot_rate: 2 });
    const { header, rows } = await exported('ot');
    expect(rows).toMatchObject([{ 'x1.5 hours': 0, 'x2 hours': 4 }]);
    expect(header).not.toContain('x3 hours');
  });

  it('count parking for half a day in the office, from the start date', async () => {
    await employ(member, { has_parking: true, start_date: march(23) });
    await employ(colleague, { has_parking: true, start_date: '2026-04-01' });
    await addHoliday(hr, march(31));
    await editSettings(ceo, { parking_fee: 7000 });
    await grant(hr, member, [
      wfh(march(23), 'MORNING'),
      wfh(march(24), 'MORNING'),
      dayOff(march(24), 'AFTERNOON'),
    ]);
    const parking = await tab('parking');
    expect(parking).toMatchObject([{ name: 'Minh', total: 5, amount: 35_000 }]);
    expect(await tab('parking', { status: 'PENDING' })).toEqual(parking);
  });
});

describe('a locked month', () => {
  it('has nothing pending, and refuses every change until it is unlocked', async () => {
    const holiday = await addHoliday(hr, march(30));
    const inApril = await ask(member, wfh('2026-04-01'));
    const request = await ask(member, dayOff(march(31)));
    const lockMarch = () => hr.post(LOCKS, { month: '2026-03' });
    expect(await refusalOf(lockMarch(), 409)).toBe(
      'March 2026 cannot be locked while 1 request is pending',
    );
    await edit(hr, TIME, request, APPROVE);
    const lock = await dataOf(lockMarch());
    expect(await dataOf(member.get(LOCKS))).toEqual([lock]);

    const changes = [
      lockMarch,
      () => member.post(TIME, overtime(march(10))),
      () => hr.post(TIME, onBehalfOf(member, wfh(march(10)))),
      () => hr.put(`${TIME}/${request.id}`, { date: '2026-04-02' }),
      () => member.put(`${TIME}/${inApril.id}`, { date: march(10) }),
      () => hr.delete(`${TIME}/${request.id}`),
      () => hr.post(HOLIDAYS, { date: march(10), name: 'Late' }),
      () => hr.put(`${HOLIDAYS}/${holiday.id}`, { date: '2026-04-30' }),
      () => hr.delete(`${HOLIDAYS}/${holiday.id}`),
    ];
    for (const change of changes)
      expect(await refusalOf(change(), 409)).toBe('March 2026 is locked for payroll');

    await remove(hr, LOCKS, lock);
    await remove(hr, TIME, request);
  });

  it('keeps its figures when settings, allowances and enrolment change, and when it is unlocked', async () => {
    await fillMarch();
    const figures = () => Promise.all(TABS.map((name) => tab(name)));
    const before = await figures();
    const lock = await lockMonth(hr, '2026-03');
    await editSettings(ceo, { parking_fee: 1, work_days: [3], holiday_ot_rate: 2 });
    await editSettings(ceo, { day_off_per_month: 5 });
    await adjust(hr, member, -11);
    await employ(member, { has_parking: false });
    await employ(colleague, { has_parking: true });
    expect(await figures()).toEqual(before);
    expect((await requestsOf(member)).at(-1)).toMatchObject({ billable_days: 0 });

    await remove(hr, LOCKS, lock);
    expect(await figures()).toEqual(before);
    await lockMonth(hr, '2026-03');
    expect(await figures()).toEqual(before);
    expect(await tab('parking', { start_date: '2026-04-01' })).toMatchObject([
      { name: 'Đức', amount: 5 },
    ]);
  });

  it('keeps its names and codes, and its rows', async () => {
    await fillMarch();
    await lockMonth(hr, '2026-03');
    const before = await exported('summary');
    await edit(ceo, MEMBERS, colleague, { name: 'Renamed', employee_code: 'NEW' });
    await employ(member, { employee_code: '008' });
    const newcomer = await invite(ceo);
    const after = await exported('summary');
    const working = await tab(`summary/${member.id}`, { month: '2026-03' });
    await edit(ceo, MEMBERS, colleague, { name: 'Đức' });
    await edit(ceo, MEMBERS, newcomer, { permissions: ['Freelancer'] });
    expect(after.rows).toEqual(before.rows);
    expect(working).toMatchObject({ code: '007', is_locked: true });
  });

  it('moves, once unlocked, only by a change that is about it', async () => {
    await editSettings(hr, { day_off_per_year: 0 });
    await grant(hr, member, [dayOff(march(3))]);
    const lock = await lockMonth(hr, '2026-03');
    await adjust(hr, member, 2);
    await remove(hr, LOCKS, lock);
    await addHoliday(hr, '2026-04-30');
    await grant(hr, member, [dayOff('2026-05-04'), overtime(march(7))]);
    await grant(hr, colleague, [dayOff(march(4))]);
    expect(await tab('day-off', { name: 'Minh' })).toMatchObject([{ unpaid_day_off: 1 }]);
    await adjust(hr, member, 1);
    expect(await tab('day-off', { name: 'Minh' })).toMatchObject([{ billable_day_off: 1 }]);
  });

  it('is never locked with a request that arrives at the same moment', async () => {
    const answers = await Promise.all([
      member.post(TIME, dayOff(march(10))),
      hr.post(LOCKS, { month: '2026-03' }),
    ]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  });
});

describe('what the rules depend on', () => {
  it('has the default settings, which change field by field', async () => {
    expect(await dataOf(member.get(SETTINGS))).toMatchObject({
      work_days: [1, 2, 3, 4, 5],
      work_hours: 8,
      day_off_per_year: 12,
      day_off_per_month: 3,
      wfh_per_week: 2.5,
      time_off_per_week: 2,
      backdate_days: 30,
      holiday_ot_rate: 3,
      parking_fee: 5000,
      feedback_url: null,
    });
    const links = { org_chart_url: 'example.com/chart', feedback_url: 'https://example.com/say' };
    expect(await editSettings(ceo, { ...links, work_days: [6, 1, 1] })).toMatchObject({
      org_chart_url: 'https://example.com/chart',
      work_days: [1, 6],
      parking_fee: 5000,
    });
    expect(await dataOf(client.get(SETTINGS))).toMatchObject({ ...links, org_chart_url: null });
    await ask(member, wfh(march(7)));
    await ceo.put(SETTINGS, { work_days: [2], expected: { work_days: [1] } }).expect(409);
  });

  it.each([
    [{ time_zone: 'Mars/Olympus' }, 'Time zone must be an IANA name'],
    [{ work_days: [] }, 'Choose at least one work day'],
    [{ work_days: [0] }, 'must be at least 1'],
    [{ wfh_per_week: 1.2 }, 'WFH days a week must be in steps of 0.5'],
    [{ holiday_ot_rate: 4 }, 'Holiday overtime rate must be at most 3'],
    [{ parking_fee: '5.000' }, 'Parking fee must be a number'],
    [{ feedback_url: 'javascript:alert(1)' }, 'The link is invalid'],
  ])('refuses the setting %j', async (fields, message) => {
    expect(await refusalOf(ceo.put(SETTINGS, fields))).toContain(message);
  });

  it('keeps a leader in their roster, and Clients out of it', async () => {
    const [team] = await dataOf(ceo.get(TEAMS));
    const led = await edit(ceo, TEAMS, team, { member_ids: [freelancer.id], leader_id: member.id });
    expect(namesOf(led.members)).toEqual(['Fay', 'Minh']);
    expect(await edit(ceo, TEAMS, team, { member_ids: [freelancer.id] })).toEqual(led);
    expect(await dataOf(hr.get(TEAMS, { memberIds: freelancer.id }))).toEqual([led]);
    expect(await read(hr, MEMBERS, member)).toMatchObject({ teams: [{ name: team.name }] });

    const put = (fields) => ceo.put(`${TEAMS}/${team.id}`, fields);
    await put({ member_ids: [client.id] }).expect(400);
    await put({ leader_id: client.id }).expect(400);
    await put({ member_ids: [hr.id], expected: { member_ids: [] } }).expect(409);
    expect(await dataOf(put({ member_ids: [], leader_id: null }))).toMatchObject({ members: [] });
  });

  it('leaves employment to HR, and a birthday and bank details to their member', async () => {
    const employment = { employee_code: 'NV-01', start_date: '2025-01-06', has_parking: true };
    await employ(member, employment);
    const own = { phone: '0912 345 678', birthday: '1996-02-29' };
    const profile = await edit(member, MEMBERS, member, { ...own, ...employment });
    expect(profile).toMatchObject({ ...own, ...employment });
    expect(await dataOf(hr.get(`${MEMBERS}/employees`, { name: 'Minh' }))).toMatchObject([
      { ...employment, birthday: null },
    ]);
    expect(await dataOf(colleague.get(`${MEMBERS}/dob`))).toEqual([
      { id: member.id, name: 'Minh', avatar: null, birthday_day: '02-29' },
    ]);

    const refusal = (by, { id }, fields, status?) =>
      refusalOf(by.put(`${MEMBERS}/${id}`, fields), status);
    await refusal(member, member, { has_parking: false }, 403);
    await refusal(ceo, member, { birthday: '1990-01-01' }, 403);
    await refusal(hr, client, { has_parking: true }, 409);
    expect(await refusal(hr, colleague, { employee_code: 'nv-01' }, 409)).toMatch(/^Minh already/);
    expect(await refusal(member, member, { birthday: march(3) })).toMatch(/in the future/);
    expect(await refusal(member, member, { phone: '12' })).toMatch(/^Phone must be/);
  });
});
