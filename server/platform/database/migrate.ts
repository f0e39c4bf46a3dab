import { DataSource, MigrationExecutor, QueryFailedError, type QueryRunner } from 'typeorm';
import { MIGRATIONS } from '../../../migrations';
import { StartupError } from '../config/config';
import { ADVISORY_LOCKS } from './advisory-locks';
import { dataSourceOptions } from './data-source';
import { UNLIMITED_SESSION } from './session-settings';

export function cannotConnect(error: NodeJS.ErrnoException): never {
  throw new StartupError(`Cannot connect to PostgreSQL: ${error.message || error.code}`);
}

/** The error would print a whole migration, with the cause somewhere in it. */
function cannotMigrate(error: unknown): never {
  if (!(error instanceof QueryFailedError)) throw error;
  throw new StartupError(
    `Cannot migrate the database: ${error.message}. Weekline needs a database of its own, and a user that owns it.`,
  );
}

/** Runs `change` in one process at a time, while the others wait. */
export async function withMigrationLock(
  databaseUrl: string,
  change: (runner: QueryRunner) => Promise<void>,
): Promise<void> {
  const source = new DataSource({
    ...dataSourceOptions(databaseUrl),
    migrations: MIGRATIONS,
    // No time-outs, since it may wait for another's migration, and no pipeline, which COPY breaks.
    extra: {},
  });
  await source.initialize().catch(cannotConnect);
  try {
    const runner = source.createQueryRunner();
    await runner.query(UNLIMITED_SESSION);
    // The lock belongs to this connection, and ends with it.
    await runner.query('SELECT pg_advisory_lock($1)', [ADVISORY_LOCKS.migration]);
    await change(runner);
  } finally {
    await source.destroy();
  }
}

/** False if a newer Weekline has applied any of them. */
export const areKnownMigrations = (names: string[]): boolean =>
  names.every((name) => MIGRATIONS.some((migration) => migration.name === name));

/** Safe when several processes start together. All that is pending commits as one. */
export function migrate(databaseUrl: string): Promise<void> {
  return withMigrationLock(databaseUrl, async (runner) => {
    const migrator = new MigrationExecutor(runner.dataSource, runner);
    if (!areKnownMigrations((await migrator.getExecutedMigrations()).map(({ name }) => name)))
      throw new StartupError('A newer Weekline has upgraded this database. Run that version.');
    await migrator.executePendingMigrations();
  }).catch(cannotMigrate);
}
