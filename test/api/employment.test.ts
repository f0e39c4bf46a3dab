import { dataOf } from '../support/caller';
import { addPerson, addProject, importMembers, invite } from '../support/factories';
import { useOffice } from '../support/office';
import { allocate } from '../support/planning';
import {
  ask,
  dayOff,
  editSettings,
  employmentPath,
  fullDays,
  grant,
  leaveBalanceOf,
  lockMonth,
  MEMBERS,
  onBehalfOf,
  overtime,
  period,
  setPeriods,
  TIME,
  wfh,
} from '../support/requests';
import { edit, read, refusalOf } from '../support/work';

const { studio, people } = useOffice({
  adminAlone: { name: 'Adam', permissions: ['Member', 'Admin'] },
});
let ceo, hr, member, colleague, adminAlone;
beforeAll(() => ({ ceo, hr, member, colleague, adminAlone } = people));

const on = (day: string) => studio.setClock(`${day}T08:00+07:00`);
const parkingOf = async ({ id }, month: string) =>
  (await dataOf(hr.get(`${TIME}/parking`, { start_date: `${month}-01` }))).find(
    (row) => row.id === id,
  );
const datesOf = async ({ id }) =>
  (await dataOf(hr.get(TIME, { member_id: id, sort_by: 'date' }))).map(({ date }) => date);
const periodsOf = async (person) => (await dataOf(hr.get(employmentPath(person)))).items;

async function addDriver() {
  const driver = await addPerson(ceo);
  await edit(hr, MEMBERS, driver, { has_parking: true, start_date: '2025-01-06' });
  return driver;
}

describe('leaving and coming back', () => {
  it('pays no parking for the time away', async () => {
    const driver = await addDriver();
    on('2026-12-04');
    await dataOf(ceo.delete(`${MEMBERS}/${driver.id}`));
    on('2026-12-21');
    await edit(ceo, MEMBERS, driver, { status: 'Active' });
    expect(await periodsOf(driver)).toMatchObject([
      period('2025-01-06', '2026-12-04'),
      period('2026-12-21'),
    ]);
    expect(await parkingOf(driver, '2026-12')).toMatchObject({
      total: 13,
      amount: 65_000,
      work_days: 13,
    });
  });

  it('goes by the last day of a late offboarding, and still takes their overtime', async () => {
    const driver = await addDriver();
    await grant(hr, driver, [dayOff('2026-12-28')]);
    on('2026-12-30');
    const departure = { last_day: '2026-12-15' };
    expect(
      await dataOf(
        ceo.post(`${MEMBERS}/${driver.id}/preview`, { status: 'Inactive', ...departure }),
      ),
    ).toMatchObject({
      cancelled: [{ date: '2026-12-28', type: 'DAY_OFF' }],
      moves: expect.arrayContaining([
        expect.objectContaining({
          period: '2026-12',
          figure: 'Parking',
          before: 110_000,
          after: 55_000,
        }),
      ]),
      settlement: { year: 2026, days: 11 },
    });
    expect(await datesOf(driver)).toEqual(['2026-12-28']);

    await dataOf(ceo.post(`${MEMBERS}/${driver.id}/offboard`, departure));
    expect(await parkingOf(driver, '2026-12')).toMatchObject({ total: 11, amount: 55_000 });
    await grant(hr, driver, [overtime('2026-12-12')]);
    expect(await datesOf(driver)).toEqual(['2026-12-12']);
    expect(await refusalOf(hr.post(TIME, onBehalfOf(driver, overtime('2026-12-16'))), 409)).toBe(
      '16/12/2026 is outside their employment',
    );
  });

  it('keeps employment until a last day that is still to come', async () => {
    const driver = await addDriver();
    await grant(hr, driver, fullDays('2026-03-10', '2026-03-17'));
    await dataOf(ceo.delete(`${MEMBERS}/${driver.id}?last_day=2026-03-13`));
    expect(await datesOf(driver)).toEqual(['2026-03-10']);
    expect(await parkingOf(driver, '2026-03')).toMatchObject({ total: 9 });

    await edit(ceo, MEMBERS, driver, { status: 'Active' });
    expect(await periodsOf(driver)).toMatchObject([period('2025-01-06')]);
  });

  it('leaves paid what a leaver took, and shows it as overdrawn', async () => {
    await grant(hr, member, fullDays('2026-01-12', '2026-01-13', '2026-01-14', '2026-02-09'));
    await setPeriods(hr, member, period(null, '2026-02-27'));
    expect(await leaveBalanceOf(hr, member)).toMatchObject({
      entitled: 2,
      taken: 4,
      left: -2,
      last_day: '2026-02-27',
    });
  });

  it('keeps that pay only while they leave, and not for an end that cuts nothing', async () => {
    await grant(hr, member, fullDays('2026-12-01', '2026-12-02', '2026-12-03'));
    const takenAfter = async (...periods) => {
      await setPeriods(hr, member, ...periods);
      return (await leaveBalanceOf(hr, member)).taken;
    };
    expect(await takenAfter(period(null, '2027-12-31'))).toBe(3);
    expect(await takenAfter(period('2026-12-01', '2027-12-31'))).toBe(1);
    expect(await takenAfter(period('2026-12-01', '2026-12-04'))).toBe(1);
    expect(await takenAfter(period(null))).toBe(3);
    expect(await takenAfter(period(null, '2026-12-04'))).toBe(3);
    expect(await takenAfter(period('2026-12-01'))).toBe(1);
  });

  it('ends access at once, though the month is locked', async () => {
    const driver = await addDriver();
    await lockMonth(hr, '2026-03');
    await dataOf(ceo.delete(`${MEMBERS}/${driver.id}`));
    await driver.get(TIME).expect(401);
    expect(await periodsOf(driver)).toMatchObject([period('2025-01-06', '2026-03-31')]);
  });
});

