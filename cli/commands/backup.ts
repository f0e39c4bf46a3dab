import { existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { quantityOf } from '../../server/contract/numbers';
import { checkSettings, StartupError } from '../../server/platform/config/config';
import { openStorage } from '../../server/platform/storage/open-storage';
import { ArchiveWriter } from '../backup/archive-writer';
import { writeBackup } from '../backup/write-backup';
import { STORES, withStores } from '../local/lend-services';
import { explained } from './lifecycle';

const INCOMPLETE_EXIT_CODE = 2;

export async function backup(file: string): Promise<void> {
  checkSettings(process.env);
  const path = resolve(file);
  if (existsSync(path)) throw new StartupError(`${path} exists. A backup never replaces a file.`);
  if (!existsSync(dirname(path))) throw new StartupError(`There is no folder ${dirname(path)}`);

  // It gets its name last, so that a file of that name is always a whole backup.
  const partial = `${path}.${process.pid}.partial`;
  process.once('exit', () => rmSync(partial, { force: true }));
  const { fileCount, lost } = await withStores(STORES, async ({ DATABASE_URL, S3_URL }) => {
    const archive = new ArchiveWriter(partial);
    const summary = await writeBackup(DATABASE_URL, openStorage(S3_URL), archive);
    await archive.finish();
    return summary;
  }).catch(explained('The backup failed'));
  renameSync(partial, path);

  const megabytes = (statSync(path).size / 1024 / 1024).toFixed(1);
  console.log(`Wrote ${path}: the database and ${quantityOf(fileCount, 'file')}, ${megabytes} MB.`);
  if (lost.length > 0) {
    console.error(`It lacks ${quantityOf(lost.length, 'file')} that the file store has lost:`);
    for (const { id, name } of lost) console.error(`  ${id} ${JSON.stringify(name)}`);
    process.exitCode = INCOMPLETE_EXIT_CODE;
  }
}
