import { existsSync, readdirSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { checkSettings, StartupError } from '../../server/platform/config/config';
import { openStorage } from '../../server/platform/storage/open-storage';
import { Archive } from '../backup/archive-reader';
import { loadBackup } from '../backup/load-backup';
import { DataFolder } from '../local/data-folder';
import {
  dataFolderIn,
  type Store,
  STORES,
  withServicesOf,
  withStores,
} from '../local/lend-services';
import { explained } from './lifecycle';

type Load = (urls: Record<Store, string>) => Promise<void>;

export async function restore(file: string, takesOverFiles: boolean): Promise<void> {
  const { env } = process;
  checkSettings(env);
  const folder = STORES.every((store) => env[store]) ? undefined : dataFolderIn(env);
  if (folder) refuseUnlessFree(folder);

  const archive = await Archive.open(resolve(file)).catch(explained('Cannot read the backup'));
  const manifest = await archive.manifest();

  const load: Load = ({ DATABASE_URL, S3_URL }) =>
    loadBackup(archive, manifest, DATABASE_URL, openStorage(S3_URL), takesOverFiles);
  await (folder ? fillFolder(folder, load) : withStores(STORES, load)).catch(
    explained('The restore failed, and can be run again'),
  );
  const place = folder ? ` into ${folder}` : '';
  console.log(`Restored the backup of ${manifest.created_at}${place}. Weekline can be started.`);
  console.log('It sends no mail or Discord posts until an admin signs in and resumes sending.');
}

function refuseUnlessFree(path: string): void {
  const { state, isRunning } = DataFolder.peek(path);
  if (isRunning)
    throw new StartupError(`${path} is in use. Set DATA_DIR to a new folder to restore into.`);
  if (existsSync(path) && !statSync(path).isDirectory())
    throw new StartupError(
      `${path} is not a folder. Set DATA_DIR to a new folder to restore into.`,
    );
  // A volume's root has `lost+found` from the start.
  const names = existsSync(path) ? readdirSync(path).filter((name) => name !== 'lost+found') : [];
  if (names.length > 0 && !state?.isRestoring)
    throw new StartupError(`${path} is not empty. Set DATA_DIR to a new folder to restore into.`);
}

/** Until it is done the folder is marked: no start opens it, and another restore may redo it. */
async function fillFolder(path: string, load: Load): Promise<void> {
  // Checking a large backup takes time, in which someone may have started Weekline here.
  refuseUnlessFree(path);
  const folder = await DataFolder.open(path, { toRestore: true });
  folder.remember({ isRestoring: true });
  folder.emptyStores();

  await withServicesOf(folder, STORES, async (urls) => {
    await load(urls);
    folder.remember({ isRestoring: undefined });
  });
}
