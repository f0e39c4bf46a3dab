import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { StartupError } from '../../server/platform/config/config';
import { DataFolder } from './data-folder';
import { databaseUrlOf, postgresNeed, startPostgres } from './postgres';
import { obtain } from './programs';
import { Supervisor } from './supervisor';

/** Lends the database of a studio that `weekline start` runs, starting it for the while if it is stopped. */
export async function withFolderDatabase<Result>(
  path: string,
  use: (url: string) => Promise<Result>,
): Promise<Result> {
  if (!existsSync(join(path, 'postgres', 'data')))
    throw new StartupError(`${path} holds no database. Set DATA_DIR or DATABASE_URL.`);
  const { state, isRunning } = DataFolder.peek(path);
  if (isRunning && state?.postgresPort) return use(databaseUrlOf(state));

  const folder = await DataFolder.open(path);
  const supervisor = new Supervisor(folder);
  try {
    const need = postgresNeed(folder);
    const postgres = await obtain(need);
    if (!postgres) throw new StartupError(`${need.title} is needed to open ${path}`);
    return await use(await startPostgres(postgres, folder, supervisor));
  } finally {
    await supervisor.stopAll();
  }
}
