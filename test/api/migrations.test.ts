import { createHash } from 'node:crypto';
import { MIGRATIONS } from '../../migrations';
import { StartupError } from '../../server/platform/config/config';
import { migrate } from '../../server/platform/database/migrate';
import { newStudioSettings, runSql } from '../support/database';
import { RELEASED_VERSIONS } from '../support/released-versions';

it.each(RELEASED_VERSIONS)('begins with the migrations of $version, unedited', ({ migrations }) => {
  const released = Object.entries(migrations);
  const present = MIGRATIONS.map((Migration) => [
    Migration.name,
    createHash('md5').update(new Migration().statements).digest('hex'),
  ]);
  expect(present.slice(0, released.length)).toEqual(released);
});

it('says why a user who does not own the database cannot migrate it, and lets its owner', async () => {
  const { DATABASE_URL } = await newStudioSettings();
  const url = new URL(DATABASE_URL);
  const database = url.pathname.slice(1);
  url.username = `${database}_user`;
  await runSql(DATABASE_URL, `CREATE USER ${url.username} PASSWORD '${url.password}'`);

  const refusal = await migrate(url.href).catch((error) => error);
  expect(refusal).toBeInstanceOf(StartupError);
  expect(refusal.message).toMatch(/^Cannot migrate the database: permission denied.*owns it/);

  await runSql(DATABASE_URL, `ALTER DATABASE ${database} OWNER TO ${url.username}`);
  await migrate(url.href);
  expect(await runSql(url.href, 'SELECT name FROM studio')).toEqual([{ name: 'Weekline' }]);
});
