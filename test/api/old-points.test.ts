import { MigrationExecutor } from 'typeorm';
import { Archive } from '../../cli/backup/archive-reader';
import { loadBackup } from '../../cli/backup/load-backup';
import { mondayOf, shiftDay, shiftWeek } from '../../server/contract/dates';
import { sumOf } from '../../server/contract/numbers';
import { hashPassword } from '../../server/people/auth/passwords';
import { openStorage } from '../../server/platform/storage/open-storage';
import { dataOf, PASSWORD, signIn } from '../support/caller';
import { newStudioSettings } from '../support/database';
import { editTask } from '../support/factories';
import { postWeeks } from '../support/point-weeks';
import { awaiting, BONUSES, POINTS } from '../support/points';
import { RELEASED_VERSIONS } from '../support/released-versions';
import { Studio } from '../support/studio';

// The sample studio of 0.1.0, in which people estimated their own work.

const { backup } = RELEASED_VERSIONS.find(({ version }) => version === '0.1.0');
const studio = new Studio();
const before = {};
let admin;

const ENTRIES = `SELECT to_jsonb(e) - 'member_name' - 'is_engineer' AS entry FROM point_entries e ORDER BY id`;
const SHARES = `SELECT b.month, b.pool::int, b.approved_by, m.id, m.name, s.points::float, s.amount::int, s.reason
  FROM bonuses b JOIN bonus_shares s ON s.bonus_id = b.id JOIN members m ON m.id = s.member_id`;

/** Notes what is stored, and has one open task miss a deadline in the week that is yet to be posted. */
async function beforeUpgrading(sql) {
  before.entries = await sql(ENTRIES);
  before.shares = await sql(SHARES);
  [{ week: before.week }] = await sql(
    "SELECT (max(date) + 7)::text AS week FROM schedule_turns WHERE key = 'points'",
  );
  [before.missed] = await sql(`
    SELECT t.id, a.member_id FROM tasks t JOIN task_assignees a ON a.task_id = t.id JOIN members m ON m.id = a.member_id
    WHERE t.status = 'TO_DO' AND t.parent_id IS NULL AND t.estimate_hour > 0 AND t.deleted_at IS NULL
      AND NOT t.is_deliverable AND m.type = 'Member' AND m.status = 'Active' ORDER BY t.id LIMIT 1`);
  await sql(`INSERT INTO missed_deadlines VALUES ('${before.missed.id}', '${before.week}')`);
  before.unposted = await sql(`
    SELECT member_id, sum(hours)::float AS hours FROM completions JOIN members m ON m.id = member_id
    WHERE day >= '${before.week}' AND m.type = 'Member' GROUP BY 1`);
}

beforeAll(async () => {
  const settings = await newStudioSettings();
  const { executePendingMigrations } = MigrationExecutor.prototype;
  jest
    .spyOn(MigrationExecutor.prototype, 'executePendingMigrations')
    .mockImplementationOnce(async function () {
      await beforeUpgrading((text) => this.queryRunner.query(text));
      return executePendingMigrations.call(this);
    });
  const archive = await Archive.open(backup);
  const storage = openStorage(settings.S3_URL);
  await loadBackup(archive, await archive.manifest(), settings.DATABASE_URL, storage, {
    takesOverFiles: false,
  });

  studio.settings = settings;
  ({ app: studio.app, url: studio.url } = await studio.addApi());
  studio.setClock(`${shiftDay(before.week, 6)}T10:00+07:00`);
  await studio.sql('UPDATE members SET password_hash = $1 WHERE is_admin', [
    await hashPassword(PASSWORD),
  ]);
  admin = await signIn(studio.url, { email: 'admin@sample.example', password: PASSWORD });
}, 60_000);
afterAll(() => studio.close());

const reportOf = (member_id, week_time_id) =>
  dataOf(admin.get('/v1/members/summary/dev', { member_id, week_time_id }));

it('keeps every posted entry, and shows its work in the history and in My Report', async () => {
  await postWeeks(studio, before.week);
  expect(await studio.sql(ENTRIES)).toEqual(before.entries);
  expect(before.entries).toHaveLength(73);
  await expect(studio.sql('UPDATE point_entries SET points = 0')).rejects.toThrow('append-only');

  const byId = (a, b) => a.id.localeCompare(b.id);
  for (const { entry } of before.entries) {
    const { id, member_id, week_time_id, points, working } = entry;
    const shown = (await dataOf(admin.get(POINTS, { member_id, limit: 100 }))).find(
      (each) => each.id === id,
    );
    expect(shown.points).toBe(points);
    if (!working) continue;
    expect(shown.working.items.toSorted(byId)).toMatchObject(working.items.toSorted(byId));
    const hoursBy = (field) =>
      sumOf(
        working.items
          .filter((item) => item[field] && mondayOf(item[field]) === week_time_id)
          .map(({ hours }) => hours),
      );
    const figures = { due_hours: hoursBy('due_date'), unconfirmed_hours: 0 };
    expect(shown.working).toMatchObject({ ...figures, earned: entry.base });
    const report = await reportOf(member_id, week_time_id);
    expect(report).toMatchObject({ ...figures, completed_hours: hoursBy('completed_on') });
    expect(report.planned_hours).toBeGreaterThan(0);
  }
});

it('keeps every bonus, and knows who last changed the one that is proposed', async () => {
  const bonuses = await dataOf(admin.get(BONUSES));
  const shown = bonuses.flatMap(({ month, pool, approved_by, shares }) =>
    shares.map(({ id, name, points, amount, reason }) => ({
      month,
      pool,
      approved_by: approved_by?.id ?? null,
      id,
      name,
      points,
      amount,
      reason,
    })),
  );
  expect(shown).toHaveLength(14);
  expect(shown).toEqual(expect.arrayContaining(before.shares));
  expect(bonuses).toMatchObject([
    { approved_by: null, changed_by: { id: admin.id }, is_outdated: false },
    { approved_by: { id: admin.id }, is_self_approved: false },
  ]);
});

it('posts the running week with its estimates confirmed and its misses kept', async () => {
  expect(await awaiting(admin)).toEqual([]);
  await editTask(admin, before.missed, { status: 'BACKLOG' });
  await postWeeks(studio, shiftWeek(before.week, 1));

  expect(before.unposted.length).toBeGreaterThan(1);
  for (const { member_id, hours } of before.unposted) {
    const report = await reportOf(member_id, before.week);
    expect(report).toMatchObject({ completed_hours: hours, unconfirmed_hours: 0 });
    expect(report.points).toBeGreaterThan(0);
  }
  const [{ working }] = await dataOf(admin.get(POINTS, { member_id: before.missed.member_id }));
  expect(working.items).toContainEqual(
    expect.objectContaining({ id: before.missed.id, due_date: before.week, completed_on: null }),
  );
});
