import { daysBetween } from '../../server/contract/dates';
import { dataOf, namesOf } from '../support/caller';
import { download, PDF, upload } from '../support/files';
import { sheetAt, useOffice } from '../support/office';
import {
  addHoliday,
  adjust,
  APPROVE,
  ask,
  askAll,
  balanceOf,
  BALANCES,
  billableDaysOf,
  dayOff,
  editSettings,
  fullDays,
  grant,
  HOLIDAYS,
  leave,
  leaveBalanceOf,
  lockMonth,
  overtime,
  period,
  requestsOf,
  setPeriods,
  SHEETS,
  TIME,
} from '../support/requests';
import { edit, read, refusalOf, remove } from '../support/work';

const { studio, people } = useOffice({
  adminAlone: { name: 'Adam', permissions: ['Member', 'Admin'] },
});
let hr, accountant, member, colleague, adminAlone;
beforeAll(() => ({ hr, accountant, member, colleague, adminAlone } = people));

const on = (day: string) => studio.setClock(`${day}T08:00+07:00`);
const march = (...days: number[]) => days.map((day) => `2026-03-${String(day).padStart(2, '0')}`);
const payOf = async (person) =>
  (await requestsOf(person)).map(({ billable_days, insured_days }) => [
    billable_days,
    insured_days,
  ]);

describe("a year's entitlement", () => {
  it.each([
    ['starts on the 16th, with 11 of 22 work days', [period('2026-09-16')], 4],
    ['starts a day later', [period('2026-09-17')], 3],
    ['starts in December', [period('2026-12-01')], 1],
    ['has been here since March 2019', [period('2019-03-04')], 13],
    ['completes five years with the year', [period('2022-01-01')], 13],
    ['is a day short of that', [period('2022-01-02')], 12],
    ['leaves before the fifth anniversary', [period('2021-09-01', '2026-06-30')], 6],
    ['leaves after it: 13 x 7 / 12', [period('2021-03-01', '2026-07-31')], 7.5],
    [
      'was away for two of those years',
      [period('2020-01-06', '2022-01-05'), period('2024-01-08')],
      12,
    ],
    ['has not started', [period('2027-01-04')], 0],
  ])('of someone who %s', async (_, periods, entitled) => {
    await setPeriods(hr, member, ...periods);
    expect(await leaveBalanceOf(member, member, 2026)).toMatchObject({
      entitled,
      left: entitled,
      has_start_date: true,
    });
  });

  it('is whole without a start date, which is flagged, or without pro-rating', async () => {
    expect(await leaveBalanceOf(hr, member)).toMatchObject({ entitled: 12, has_start_date: false });
    await setPeriods(hr, member, period('2026-12-01'));
    await editSettings(hr, { prorates_leave: false });
    expect(await leaveBalanceOf(hr, member)).toMatchObject({ entitled: 12 });
  });

  it('pays no more than it holds', async () => {
    await setPeriods(hr, member, period('2026-12-01'));
    await askAll(member, fullDays('2026-12-07', '2026-12-08'));
    expect(await billableDaysOf(member)).toEqual([1, 0]);
  });
});

describe('carry-over', () => {
  beforeEach(() => editSettings(hr, { carry_over_days: 5 }));

  it('is spent first, and the rest expires after 31 March', async () => {
    await grant(hr, member, fullDays('2026-06-01', '2027-02-01', '2027-02-02'));
    on('2027-03-31');
    expect(await leaveBalanceOf(hr, member)).toMatchObject({
      entitled: 12,
      carried: 5,
      taken: 2,
      expired: 0,
      left: 15,
      carry_over: { unused: 11, limit: 5, until: '2027-03-31' },
    });
    on('2027-04-01');
    expect(await leaveBalanceOf(hr, member)).toMatchObject({ carried: 5, expired: 3, left: 12 });
    expect(await balanceOf(member, '2027-03-31')).toMatchObject({ day_off_year: 15 });
  });

  it('follows the year before as that changes', async () => {
    await editSettings(hr, { day_off_per_year: 2 });
    await editSettings(hr, { day_off_per_year: 0, effective_from: '2027-01-01' });
    await askAll(member, fullDays('2027-01-04', '2027-01-05', '2027-04-01'));
    expect(await billableDaysOf(member)).toEqual([1, 1, 0]);
    const late = await ask(member, dayOff('2026-12-01'));
    expect(await billableDaysOf(member)).toEqual([1, 1, 0, 0]);
    await remove(member, TIME, late);
    expect(await billableDaysOf(member)).toEqual([1, 1, 0]);
  });

  it('brings nothing from before the studio knew the member', async () => {
    await setPeriods(hr, member, period('2023-01-02'));
    expect(await leaveBalanceOf(hr, member, 2026)).toMatchObject({ carried: 0 });
  });
});

