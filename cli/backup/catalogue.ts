import pg from 'pg';
import type { Table } from './format';

export const copyTargetOf = ({ name, columns }: Table): string =>
  `${pg.escapeIdentifier(name)} (${columns.map(pg.escapeIdentifier).join(', ')})`;

export const listOf = (tables: Table[]): string =>
  tables.map(({ name }) => pg.escapeIdentifier(name)).join(', ');

/** The tables that hold the studio. Unlogged ones describe only what is running now. */
export async function tablesIn(database: pg.ClientBase): Promise<Table[]> {
  const { rows } = await database.query<Table>(
    `SELECT relname AS name, array_agg(attname::text ORDER BY attnum) AS columns
     FROM pg_class c JOIN pg_attribute ON attrelid = c.oid
     WHERE relnamespace = current_schema()::regnamespace
       AND relkind = 'r' AND relpersistence = 'p' AND relname <> 'migrations'
       AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
     GROUP BY relname ORDER BY relname`,
  );
  return rows;
}

export async function sequencesIn(database: pg.ClientBase): Promise<Record<string, number>> {
  const { rows } = await database.query<{ name: string; last_value: string }>(
    `SELECT sequencename AS name, last_value FROM pg_sequences
     WHERE schemaname = current_schema() AND last_value IS NOT NULL
       AND sequencename <> 'migrations_id_seq'`,
  );
  return Object.fromEntries(rows.map(({ name, last_value }) => [name, Number(last_value)]));
}

/** The statements that take the foreign keys away, and those that put them back and check them. */
export async function foreignKeysIn(
  database: pg.ClientBase,
): Promise<Record<'drop' | 'add', string>> {
  const { rows } = await database.query<Record<'drop' | 'add', string>>(
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname,
         pg_get_constraintdef(oid)) AS add
     FROM pg_constraint WHERE contype = 'f' AND connamespace = current_schema()::regnamespace
     ORDER BY oid`,
  );
  return {
    drop: rows.map(({ drop }) => drop).join(';'),
    add: rows.map(({ add }) => add).join(';'),
  };
}
