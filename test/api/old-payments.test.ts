import { MigrationExecutor } from 'typeorm';
import { hashPassword } from '../../server/people/auth/passwords';
import { withMigrationLock } from '../../server/platform/database/migrate';
import { ADMIN } from '../support/caller';
import { newStudioSettings, runSql } from '../support/database';
import { sheetAt } from '../support/office';
import { RELEASED_VERSIONS } from '../support/released-versions';
import { BANK, MEMBERS, PAYMENTS, TAKE_BACK } from '../support/requests';
import { Studio } from '../support/studio';
import { edit, read } from '../support/work';

// Payment requests that were stored by 0.1.0, which kept no names with a payment.

const { migrations } = RELEASED_VERSIONS.find(({ version }) => version === '0.1.0');
const studio = new Studio();
const [ceo, member] = [{ id: crypto.randomUUID() }, { id: crypto.randomUUID() }];
const stored = (status, fields = {}) => ({
  id: crypto.randomUUID(),
  version: 3,
  member_id: member.id,
  title: 'Trip',
  status,
  expenses: [{ title: 'Train', cost: 700_000 }],
  advance: 500_000,
  payment_information: BANK,
  moderated_by: status === 'IN_PROGRESS' ? null : ceo.id,
  paid_at: null,
  ...fields,
});
const paid = stored('APPROVED', { paid_at: '2026-02-28T18:00:00.000Z' });
const unpaid = stored('APPROVED');
const all = [paid, unpaid, stored('REJECTED', { rejected_reason: 'No' }), stored('IN_PROGRESS')];

beforeAll(async () => {
  const settings = await newStudioSettings();
  const url = settings.DATABASE_URL;
  await withMigrationLock(url, async (runner) => {
    const migrator = new MigrationExecutor(runner.dataSource, runner);
    for (const migration of await migrator.getPendingMigrations())
      if (migration.name in migrations) await migrator.executeMigration(migration);
  });
  const stamps = { created_by: member.id, created_at: '2026-02-01', updated_at: '2026-02-01' };
  const rows = all.map((row) => ({
    ...row,
    ...stamps,
    moderated_at: row.moderated_by && '2026-02-02',
  }));
  await runSql(
    url,
    `INSERT INTO members (id, name, email, type, is_admin, level, status, password_hash, employee_code)
     VALUES ('${ceo.id}', 'First', '${ADMIN.email}', 'Member', true, 'Manager', 'Active',
         '${await hashPassword(ADMIN.password)}', NULL),
       ('${member.id}', 'Lan', 'lan@studio.example', 'Member', false, 'Personal', 'Active', NULL, 'E1');
     UPDATE studio SET time_zone = 'Asia/Saigon';
     INSERT INTO member_roles SELECT '${ceo.id}', id, 0 FROM roles WHERE code = 'CEO';
     INSERT INTO payment_requests
       SELECT * FROM json_populate_recordset(NULL::payment_requests, '${JSON.stringify(rows)}');
     INSERT INTO activity_logs (id, event_id, action, entity_type, entity_id, entity_name, invoker_name, created_at)
       VALUES (gen_random_uuid(), 0, 'payment_request.paid', 'payment-request', '${paid.id}', 'Trip', 'Thu', now())`,
  );
  await studio.open(settings);
});
afterAll(() => studio.close());

it('opens each whole, and can take back an approval that is not paid', async () => {
  for (const payment of all)
    expect(await read(studio.admin, PAYMENTS, payment)).toMatchObject(payment);
  expect((await edit(studio.admin, PAYMENTS, unpaid, TAKE_BACK)).status).toBe('IN_PROGRESS');
});

it("freezes what was paid, on the studio's date, with the names that it had at the upgrade", async () => {
  await edit(studio.admin, MEMBERS, member, { name: 'Lan Anh', employee_code: 'E2' });
  const { rows } = await sheetAt(studio.admin, `${PAYMENTS}/export`, { paid_month: '2026-03' });
  expect(rows).toMatchObject([
    {
      Code: 'E1',
      Member: 'Lan',
      Transferred: 200_000,
      'Approved by': 'First',
      'Paid on': '01/03/2026',
      'Marked as paid by': 'Thu',
    },
  ]);
});
