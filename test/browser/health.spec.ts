import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ADMIN, signIn } from '../support/caller';
import { removeFolder, scratchFolder } from '../support/command';
import { runSql } from '../support/database';
import { addTask } from '../support/factories';
import { expect, PHONE, test } from './support/fixtures';
import { button, expectToast, expectWellMade } from './support/screen';

test('an admin sees the services and processes, and retries a parked delivery', async ({
  cast,
  world,
  open,
}) => {
  const task = await addTask(cast.lead, world.goal);
  await runSql(
    process.env.TEST_DATABASE_URL,
    `INSERT INTO deliveries (event_id, event_ids, consumer, attempts, last_error, parked_at, parking_id)
     SELECT id, ARRAY[id], 'notifications', 10, 'Error: <b>disk full</b>', now(), gen_random_uuid()
     FROM events WHERE payload->'subject'->>'id' = $1`,
    [task.id],
  );

  const page = await open(cast.admin, '/system-settings/health');
  await expect(page.getByRole('table', { name: 'Processes' }).locator('tbody tr')).toHaveText([
    /API.*Running/,
    /Worker.*Running.*All queues/,
  ]);
  const parked = page.getByRole('list', { name: 'Parked deliveries' });
  await expect(parked).toContainText('Error: <b>disk full</b>');
  await page.setViewportSize(PHONE.viewport);
  await expectWellMade(page);

  await button(parked, 'Retry').click();
  await expectToast(page, 'Trying again');
  await expect(parked).toBeHidden();
});

test('an admin sees why a service is down, and that it is back', async ({ instance, open }) => {
  const folder = scratchFolder();
  const store = join(folder, '<b>files');
  const { url } = await instance([], {
    S3_URL: pathToFileURL(store).href,
    ADMIN_EMAIL: ADMIN.email,
    ADMIN_PASSWORD: ADMIN.password,
  });
  removeFolder(store);
  writeFileSync(store, '');

  const page = await open(await signIn(url), '/system-settings/health', PHONE);
  const tile = page.getByRole('list', { name: 'Services' }).getByRole('listitem').last();
  await expect(tile).toContainText(/File store\s*Down.*already exists.*<b>files/);
  await expectWellMade(page);

  rmSync(store);
  await expect(tile).toHaveText(/File store\s*Up\s*Holds attachments and pictures$/, {
    timeout: 20_000,
  });
  removeFolder(folder);
});
