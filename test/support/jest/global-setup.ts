import { startScratchServices } from '../../../cli/local/scratch-services';
import { migrate } from '../../../server/platform/database/migrate';
import { MIGRATED_TEMPLATE, runSql, turnOffFsync } from '../database';
import { startSharedDiscord } from '../discord';

export default async function setUp() {
  const services = await startScratchServices();
  globalThis.services = services;
  globalThis.discord = await startSharedDiscord();
  const url = services.urls.DATABASE_URL;
  await turnOffFsync(url);
  await runSql(url, `CREATE DATABASE ${MIGRATED_TEMPLATE}`);
  await migrate(url.replace(/weekline$/, MIGRATED_TEMPLATE));
  process.env.TEST_SERVICES = JSON.stringify(services.urls);
}
