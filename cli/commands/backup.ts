import { existsSync, rmSync, statSync } from 'node:fs';
import { link, open, rename } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { formatNumber } from '../../server/contract/numbers';
import { checkSettings, StartupError } from '../../server/platform/config/config';
import { openStorage } from '../../server/platform/storage/open-storage';
import { ArchiveWriter } from '../backup/archive-writer';
import { writeBackup } from '../backup/write-backup';
import { STORES, withStores } from '../local/lend-services';
import { explained } from './lifecycle';

const inFiles = (count: number): string => `${formatNumber(count)} file${count === 1 ? '' : 's'}`;

const INCOMPLETE_EXIT_CODE = 2;

const taken = (path: string): StartupError =>
  new StartupError(`${path} exists. A backup never replaces a file.`);

async function giveName(partial: string, path: string): Promise<void> {
  // A link fails if the name was taken meanwhile. Some file systems have none.
  await link(partial, path).catch(() => {
    if (existsSync(path)) throw taken(path);
    return rename(partial, path);
  });
  const folder = await open(dirname(path));
  await folder.sync().finally(() => folder.close());
}

export async function backup(file: string): Promise<void> {
  checkSettings(process.env);
  const path = resolve(file);
  if (existsSync(path)) throw taken(path);
  if (!existsSync(dirname(path)) || !statSync(dirname(path)).isDirectory())
    throw new StartupError(`There is no folder ${dirname(path)}`);

  // It gets its name last, so that a file of that name is always a whole backup.
  const partial = `${path}.${process.pid}.partial`;
  process.once('exit', () => rmSync(partial, { force: true }));
  const { fileCount, lost } = await withStores(STORES, async ({ DATABASE_URL, S3_URL }) => {
    const archive = new ArchiveWriter(partial);
    const summary = await writeBackup(DATABASE_URL, openStorage(S3_URL), archive);
    await archive.finish();
    await giveName(partial, path);
    return summary;
  }).catch(explained('The backup failed'));

  const megabytes = (statSync(path).size / 1024 / 1024).toFixed(1);
  console.log(`Wrote ${path}: the database and ${inFiles(fileCount)}, ${megabytes} MB.`);
  if (lost.length > 0) {
    console.error(`It lacks ${inFiles(lost.length)} that the file store has lost or damaged:`);
    for (const { id, name } of lost) console.error(`  ${id} ${JSON.stringify(name)}`);
    if (fileCount === 0) console.error('No file at all was found. Is this the right S3_URL?');
    process.exitCode = INCOMPLETE_EXIT_CODE;
  }
}
