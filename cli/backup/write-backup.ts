import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import pg from 'pg';
import { to as copyTo } from 'pg-copy-streams';
import { StartupError } from '../../server/platform/config/config';
import { VERSION } from '../../server/platform/config/version';
import { ADVISORY_LOCKS } from '../../server/platform/database/advisory-locks';
import { cannotConnect } from '../../server/platform/database/migrate';
import { UNLIMITED_SESSION } from '../../server/platform/database/session-settings';
import type { FileStorage } from '../../server/platform/storage/file-storage';
import type { ArchiveWriter } from './archive-writer';
import { copyTargetOf, listOf, sequencesIn, tablesIn } from './catalogue';
import { copyFiles, type StoredFile } from './copy-files';
import { FORMAT, MANIFEST, type Manifest, partNameOf, type Table } from './format';
import { Progress } from './progress';

/** A tar entry states its size first, so a table is cut into parts that fit in memory. */
const PART_BYTES = 4 * 1024 * 1024;

export interface BackupSummary {
  fileCount: number;
  /** Files that a record shows, and that the store has lost or cut short. */
  lost: StoredFile[];
}

/** Writes the studio as it stood at one moment, and holds up none of its writes. */
export async function writeBackup(
  databaseUrl: string,
  storage: FileStorage,
  archive: ArchiveWriter,
): Promise<BackupSummary> {
  const database = new pg.Client({ connectionString: databaseUrl, application_name: 'weekline' });
  database.on('error', () => undefined);
  await database.connect().catch(cannotConnect);
  try {
    await database.query(UNLIMITED_SESSION);
    // A file's bytes never change, and while this is held none are swept away.
    await database.query('SELECT pg_advisory_lock_shared($1)', [ADVISORY_LOCKS.files]);
    const files = await copyDatabase(database, archive);
    const missing = await copyFiles(files, storage, archive);
    // Checks that the connection, and so the lock, has lasted.
    await database.query('SELECT');
    return {
      fileCount: files.length - missing.length,
      lost: missing.filter(({ is_linked }) => is_linked),
    };
  } finally {
    await database.end();
  }
}

async function copyDatabase(database: pg.Client, archive: ArchiveWriter): Promise<StoredFile[]> {
  const expected = await tablesIn(database);
  if (!expected.some(({ name }) => name === 'studio'))
    throw new StartupError('This database holds no studio, so there is nothing to back up.');

  // Locked before the snapshot is taken, so that no migration can come between the two.
  await database.query(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
    LOCK ${listOf(expected)} IN ACCESS SHARE MODE`);
  const { rows: files } = await database.query<StoredFile>(
    `SELECT id, name, size::float8, EXISTS (SELECT FROM file_links WHERE file_id = f.id) AS is_linked
     FROM files f WHERE size IS NOT NULL ORDER BY id`,
  );
  const manifest = await manifestOf(database, files.length);
  await archive.addWhole(MANIFEST, Buffer.from(JSON.stringify(manifest, null, 2)));

  const progress = new Progress('Copying the database', manifest.tables.length);
  for (const table of manifest.tables) {
    await copyTable(database, table, archive);
    progress.add(1);
  }
  await database.query('COMMIT');
  return files;
}

async function manifestOf(database: pg.Client, fileCount: number): Promise<Manifest> {
  const applied = await database.query<{ name: string }>('SELECT name FROM migrations ORDER BY id');
  return {
    format: FORMAT,
    version: VERSION,
    created_at: new Date().toISOString(),
    migrations: applied.rows.map(({ name }) => name),
    tables: await tablesIn(database),
    sequences: await sequencesIn(database),
    file_count: fileCount,
  };
}

/** Each part ends with a whole row, so that it can be loaded by itself. */
async function* partsOf(rows: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let held: Buffer[] = [];
  let size = 0;
  for await (const chunk of rows) {
    size += chunk.length;
    const end = size < PART_BYTES ? 0 : chunk.lastIndexOf('\n') + 1;
    if (end > 0) {
      yield Buffer.concat([...held, chunk.subarray(0, end)]);
      [held, size] = [[], chunk.length - end];
    }
    held.push(chunk.subarray(end));
  }
  if (size > 0) yield Buffer.concat(held);
}

async function copyTable(database: pg.Client, table: Table, archive: ArchiveWriter): Promise<void> {
  const rows = database.query(copyTo(`COPY ${copyTargetOf(table)} TO STDOUT`));
  let count = 0;
  for await (const part of partsOf(rows))
    await archive.addWhole(partNameOf(table.name, ++count), await promisify(gzip)(part));
}
