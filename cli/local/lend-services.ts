import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { StartupError } from '../../server/platform/config/config';
import { DataFolder, type FolderState } from './data-folder';
import { folderStorageUrl, type ServiceUrls, startLocalServices } from './local-services';
import { minioUrlOf } from './minio';
import { databaseUrlOf } from './postgres';
import { Supervisor } from './supervisor';

/** The services that hold data. */
export type Store = 'DATABASE_URL' | 'S3_URL';
export const STORES: Store[] = ['DATABASE_URL', 'S3_URL'];

type Use<Name extends Store, Result> = (urls: Pick<ServiceUrls, Name>) => Promise<Result>;

export const dataFolderIn = (env: NodeJS.ProcessEnv): string => resolve(env.DATA_DIR || 'data');

function runningUrls(path: string, state: FolderState): Record<Store, string> {
  return {
    DATABASE_URL: databaseUrlOf(state),
    S3_URL: state.storage === 'minio' ? minioUrlOf(state) : folderStorageUrl(path),
  };
}

/** Exits rather than dies, so that handlers of `exit` get to tidy up. */
function exitOnInterruption(first?: () => Promise<void>): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => {
      console.error('Interrupted. The command can be run again.');
      void Promise.resolve(first?.()).finally(() => process.exit(1));
    });
}

/** Starts a folder's services for one command, and stops them even if it is interrupted. */
export async function withServicesOf<Name extends Store, Result>(
  folder: DataFolder,
  names: Name[],
  use: Use<Name, Result>,
): Promise<Result> {
  const supervisor = new Supervisor(folder);
  exitOnInterruption(() => supervisor.stopAll());
  try {
    const options = { names, say: console.error };
    return await use(await startLocalServices(folder, supervisor, process.env, options));
  } finally {
    await supervisor.stopAll();
  }
}

/** Runs a command with a studio's stores: those in the settings, or else those of `DATA_DIR`, running or not. */
export async function withStores<Name extends Store, Result>(
  names: Name[],
  use: Use<Name, Result>,
): Promise<Result> {
  const { env } = process;
  const local: Store[] = names.filter((name) => !env[name]);
  const borrow = (own: Partial<ServiceUrls>): Promise<Result> => {
    exitOnInterruption();
    const urls = names.map((name) => [name, env[name] || own[name]]);
    return use(Object.fromEntries(urls) as Record<Name, string>);
  };
  if (local.length === 0) return borrow({});

  const path = dataFolderIn(env);
  const { state, isRunning } = DataFolder.peek(path);
  if (local.includes('DATABASE_URL') && !existsSync(join(path, 'postgres', 'data')))
    throw new StartupError(`${path} holds no database. Set DATA_DIR or DATABASE_URL.`);
  if (local.includes('S3_URL') && !state?.storage)
    throw new StartupError(`${path} holds no file store. Set DATA_DIR or S3_URL.`);

  if (isRunning && state) return borrow(runningUrls(path, state));
  return withServicesOf(await DataFolder.open(path), names, use);
}
