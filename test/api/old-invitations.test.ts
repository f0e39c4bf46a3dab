import { hashPassword } from '../../server/people/auth/passwords';
import { hashToken, newToken } from '../../server/platform/access/tokens';
import { ADMIN, dataOf, PASSWORD, tokenIn } from '../support/caller';
import { newStudioSettings, runSql } from '../support/database';
import { migrateAs } from '../support/released-versions';
import { MEMBERS } from '../support/requests';
import { Studio } from '../support/studio';
import { edit } from '../support/work';

// Invitations that were pending under 0.1.0, which did not note who was shown a link.

const studio = new Studio();
const people = {};

async function inviteAsBefore(url, name) {
  const [id, token] = [crypto.randomUUID(), newToken()];
  await runSql(
    url,
    `INSERT INTO members (id, name, email, type, is_admin, level, status)
       VALUES ('${id}', '${name}', '${name}@studio.example', 'Member', ${name === 'admin'}, 'Personal',
         'Active');
     INSERT INTO one_time_links (token_hash, purpose, member_id, expires_at)
       VALUES ('\\x${hashToken(token).toString('hex')}', 'INVITATION', '${id}', 'infinity')`,
  );
  people[name] = { id, token };
}

beforeAll(async () => {
  const settings = await newStudioSettings();
  const url = settings.DATABASE_URL;
  await migrateAs('0.1.0', url);
  await runSql(
    url,
    `INSERT INTO members (name, email, type, is_admin, level, status, password_hash)
     VALUES ('First', '${ADMIN.email}', 'Member', true, 'Manager', 'Active',
       '${await hashPassword(ADMIN.password)}')`,
  );
  for (const name of ['ordinary', 'promoted', 'admin', 'hr', 'unmailed'])
    await inviteAsBefore(url, name);
  await runSql(
    url,
    `INSERT INTO member_roles SELECT '${people.hr.id}', id, 0 FROM roles WHERE code = 'HR';
     INSERT INTO mails (member_id, link_id, is_urgent)
       SELECT member_id, id, false FROM one_time_links WHERE member_id = '${people.unmailed.id}'`,
  );
  await studio.open(settings);
});
afterAll(() => studio.close());

const accept = ({ token }) =>
  studio.visitor.post('/v1/auth/accept-invitation', { token, password: PASSWORD });
const promote = (person) =>
  edit(studio.admin, MEMBERS, person, { permissions: ['Member', 'Admin'] });

it('lets an ordinary member join, who needs no password reset for a promotion', async () => {
  await accept(people.ordinary).expect(200);
  expect((await promote(people.ordinary)).permissions).toContain('Admin');
});

it('ends on a promotion, after which a new link works', async () => {
  const { promoted } = people;
  await promote(promoted);
  await accept(promoted).expect(400);
  const renewed = await dataOf(studio.admin.post(`${MEMBERS}/${promoted.id}/invitation`));
  await accept({ token: tokenIn(renewed.invitation_url) }).expect(200);
});

it.each(['admin', 'hr'])('ends at the upgrade for %s, who has a power already', async (name) => {
  await accept(people[name]).expect(400);
});

it('keeps a mail that has yet to go out', async () => {
  await promote(people.unmailed);
  expect(await studio.sql('SELECT member_id FROM mails')).toEqual([
    { member_id: people.unmailed.id },
  ]);
});
