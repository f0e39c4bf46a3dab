import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hashPassword } from '../../server/people/auth/passwords';
import { ADMIN, dataOf } from '../support/caller';
import { newStudioSettings, runSql } from '../support/database';
import { migrateAs } from '../support/released-versions';
import {
  addHoliday,
  editSettings,
  employmentPath,
  leaveBalanceOf,
  lockMonth,
  LOCKS,
  SETTINGS,
  TIME,
} from '../support/requests';
import { Studio } from '../support/studio';
import { remove } from '../support/work';

// September and October are locked, each under other terms. The tests build on each other.
const OLD = JSON.parse(readFileSync(join(__dirname, '../releases/0.1.0/payroll.json'), 'utf8'));

const studio = new Studio();
const named = (name: string) => OLD.tables.members.find((member) => member.name === name);

beforeAll(async () => {
  const settings = await newStudioSettings();
  const url = settings.DATABASE_URL;
  await migrateAs('0.1.0', url);
  for (const [table, rows] of Object.entries(OLD.tables)) {
    const columns = [...new Set((rows as object[]).flatMap(Object.keys))].join();
    await runSql(
      url,
      `INSERT INTO ${table} (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::${table}, $1)`,
      [JSON.stringify(rows)],
    );
  }
  await runSql(
    url,
    `UPDATE studio SET parking_fee = ${OLD.studio.parking_fee}, day_off_per_month = ${OLD.studio.day_off_per_month};
     UPDATE members SET password_hash = '${await hashPassword(ADMIN.password)}' WHERE is_admin;
     INSERT INTO member_roles SELECT m.id, r.id, 0 FROM members m, roles r WHERE is_admin AND code = 'CEO'`,
  );
  await studio.open(settings);
  await studio.sql("UPDATE sessions SET expires_at = '2200-01-01'");
});
beforeEach(() => studio.setClock('2026-12-02T08:00+07:00'));
afterAll(() => studio.close());

async function expectOldFigures() {
  for (const [read, rows] of Object.entries(OLD.dashboard))
    expect({ read, rows: await dataOf(studio.admin.get(`${TIME}/${read}`)) }).toMatchObject({
      read,
      rows,
    });
  const payById = (requests) =>
    Object.fromEntries(requests.map(({ id, billable_days }) => [id, billable_days ?? 0]));
  const requests = await dataOf(studio.admin.get(TIME, { limit: 1000 }));
  expect(payById(requests)).toEqual(payById(OLD.tables.time_requests));
  expect(requests.filter(({ insured_days }) => insured_days > 0)).toEqual([]);
}

it('keeps every month and request as 0.1.0 gave it', async () => {
  await expectOldFigures();
  expect(await dataOf(studio.admin.get(employmentPath(named('Dũng'))))).toMatchObject({
    items: [{ start_date: null, end_date: '2026-10-14' }],
  });
});

it('keeps them when all leave is handed out anew', async () => {
  await addHoliday(studio.admin, '2027-06-01');
  await expectOldFigures();
});

it('keeps them when the locked months are opened, and locked again', async () => {
  for (const lock of await dataOf(studio.admin.get(LOCKS))) await remove(studio.admin, LOCKS, lock);
  await addHoliday(studio.admin, '2027-06-02');
  await expectOldFigures();
  for (const month of ['2026-09', '2026-10']) await lockMonth(studio.admin, month);
  await expectOldFigures();
});

it('gets the new defaults from the first year without a request, or earlier if HR agrees', async () => {
  const { admin } = studio;
  const entitledIn = async (year) => (await leaveBalanceOf(admin, named('An'), year)).entitled;
  expect([await entitledIn(2026), await entitledIn(2027), await entitledIn(2028)]).toEqual([
    12, 12, 14,
  ]);
  expect(await dataOf(admin.get(SETTINGS))).toMatchObject({
    leave_defaults_from: 2028,
    holiday_ot_rate: 2,
  });

  const { prorates_leave, seniority_days, sick_leave, holiday_ot_rate } = await dataOf(
    admin.get(SETTINGS, { date: '2028-01-01' }),
  );
  const change = {
    prorates_leave,
    seniority_days,
    sick_leave,
    holiday_ot_rate,
    effective_from: '2026-12-01',
    leave_defaults_from: null,
  };
  const { moves } = await dataOf(admin.post(`${SETTINGS}/preview`, change));
  expect(moves).toContainEqual(
    expect.objectContaining({ period: '2026-12', figure: 'Leave that insurance pays', after: 1 }),
  );
  expect(moves.filter(({ period }) => ['2026-09', '2026-10'].includes(period))).toEqual([]);
  await expectOldFigures();

  expect(await editSettings(admin, change)).toMatchObject({
    leave_defaults_from: null,
    holiday_ot_rate: 3,
  });
  expect(await entitledIn(2026)).toBe(14);
});
