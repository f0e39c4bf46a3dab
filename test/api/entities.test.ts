import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { DataSource, getMetadataArgsStorage } from 'typeorm';
import { sql } from '../../server/platform/database/sql';
import {
  deleteFrom,
  insertMany,
  insertOne,
  update,
  updateEach,
} from '../../server/platform/database/writes';
import { TribeEntity } from '../../server/people/tribes/tribe.entity';
import { useStudio } from '../support/studio';

const studio = useStudio();

it('has an entity for every table, with its columns as they are migrated', async () => {
  const server = join(__dirname, '../../server');
  for (const file of readdirSync(server, { recursive: true }))
    if (file.endsWith('.entity.ts')) await import(join(server, file));
  const { tables, columns } = getMetadataArgsStorage();
  const declared = tables.flatMap(({ name, target }) =>
    columns
      .filter((column) => column.target === target || target.prototype instanceof column.target)
      .map(({ propertyName, options: { type, array, nullable, primary } }) =>
        [
          `${name}.${propertyName}`,
          type + (array ? '[]' : ''),
          nullable && 'null',
          primary && 'key',
        ]
          .filter(Boolean)
          .join(' '),
      ),
  );

  const migrated = await studio.sql(`
    SELECT concat_ws(' ', relname || '.' || attname,
      replace(format_type(atttypid, NULL), 'timestamp with time zone', 'timestamptz'),
      CASE WHEN NOT attnotnull THEN 'null' END,
      (SELECT 'key' FROM pg_index WHERE indrelid = c.oid AND indisprimary AND attnum = ANY(indkey))) AS line
    FROM pg_class c JOIN pg_attribute ON attrelid = c.oid AND attnum > 0 AND NOT attisdropped
    WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace AND relname <> 'migrations'`);
  expect(declared.sort()).toEqual(migrated.map(({ line }) => line).sort());
});

describe('typed writes', () => {
  const tribe = (name) => ({
    id: crypto.randomUUID(),
    version: 1,
    created_at: new Date(),
    updated_at: new Date(),
    name,
    slug: name,
    tier: '40TIER_1',
  });
  const stored = (ids) =>
    studio.sql('SELECT name, slug, version FROM tribes WHERE id = ANY($1) ORDER BY slug', [ids]);
  let database;
  beforeAll(() => void (database = studio.app.get(DataSource)));

  it('give each row its own values, and leave the others', async () => {
    const [one, other] = [tribe('a'), tribe('b')];
    await insertMany(database, TribeEntity, [one, other]);
    const edits = [
      { id: one.id, name: 'Renamed' },
      { id: other.id, slug: 'c', name: undefined },
    ];
    await updateEach(database, TribeEntity, edits, { version: sql`version + 1` });
    expect(await stored([one.id, other.id])).toEqual([
      { name: 'Renamed', slug: 'a', version: 2 },
      { name: 'b', slug: 'c', version: 2 },
    ]);
  });

  it.each([
    ['insertOne', (row) => insertOne(database, TribeEntity, row)],
    ['insertMany', (row) => insertMany(database, TribeEntity, [row])],
    ['update', (row) => update(database, TribeEntity, { id: row.id }, row)],
    ['updateEach', (row) => updateEach(database, TribeEntity, [row])],
    ['deleteFrom', (row) => deleteFrom(database, TribeEntity, row)],
  ])('%s refuses a key that is no column', async (_name, write) => {
    await expect(async () => write({ ...tribe('d'), nmae: 'x' })).rejects.toThrow(
      'has no column nmae',
    );
  });

  it.each([
    [{ id: undefined }, 'missing'],
    [{}, 'every row'],
  ])('refuse the condition %j, which would match every row', async (where, message) => {
    await expect(async () => deleteFrom(database, TribeEntity, where)).rejects.toThrow(message);
  });
});
