import { pathToFileURL } from 'node:url';
import { StartupError } from '../../server/platform/config/config';
import { known } from '../../server/platform/records';
import type { DataFolder } from './data-folder';
import { MINIO_NEED, startMinio } from './minio';
import { postgresNeed, startPostgres } from './postgres';
import { installCommandFor, type Need, obtain } from './programs';
import { REDIS_NEED, startRedis } from './redis';
import type { Supervisor } from './supervisor';

export interface ServiceUrls {
  DATABASE_URL: string;
  REDIS_URL: string;
  S3_URL: string;
}

/** Starts each service that has no URL in the settings, and returns the URLs of all three. */
export async function startLocalServices(
  folder: DataFolder,
  supervisor: Supervisor,
  settings: Partial<ServiceUrls>,
): Promise<ServiceUrls> {
  const missing: Need[] = [];
  const demand = async (need: Need): Promise<string | undefined> => {
    const program = await obtain(need);
    if (!program) missing.push(need);
    return program;
  };

  const postgres = settings.DATABASE_URL ? undefined : await demand(postgresNeed(folder));
  const redis = settings.REDIS_URL ? undefined : await demand(REDIS_NEED);
  let minio: string | undefined;
  if (!settings.S3_URL && folder.state.storage !== 'folder') {
    minio = await (folder.state.storage === 'minio' ? demand(MINIO_NEED) : obtain(MINIO_NEED));
  }
  if (missing.length > 0) throw missingError(missing);

  if (!settings.S3_URL) folder.remember({ storage: minio ? 'minio' : 'folder' });
  if (!settings.S3_URL && !minio)
    console.log(`Without MinIO, files are kept in ${folder.pathOf('files')}.`);
  const starting = [postgres && 'PostgreSQL', redis && 'Redis', minio && 'MinIO'].filter(Boolean);
  if (starting.length > 0) console.log(`Starting ${starting.join(', ')}…`);

  const [DATABASE_URL, REDIS_URL, S3_URL] = await Promise.all([
    settings.DATABASE_URL || startPostgres(known(postgres), folder, supervisor),
    settings.REDIS_URL || startRedis(known(redis), folder, supervisor),
    settings.S3_URL ||
      (minio ? startMinio(minio, folder, supervisor) : pathToFileURL(folder.pathOf('files')).href),
  ]);
  return { DATABASE_URL, REDIS_URL, S3_URL };
}

function missingError(missing: Need[]): StartupError {
  const titles = missing.map(({ title }) => title).join(' and ');
  return new StartupError(
    `Weekline needs ${titles}, and cannot install that here. Run this, then start again:\n\n  ${installCommandFor(missing)}\n`,
  );
}