describe('periods', () => {
  it('refuse a request before the start, and give the member their start date', async () => {
    await setPeriods(hr, member, period('2026-06-01'), period('2026-03-16', '2026-04-30'));
    expect(await read(hr, MEMBERS, member)).toMatchObject({ start_date: '2026-03-16' });
    for (const request of [dayOff('2026-03-13'), wfh('2026-05-04'), overtime('2026-05-02')])
      expect(await refusalOf(member.post(TIME, request), 409)).toMatch(
        /is outside your employment$/,
      );
    await ask(member, dayOff('2026-03-16'));
  });

  it('give a part-timer their own days and hours, for leave, parking, overtime and capacity', async () => {
    await edit(hr, MEMBERS, member, { has_parking: true });
    await grant(hr, member, fullDays('2026-03-03', '2026-03-10', '2026-03-11'));
    await setPeriods(
      hr,
      member,
      period(null, '2026-03-08'),
      period('2026-03-09', null, { work_days: [5, 1, 3], work_hours: 6 }),
    );
    expect(await datesOf(member)).toEqual(['2026-03-03', '2026-03-11']);
    expect(await refusalOf(member.post(TIME, dayOff('2026-03-12')))).toMatch(/not a work day/);
    // Four days of the first week, and ten Mondays, Wednesdays and Fridays less one.
    expect(await parkingOf(member, '2026-03')).toMatchObject({ total: 13 });
    expect(
      await dataOf(member.get(`${TIME}/overtime-outlook`, { date: '2026-03-12', ot_hours: 1 })),
    ).toMatchObject({ rate: 2 });

    const project = await addProject(ceo, { start_date: '2026-01-05', member_ids: [member.id] });
    expect(await allocate(ceo, project, member, '2026-03-02', 8)).toMatchObject({ capacity: 32 });
    expect(await allocate(ceo, project, member, '2026-03-09', 8)).toMatchObject({ capacity: 12 });
  });

  it.each([
    [
      [period('2026-03-10', '2026-03-09')],
      400,
      'A period cannot end before it starts: 10/03/2026 - 09/03/2026',
    ],
    [
      [period(null, '2026-03-10'), period('2026-03-10')],
      400,
      'Two periods overlap: until 10/03/2026, and from 10/03/2026',
    ],
    [[period(null, null, { work_days: [] })], 400, 'Choose at least one work day'],
    [
      [period(null, '2026-02-13')],
      409,
      'That would change employment in February 2026, which is locked for payroll',
    ],
    [
      [period(null, null, { work_hours: 4 })],
      409,
      'That would change work days or hours in February 2026, which is locked for payroll',
    ],
    [
      [period('2026-03-01')],
      409,
      'That would change a request of Minh in February 2026, which is locked for payroll',
    ],
  ])('refuse %j, and change nothing', async (items, status, message) => {
    await grant(hr, member, [dayOff('2026-02-09')]);
    await lockMonth(hr, '2026-02');
    const before = await studio.fingerprint();
    expect(await refusalOf(hr.post(`${employmentPath(member)}/preview`, { items }), status)).toBe(
      message,
    );
    expect(await refusalOf(hr.put(employmentPath(member), { items }), status)).toBe(message);
    expect(await studio.fingerprint()).toEqual(before);
  });

  it('start with an invitation, or later with a date that was missing from a locked month', async () => {
    const joiner = await invite(ceo, { start_date: '2026-12-01' });
    expect(await leaveBalanceOf(hr, joiner)).toMatchObject({ entitled: 1 });
    await edit(ceo, MEMBERS, joiner, { permissions: ['Freelancer'] });

    await lockMonth(hr, '2026-02');
    await setPeriods(hr, member, period('2026-02-23'));
    expect(await leaveBalanceOf(hr, member)).toMatchObject({ entitled: 10 });
    await hr.put(employmentPath(member), { items: [period('2026-02-09')] }).expect(409);
  });

  it('do not overwrite what someone else saved meanwhile', async () => {
    const items = await periodsOf(member);
    await setPeriods(ceo, member, period('2020-01-06'));
    await hr
      .put(employmentPath(member), { items: [period('2021-01-04')], expected: { items } })
      .expect(409);
    const seen = { items: await periodsOf(member) };
    await hr
      .put(employmentPath(member), { items: [period('2021-01-04')], expected: seen })
      .expect(200);
  });

  it('are not kept by their own member, nor is parking', async () => {
    const ownChanges = [
      hr.put(employmentPath(hr), { items: [period('2001-01-01')] }),
      hr.put(`${MEMBERS}/${hr.id}`, { start_date: '2001-01-01' }),
      ceo.put(`${MEMBERS}/${ceo.id}`, { has_parking: true }),
    ];
    for (const change of ownChanges)
      expect(await refusalOf(change, 409)).toMatch(/^Nobody changes their own/);
  });

  it('show an admin who is not HR nothing of who pays leave', async () => {
    await editSettings(hr, { day_off_per_year: 2 });
    await grant(hr, colleague, fullDays('2026-11-02', '2026-11-03'));
    const figuresFor = async (by) =>
      (
        await dataOf(
          by.post(`${employmentPath(colleague)}/preview`, { items: [period('2026-07-01')] }),
        )
      ).moves.map(({ figure }) => figure);
    const ending = { items: [period(null, '2026-12-31')] };
    expect(
      await dataOf(adminAlone.post(`${employmentPath(colleague)}/preview`, ending)),
    ).toMatchObject({ settlement: null });
    expect(await figuresFor(hr)).toContain('Unpaid leave');
    expect(new Set(await figuresFor(adminAlone))).toEqual(
      new Set(['Leave entitlement', 'Work hours']),
    );
  });
});

it('refuses an imported start date that would cancel a request, or split a locked month', async () => {
  await grant(hr, member, [dayOff('2026-03-10')]);
  await setPeriods(hr, colleague, period('2025-01-06'));
  await lockMonth(hr, '2026-02');
  const rows = [
    [member, '16/03/2026'],
    [colleague, '16/02/2026'],
    [hr, '06/01/2020'],
  ];
  const file = [
    'Name,Email,Start date',
    ...rows.map(
      ([
        {
          member: { name, email },
        },
        start,
      ]) => `${name},${email},${start}`,
    ),
  ].join('\n');
  const { body } = await importMembers(ceo, file, { dry_run: true });
  expect(body.data.rows).toMatchObject([
    {
      outcome: 'error',
      message: expect.stringMatching(/^That would cancel their request of 10\/03\/2026/),
    },
    { outcome: 'error', message: expect.stringMatching(/February 2026, which is locked/) },
    { outcome: 'updated' },
  ]);
});
