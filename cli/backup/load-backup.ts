import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import pg from 'pg';
import { from as copyFrom } from 'pg-copy-streams';
import { MigrationExecutor } from 'typeorm';
import { StartupError } from '../../server/platform/config/config';
import { withMigrationLock } from '../../server/platform/database/migrate';
import type { FileStorage } from '../../server/platform/storage/file-storage';
import { becomeOwner, reserveStoreForRestore } from '../../server/platform/storage/store-owner';
import { explained } from '../commands/lifecycle';
import type { Archive } from './archive-reader';
import { copyTargetOf, foreignKeysIn, listOf, tablesIn } from './catalogue';
import { fileIdOf, type Manifest, tableOfPart } from './format';

/**
 * Builds the schema that the backup was made from, fills it, and upgrades it as a start would.
 * All of that is one transaction, so a restore that fails leaves the database empty.
 */
export function loadBackup(
  archive: Archive,
  manifest: Manifest,
  databaseUrl: string,
  storage: FileStorage,
  /** The studio that owns the file store is gone, and this one replaces it. */
  takesOverFiles: boolean,
): Promise<void> {
  return withMigrationLock(databaseUrl, async (runner) => {
    const database = (await runner.connect()) as pg.PoolClient;
    if ((await tablesIn(database)).length > 0)
      throw new StartupError('The database is not empty. Restore into a new one.');
    const reserving = takesOverFiles ? storage.prepare() : reserveStoreForRestore(storage);
    await reserving.catch(explained('Cannot use the file store'));

    await runner.startTransaction();
    const migrator = new MigrationExecutor(runner.dataSource, runner);
    for (const migration of await migrator.getPendingMigrations()) {
      if (manifest.migrations.includes(migration.name)) await migrator.executeMigration(migration);
    }
    await withoutRules(database, manifest, () => copyIn(archive, manifest, database, storage));
    for (const [sequence, value] of Object.entries(manifest.sequences))
      await database.query('SELECT setval($1, $2)', [pg.escapeIdentifier(sequence), value]);
    await migrator.executePendingMigrations();

    // A new epoch makes open tabs drop their records, which may be newer than the backup.
    await database.query(
      'UPDATE studio SET epoch = gen_random_uuid(), sending_paused_at = now(); ANALYZE',
    );
    await runner.commitTransaction();
    await becomeOwner(runner.manager, storage).catch(
      explained('The backup is restored, but the file store is not marked as its own'),
    );
  });
}

/** Rows go in as they were: in any order, with no trigger adding to them, and none of the defaults. */
async function withoutRules(
  database: pg.ClientBase,
  { tables }: Manifest,
  fill: () => Promise<void>,
): Promise<void> {
  const triggers = (action: string): string =>
    tables.map((table) => `ALTER TABLE ${listOf([table])} ${action} TRIGGER USER`).join(';');
  const foreignKeys = await foreignKeysIn(database);
  await database.query(`${foreignKeys.drop}; ${triggers('DISABLE')}; TRUNCATE ${listOf(tables)}`);
  await fill();
  await database.query(`${foreignKeys.add}; ${triggers('ENABLE')}`);
}

async function copyIn(
  archive: Archive,
  { tables }: Manifest,
  database: pg.ClientBase,
  storage: FileStorage,
): Promise<void> {
  for await (const { name, content } of archive.entries('Restoring')) {
    const table = tables.find((each) => each.name === tableOfPart(name));
    const fileId = fileIdOf(name);
    if (table) {
      const rows = database.query(copyFrom(`COPY ${copyTargetOf(table)} FROM STDIN`));
      await pipeline(content, createGunzip(), rows);
    } else if (fileId) await storage.write(fileId, content);
    // Only the manifest is left, and it must be read for the next entry to come.
    else await json(content);
  }
}
