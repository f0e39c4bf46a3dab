import { checkSettings } from '../../server/platform/config/config';
import { migrate, withMigrationLock } from '../../server/platform/database/migrate';
import { openStorage } from '../../server/platform/storage/open-storage';
import { takeOverStore } from '../../server/platform/storage/store-owner';
import { STORES, withStores } from '../local/lend-services';
import { explained } from './lifecycle';

export async function takeOverFiles(): Promise<void> {
  checkSettings(process.env);
  await withStores(STORES, async ({ DATABASE_URL, S3_URL }) => {
    await migrate(DATABASE_URL);
    await withMigrationLock(DATABASE_URL, ({ manager }) =>
      takeOverStore(manager, openStorage(S3_URL)),
    );
  }).catch(explained('Cannot take over the file store'));
  console.log('The file store now belongs to this studio, which will remove its unused files.');
}
