import { startScratchServices } from '../../../cli/local/scratch-services';
import { runSql } from '../database';
import { startSharedDiscord } from '../discord';

export default async function setUp() {
  const services = await startScratchServices();
  globalThis.services = services;
  globalThis.discord = await startSharedDiscord();
  // Only a power cut would show the difference, and making a database for each file waits on it.
  await runSql(services.urls.DATABASE_URL, 'ALTER SYSTEM SET fsync = off');
  await runSql(services.urls.DATABASE_URL, 'SELECT pg_reload_conf()');
  process.env.TEST_SERVICES = JSON.stringify(services.urls);
}
