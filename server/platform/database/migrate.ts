import { DataSource } from 'typeorm';
import { MIGRATIONS } from '../../../migrations';
import { StartupError } from '../config/config';
import { dataSourceOptions } from './data-source';

const MIGRATION_LOCK = 7_201_001;

/** Safe when several processes start together: one migrates while the others wait. */
export async function migrate(databaseUrl: string): Promise<void> {
  const source = new DataSource({
    ...dataSourceOptions(databaseUrl),
    migrations: MIGRATIONS,
    // Without the usual time-outs: waiting for another process's migration is expected.
    extra: {},
  });
  await source.initialize().catch((error: Error & { code?: string }) => {
    throw new StartupError(`Cannot connect to PostgreSQL: ${error.message || error.code}`);
  });
  try {
    // The lock belongs to this connection, and ends with it.
    await source.createQueryRunner().query('SELECT pg_advisory_lock($1)', [MIGRATION_LOCK]);
    await source.runMigrations({ transaction: 'all' });
    await refuseNewerSchema(source);
  } finally {
    await source.destroy();
  }
}

async function refuseNewerSchema(source: DataSource): Promise<void> {
  const applied = await source.query<{ name: string }[]>('SELECT name FROM migrations');
  const known = new Set(MIGRATIONS.map((migration) => migration.name));
  if (applied.some(({ name }) => !known.has(name))) {
    throw new StartupError('A newer Weekline has upgraded this database. Run that version.');
  }
}
