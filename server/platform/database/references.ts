import type { EntityManager } from 'typeorm';
import type { Phrase } from '../../contract/messages';
import { invalid } from '../errors/api-error';
import { REQUEST_MESSAGES } from '../errors/request.messages';
import { uniqueIds } from '../utils/collections';
import { query, type Sql, sql } from './sql';

interface Reference {
  table: Sql;
  ids: readonly (string | null | undefined)[] | undefined;
  field: string;
  /** What the ids stand for, as in "There is no such tribe". */
  what: Phrase;
}

/** Names the field at fault, which the foreign key's own error would not. */
export async function assertExist(
  manager: EntityManager,
  { table, ids, field, what }: Reference,
): Promise<void> {
  const wanted = uniqueIds(ids ?? []);
  if (wanted.length === 0) return;
  const found = await query(manager, sql`SELECT id FROM ${table} WHERE id = ANY(${wanted})`);
  if (found.length < wanted.length) throw invalid(field, REQUEST_MESSAGES.noSuchRecord({ what }));
}
