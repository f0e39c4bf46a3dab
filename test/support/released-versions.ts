import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MigrationExecutor } from 'typeorm';
import { withMigrationLock } from '../../server/platform/database/migrate';

const FOLDER = join(__dirname, '../releases');

/** What each released version stored: its migrations, and a backup of its sample studio. */
export const RELEASED_VERSIONS = readdirSync(FOLDER).map((version) => ({
  version,
  backup: join(FOLDER, version, 'backup.tar'),
  ...JSON.parse(readFileSync(join(FOLDER, version, 'contents.json'), 'utf8')),
}));

/** Gives an empty database the schema of a released version. */
export function migrateAs(release: string, url: string) {
  const { migrations } = RELEASED_VERSIONS.find(({ version }) => version === release);
  return withMigrationLock(url, async (runner) => {
    const migrator = new MigrationExecutor(runner.dataSource, runner);
    for (const migration of await migrator.getPendingMigrations())
      if (migration.name in migrations) await migrator.executeMigration(migration);
  });
}
