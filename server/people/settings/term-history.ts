import type { EntityManager } from 'typeorm';
import type { TermName, Terms } from '../../contract/terms';
import { query, sql, type Sql } from '../../platform/database/sql';
import { groupBy } from '../../platform/utils/collections';
import type { TermChangeEntity } from './term-change.entity';
import type { TermsHistoryEntry } from './terms.dto';

/** Oldest first. */
export async function loadTermHistory(manager: EntityManager): Promise<TermsHistoryEntry[]> {
  const changes = await query<TermChangeEntity>(
    manager,
    sql`SELECT term, effective_from, value FROM term_changes ORDER BY effective_from, term`.prepared(),
  );
  let terms = {} as Terms;
  return [...groupBy(changes, (change) => change.effective_from)].map(([effective_from, ofDay]) => {
    terms = { ...terms, ...Object.fromEntries(ofDay.map(({ term, value }) => [term, value])) };
    return { effective_from, terms, changed: ofDay.map(({ term }) => term) };
  });
}

/** As jsonb. */
export const termOn = (name: TermName, day: Sql): Sql => sql`(
  SELECT value FROM term_changes WHERE term = ${name} AND effective_from <= ${day}
  ORDER BY effective_from DESC LIMIT 1)`;
