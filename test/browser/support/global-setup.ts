import { ADMIN } from '../../support/caller';
import { removeFolder, scratchFolder, startInstance } from '../../support/command';

/** One real instance for most journeys, in a time zone far from the studio's. */
export default async function setUp() {
  const DATA_DIR = scratchFolder();
  const instance = await startInstance({
    DATA_DIR,
    ADMIN_EMAIL: ADMIN.email,
    ADMIN_PASSWORD: ADMIN.password,
    TZ: 'America/Los_Angeles',
  });
  process.env.TEST_URL = instance.url;
  return async () => {
    await instance.stop();
    removeFolder(DATA_DIR);
  };
}
