import { hashPassword } from '../../server/people/auth/passwords';
import { ADMIN, dataOf, signIn } from '../support/caller';
import { newStudioSettings, runSql } from '../support/database';
import { migrateAs } from '../support/released-versions';
import { Studio } from '../support/studio';
import { COMMENTS, commentsOn, edit, idsOf } from '../support/work';

// Stored by 0.1.0, which kept no former addresses, and searched no links. Two members have changed
// their addresses since the comment, the second too lately for the log, and a third has taken one.
// The first was renamed too.

const studio = new Studio();
const [admin, hoa, tu, successor, client, project, comment, older, newer] = Array.from(
  { length: 9 },
  () => ({ id: crypto.randomUUID() }),
);
const CLIENT = { email: 'client@old.example', password: ADMIN.password };

beforeAll(async () => {
  const settings = await newStudioSettings();
  await migrateAs('0.1.0', settings.DATABASE_URL);
  const stamp = `1, '2026-01-05', '2026-01-05', '${admin.id}'`;
  const STAMP = 'id, version, created_at, updated_at, created_by';
  const addDocument = ({ id }, title) => `
    INSERT INTO documents (${STAMP}, type, title, url, is_pinned, is_shared, revision, edited_by, edited_at)
    VALUES ('${id}', ${stamp}, 'LINK', '${title}', 'https://lab.test/plan', false, false, 1, '${admin.id}', now());`;
  const change = {
    subject: tu,
    before: { email: 'dev@old.example' },
    after: { email: 'tu@old.example' },
  };
  await runSql(
    settings.DATABASE_URL,
    `INSERT INTO members (id, name, email, type, is_admin, level, status, password_hash)
     SELECT id::uuid, name, email, type, name = 'First', 'Personal', 'Active', '${await hashPassword(ADMIN.password)}'
     FROM (VALUES ('${admin.id}', 'First', '${ADMIN.email}', 'Member'),
       ('${hoa.id}', 'Hoa', 'hoa@old.example', 'Member'), ('${tu.id}', 'Tú', 'tu@old.example', 'Member'),
       ('${successor.id}', 'Successor', 'qa@old.example', 'Member'),
       ('${client.id}', 'Client', '${CLIENT.email}', 'Client')) AS people (id, name, email, type);
     INSERT INTO projects (${STAMP}, name, prefix, priority, status, type, visibility, management_type, extra_statuses, start_date)
     VALUES ('${project.id}', ${stamp}, 'Shop', 'SHOP', '20MEDIUM', 'IN_PROGRESS', 'EXTERNAL', 'PUBLIC', 'GOAL', '{}', '2026-01-05');
     INSERT INTO project_members (project_id, member_id) VALUES ('${project.id}', '${hoa.id}'), ('${project.id}', '${successor.id}');
     INSERT INTO project_stakeholders (project_id, email) VALUES ('${project.id}', '${CLIENT.email}');
     INSERT INTO comments (${STAMP}, project_id, entity_type, entity_id, content, is_internal)
     VALUES ('${comment.id}', ${stamp}, '${project.id}', 'PROJECT', '${project.id}', '@qa@old.example, @dev@old.example, @Hoa Lê', false);
     INSERT INTO comment_mentions VALUES ('${comment.id}', '${hoa.id}', true);
     INSERT INTO activity_logs (id, event_id, action, entity_type, entity_id, entity_name, old_data, data, created_at)
     VALUES (gen_random_uuid(), 0, 'member.updated', 'member', '${hoa.id}', 'Hoa',
       '{"email": "qa@old.example", "name": "Hoa Lê"}', '{"email": "hoa@old.example", "name": "Hoa"}', '2026-02-01');
     INSERT INTO events (type, payload, consumers, occurred_at)
     VALUES ('member.updated', '${JSON.stringify(change)}', '{}', '2026-03-01');
     ${addDocument(older, 'E-mail 登録 in C++')} ${addDocument(newer, 'Email in Clojure')}
     INSERT INTO search_entries
     SELECT gen_random_uuid(), 'document', NULL, ' filler ', ' filler ' FROM generate_series(1, 200)`,
  );
  await studio.open(settings);
});
afterAll(() => studio.close());

it('keeps mentions with those who had the addresses then, also through an edit', async () => {
  const reader = await signIn(studio.url, CLIENT);
  expect(await commentsOn(reader, project)).toMatchObject([{ content: '@Hoa, @Tú, @Hoa' }]);
  const [{ content }] = await commentsOn(studio.admin, project);
  const edited = await edit(studio.admin, COMMENTS, comment, { content: `${content}!` });
  expect(edited).toMatchObject({
    content: '@hoa@old.example, @dev@old.example, @Hoa!',
    mentioned_members: [hoa],
  });
  expect(await commentsOn(reader, project)).toMatchObject([{ content: '@Hoa, @Tú, @Hoa!' }]);
});

it.each([
  ['email', [newer, older]],
  ['lab.test/plan', [newer, older]],
  ['登録', [older]],
  ['c++', [older]],
])('finds %s in what was stored, in the order that it had', async (q, found) => {
  expect(idsOf(await dataOf(studio.admin.get('/v1/search', { q })))).toEqual(idsOf(found));
});
