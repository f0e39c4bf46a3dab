import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { databaseUrlOf } from '../../../dist/cli/local/postgres.js';
import { ADMIN } from '../../support/caller';
import { removeFolder, scratchFolder, startInstance } from '../../support/command';
import { turnOffFsync } from '../../support/database';
import { startSharedDiscord } from '../../support/discord';

/** One real instance for most journeys, in a time zone far from the studio's. */
export default async function setUp() {
  const discord = await startSharedDiscord();
  const DATA_DIR = scratchFolder();
  const instance = await startInstance({
    DATA_DIR,
    ADMIN_EMAIL: ADMIN.email,
    ADMIN_PASSWORD: ADMIN.password,
    TZ: 'America/Los_Angeles',
  });
  process.env.TEST_URL = instance.url;
  const state = JSON.parse(readFileSync(join(DATA_DIR, 'weekline.json'), 'utf8'));
  process.env.TEST_DATABASE_URL = databaseUrlOf(state);
  await turnOffFsync(process.env.TEST_DATABASE_URL);
  return async () => {
    await instance.stop();
    await discord.stop();
    removeFolder(DATA_DIR);
  };
}
