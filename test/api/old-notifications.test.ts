import { hashPassword } from '../../server/people/auth/passwords';
import { ADMIN, dataOf } from '../support/caller';
import { newStudioSettings, runSql } from '../support/database';
import { migrateAs } from '../support/released-versions';
import { Studio } from '../support/studio';

// 0.1.0 stored a notice's verb in English: in notifications, and in the events that were still queued.

const studio = new Studio();
const [admin, role, project] = Array.from({ length: 3 }, () => crypto.randomUUID());
const NAME = String.raw`QA {lead} \u0041`;

beforeAll(async () => {
  const settings = await newStudioSettings();
  await migrateAs('0.1.0', settings.DATABASE_URL);
  const details = { name: NAME, data: { id: role, name: NAME }, old_data: null, new_data: null };
  const notice = { action: 'UPDATE', to: [admin], url: '/system-settings/roles' };
  const queued = {
    subject: { kind: 'role', id: role, name: 'Tester', project_id: null },
    notices: [
      { ...notice, verb: 'renamed the job role' },
      { ...notice, verb: 'updated' },
    ],
  };
  const staffed = {
    subject: { kind: 'project', id: project, name: 'Shop', project_id: project },
    notices: [{ action: 'ASSIGN_PM', verb: 'made you project manager of', to: [admin] }],
  };
  await runSql(
    settings.DATABASE_URL,
    `INSERT INTO members (id, name, email, type, is_admin, level, status, password_hash)
     VALUES ('${admin}', 'First', '${ADMIN.email}', 'Member', true, 'Personal', 'Active', '${await hashPassword(ADMIN.password)}');
     INSERT INTO notifications (id, version, created_at, updated_at, member_id, action, entity_type, entity_id,
       verb, subject, count, url, details)
     VALUES (gen_random_uuid(), 1, '2026-01-05', '2026-01-05', '${admin}', 'UPDATE', 'role', '${role}',
       'added the job role', '${NAME}', 1, '/system-settings/roles', '${JSON.stringify(details)}');
     INSERT INTO projects (id, version, created_at, updated_at, created_by, name, prefix, priority, status, type,
       visibility, management_type, extra_statuses, start_date)
     VALUES ('${project}', 1, now(), now(), '${admin}', 'Shop', 'SHOP', '20MEDIUM', 'TO_DO', 'EXTERNAL', 'PUBLIC', 'GOAL', '{}', now());
     INSERT INTO events (type, payload, consumers, occurred_at)
     VALUES ('role.updated', '${JSON.stringify(queued)}', '{notifications}', now()),
       ('project.created', '${JSON.stringify(staffed)}', '{notifications}', '2026-02-01'),
       ('role.deleted', '{"notices": []}', '{}', now());
     INSERT INTO deliveries (event_id, event_ids, consumer)
     SELECT id, ARRAY[id], 'notifications' FROM events WHERE type <> 'role.deleted'`,
  );
  await studio.open(settings);
});
afterAll(() => studio.close());

it('keeps the words of stored notifications, and of those that were still queued', async () => {
  await studio.addWorker();
  await studio.settled();
  expect(await dataOf(studio.admin.get('/v1/notifications'))).toMatchObject([
    {
      verb: 'renamed the job role',
      subject: 'Tester',
      content: 'Weekline renamed the job role Tester',
    },
    { verb: 'made you project manager of', url: `/project-management/${project}?t=information` },
    {
      verb: 'added the job role',
      subject: NAME,
      content: `Weekline added the job role ${NAME}`,
      extra_data: { name: NAME, data: { id: role, name: NAME } },
    },
  ]);
});