describe('types of leave', () => {
  it('has insurance pay five sick days, and leaves annual leave and its monthly limit alone', async () => {
    await grant(hr, member, [
      ...leave('Sick', ...march(2, 3, 4, 5, 6)),
      ...leave('Unpaid', ...march(9)),
      ...fullDays(...march(10, 11, 12)),
    ]);
    expect(await payOf(member)).toEqual([
      ...Array(5).fill([0, 1]),
      [0, 0],
      ...Array(3).fill([1, 0]),
    ]);
    expect(await leaveBalanceOf(hr, member)).toMatchObject({ taken: 3, left: 9 });
    const { rows } = await sheetAt(accountant, SHEETS, { type: 'day-off', month: '2026-03' });
    expect(rows).toMatchObject([
      { 'Billable (company pays)': 3, 'Insured (social insurance pays)': 5, Unpaid: 1 },
    ]);
    const working = await dataOf(
      accountant.get(`${TIME}/summary/${member.id}`, { month: '2026-03' }),
    );
    expect(working.entries.filter(({ type }) => type === 'DAY_OFF')).toHaveLength(9);
    expect(JSON.stringify(working)).not.toMatch(/Sick|leave_type|note|certificate/);
  });

  it('stops insuring sick days at the yearly limit', async () => {
    await editSettings(hr, {
      sick_leave: { draws_on: 'YEARLY_LIMIT', paid_by: 'INSURANCE', limit: 1.5 },
    });
    await askAll(member, leave('Sick', '2026-03-03', '2026-12-31', '2027-01-04'));
    expect(await payOf(member)).toEqual([
      [0, 1],
      [0, 0.5],
      [0, 1],
    ]);
  });

  it('pays three days an event, however its days are asked for', async () => {
    for (const date of march(5, 6, 9, 10)) await askAll(member, leave('Marriage', date));
    await askAll(member, leave('Bereavement', ...march(11)));
    await askAll(member, leave('Bereavement', ...march(16, 18, 20, 24)));
    expect(await billableDaysOf(member)).toEqual([1, 1, 1, 0, 1, 1, 1, 1, 0]);
    expect(await leaveBalanceOf(hr, member)).toMatchObject({ pending: 0, left: 12 });
  });

  it('takes six months of maternity leave as one range, with one decision', async () => {
    const days = await askAll(
      member,
      leave('Maternity', ...daysBetween('2026-04-01', '2026-09-30')),
    );
    expect(await dataOf(hr.get(`${TIME}/queue`))).toHaveLength(1);
    await edit(hr, TIME, days[7], APPROVE);
    const stored = await requestsOf(member);
    expect(stored).toHaveLength(131);
    for (const day of stored)
      expect(day).toMatchObject({ ...APPROVE, billable_days: 0, insured_days: 1 });
  });

  it('keeps maternity leave whole when a holiday inside it moves', async () => {
    const holiday = await addHoliday(hr, '2026-03-11');
    await grant(hr, member, leave('Maternity', ...daysBetween('2026-03-09', '2026-03-13')));
    await edit(hr, HOLIDAYS, holiday, { date: '2026-03-12' });
    const days = await requestsOf(member);
    expect(days).toMatchObject(
      march(9, 10, 11, 13).map((date) => ({
        ...APPROVE,
        date,
        insured_days: 1,
        batch_id: days[0].batch_id,
      })),
    );
  });

  it('moves a day between quotas when its type is corrected', async () => {
    const request = await ask(member, dayOff('2026-03-10'));
    expect(await edit(member, TIME, request, { leave_type: 'Sick' })).toMatchObject({
      billable_days: 0,
      insured_days: 1,
      is_billable: false,
    });
    expect(await leaveBalanceOf(hr, member)).toMatchObject({ left: 12 });
  });

  it('foresees what a request will get', async () => {
    await askAll(member, fullDays('2026-12-28', '2026-12-29'));
    const asked = { dates: ['2026-12-30', '2026-12-31', '2027-01-02'], half_dates: ['2027-01-04'] };
    const { days, years, limit_passed } = await dataOf(member.get(`${TIME}/leave-outlook`, asked));
    expect(limit_passed).toBe('Annual leave is limited to 3 days a month');
    expect(years).toEqual([
      { year: 2026, left: 10, left_afterwards: 9 },
      { year: 2027, left: 12, left_afterwards: 11.5 },
    ]);
    const sent = await askAll(member, [
      ...fullDays(...asked.dates),
      dayOff('2027-01-04', 'MORNING'),
    ]);
    expect(days.map((day) => day.billable_days)).toEqual([1, 0, 0.5]);
    expect(sent.map((day) => day.billable_days)).toEqual([1, 0, 0.5]);
  });
});

