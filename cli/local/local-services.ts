import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type LocalFolders, SERVICE_URLS, StartupError } from '../../server/platform/config/config';
import { pick } from '../../server/platform/utils/collections';
import type { DataFolder } from './data-folder';
import { MINIO_NEED, startMinio } from './minio';
import { postgresNeed, startPostgres } from './postgres';
import { installCommandFor, type Need, obtain } from './programs';
import { REDIS_NEED, startRedis } from './redis';
import type { Supervisor } from './supervisor';

type Service = (typeof SERVICE_URLS)[number];
export type ServiceUrls = Record<Service, string>;

interface Options<Name> {
  /** All three, if not given. */
  names?: Name[];
  say?: (line: string) => void;
}

export const folderStorageUrl = (dataFolder: string): string =>
  pathToFileURL(join(dataFolder, 'files')).href;

/** Lets the API see that a disk is full, even after that has stopped the service on it. */
export const localFoldersOf = (
  folder: DataFolder,
  settings: Partial<ServiceUrls>,
): LocalFolders => ({
  LOCAL_DATABASE_FOLDER: settings.DATABASE_URL ? undefined : folder.pathOf('postgres'),
  LOCAL_STORAGE_FOLDER: settings.S3_URL ? undefined : folder.pathOf('minio'),
});

/** Starts each service that has no URL in the settings, and returns the URLs of all. */
export async function startLocalServices<Name extends Service = Service>(
  folder: DataFolder,
  supervisor: Supervisor,
  settings: Partial<ServiceUrls>,
  { names = [...SERVICE_URLS] as Name[], say = console.log }: Options<Name> = {},
): Promise<Pick<ServiceUrls, Name>> {
  const isLocal = (name: Service): boolean => names.includes(name as Name) && !settings[name];
  const missing: Need[] = [];
  const demand = async (need: Need): Promise<string | undefined> => {
    const program = await obtain(need);
    if (!program) missing.push(need);
    return program;
  };

  const postgres = isLocal('DATABASE_URL') ? await demand(postgresNeed(folder)) : undefined;
  const redis = isLocal('REDIS_URL') ? await demand(REDIS_NEED) : undefined;
  let minio: string | undefined;
  if (isLocal('S3_URL') && folder.state.storage !== 'folder') {
    minio = await (folder.state.storage === 'minio' ? demand(MINIO_NEED) : obtain(MINIO_NEED));
  }
  if (missing.length > 0) throw missingError(missing);

  if (isLocal('S3_URL')) folder.remember({ storage: minio ? 'minio' : 'folder' });
  if (isLocal('S3_URL') && !minio)
    say(`Without MinIO, files are kept in ${folder.pathOf('files')}.`);
  const starting = [postgres && 'PostgreSQL', redis && 'Redis', minio && 'MinIO'].filter(Boolean);
  if (starting.length > 0) say(`Starting ${starting.join(', ')}…`);

  const [DATABASE_URL = '', REDIS_URL = '', S3_URL] = await Promise.all([
    postgres ? startPostgres(postgres, folder, supervisor) : settings.DATABASE_URL,
    redis ? startRedis(redis, folder, supervisor) : settings.REDIS_URL,
    minio
      ? startMinio(minio, folder, supervisor)
      : settings.S3_URL || folderStorageUrl(folder.path),
  ]);
  return pick({ DATABASE_URL, REDIS_URL, S3_URL }, names);
}

function missingError(missing: Need[]): StartupError {
  const titles = missing.map(({ title }) => title).join(' and ');
  return new StartupError(
    `Weekline needs ${titles}, and cannot install that here. Run this, then start again:\n\n  ${installCommandFor(missing)}\n`,
  );
}