describe('a sick note', () => {
  it('is for its member and HR alone', async () => {
    const file = await upload(member, PDF, 'note.pdf');
    const days = leave('Sick', ...march(3, 4)).map((day) => ({
      ...day,
      certificate_url: file.url,
    }));
    const [request] = await askAll(member, days);
    expect(await read(hr, TIME, request)).toMatchObject({ certificate: { url: file.url } });
    await download(hr, file).expect(200);
    for (const other of [accountant, colleague, adminAlone]) {
      expect(await read(other, TIME, request)).toMatchObject({
        certificate: null,
        insured_days: null,
      });
      await download(other, file).expect(404);
    }
  });

  it('can follow an approved day, and no other type', async () => {
    const [sick, personal] = await grant(hr, member, [
      ...leave('Sick', '2026-02-26'),
      dayOff('2026-02-27'),
    ]);
    const certificate_url = (await upload(member, PDF, 'note.pdf')).url;
    expect(await edit(member, TIME, sick, { certificate_url })).toMatchObject({
      ...APPROVE,
      certificate: { url: certificate_url },
    });
    expect(await refusalOf(member.put(`${TIME}/${personal.id}`, { certificate_url }))).toBe(
      'Only sick leave carries a certificate',
    );
  });
});

it("lists and exports everyone's balances for HR, and a member's own for them", async () => {
  await setPeriods(hr, colleague, period('2020-01-06', '2025-12-31'));
  await adjust(hr, member, 1.5);
  await grant(hr, member, fullDays('2026-03-03'));
  await ask(member, dayOff('2026-03-04', 'MORNING'));
  const balance = {
    id: member.id,
    entitled: 12,
    carried: 0,
    adjusted: 1.5,
    taken: 1,
    pending: 0.5,
    expired: 0,
    left: 12,
  };
  expect(await dataOf(member.get(BALANCES))).toMatchObject([balance]);
  expect(namesOf(await dataOf(accountant.get(BALANCES)))).toEqual(['Thu']);
  expect(namesOf(await dataOf(hr.get(BALANCES, { year: 2025 })))).toContain('Đức');

  const everyone = await dataOf(hr.get(BALANCES, { year: 2026 }));
  expect(namesOf(everyone)).not.toContain('Đức');
  const { rows } = await sheetAt(hr, `${BALANCES}/export`, { year: 2026 });
  expect(rows.map((row) => [row.Name, row.Left])).toEqual(
    everyone.map(({ name, left }) => [name, left]),
  );
});

it('warns the requester, the approver and the dashboard of overtime past a limit', async () => {
  const outlookFor = (date, ot_hours) =>
    dataOf(member.get(`${TIME}/overtime-outlook`, { date, ot_hours }));
  await addHoliday(hr, '2026-03-04');
  expect(await outlookFor('2026-03-03', 4)).toEqual({ rate: 1.5, warnings: [] });
  expect(await outlookFor('2026-03-04', 8)).toEqual({ rate: 3, warnings: [] });

  await editSettings(hr, { ot_limit_per_year: 50 });
  await grant(hr, member, [
    overtime('2026-01-10', 10),
    overtime('2026-03-07', 18),
    overtime('2026-03-08', 18),
  ]);
  const warnings = [
    '4.5 hours of overtime on 10/03/2026, past the limit of 4',
    '40.5 hours of overtime in March 2026, past the limit of 40',
    '50.5 hours of overtime in 2026, past the limit of 50',
  ];
  expect(await outlookFor('2026-03-10', 4.5)).toMatchObject({ warnings });
  const request = await ask(member, overtime('2026-03-10', 4.5));
  expect(await dataOf(hr.get(`${TIME}/queue`))).toMatchObject([{ warnings }]);
  await edit(hr, TIME, request, APPROVE);
  expect(await dataOf(accountant.get(`${TIME}/summary`))).toMatchObject([{ warnings }]);
  await lockMonth(hr, '2026-03');
  expect(await dataOf(accountant.get(`${TIME}/summary`))).toMatchObject([{ warnings }]);
  expect(
    await dataOf(accountant.get(`${TIME}/summary`, { start_date: '2026-01-01' })),
  ).toMatchObject([{ warnings: [] }]);
});
