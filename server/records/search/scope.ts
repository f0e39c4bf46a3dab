import { type Sql, sql, unionOf } from '../../platform/database/sql';
import type { ProjectPolicy } from '../registry/domain-ports';
import type { KindRegistry } from '../registry/kind-registry';

/** Where a search looks. It only saves work: each candidate is still checked for visibility. */
export interface Scope {
  /** A condition on the entry `e`. */
  where: Sql;
  /** The entries of projects and members. */
  named: Sql;
  /** The entries that are scanned before any index is asked. */
  scanned: Sql;
  isAllScanned: boolean;
}

/**
 * A common word fills its page from the latest entries, and a rare one has few matches in the index,
 * so neither costs much more in a larger studio. Each kind has its own share of the latest entries.
 */
export const wholeStudioExcept = (hiddenProjectIds: string[], kinds: KindRegistry): Scope => ({
  where: sql`e.project_id IS NULL OR e.project_id <> ALL(${hiddenProjectIds})`,
  named: sql`SELECT * FROM search_entries WHERE kind IN ('project', 'member')`,
  scanned: unionOf(
    kinds
      .having('search')
      .flatMap(([kind, { search }]) =>
        search.recentEntries
          ? sql`(SELECT * FROM search_entries WHERE kind = ${kind} ORDER BY recency DESC LIMIT ${search.recentEntries})`
          : [],
      ),
  ),
  isAllScanned: false,
});

/** Scanning a few projects is quicker than asking the whole studio's index. */
export function someProjects(ids: string[], withPeople: boolean, projects: ProjectPolicy): Scope {
  const named = sql`SELECT * FROM search_entries WHERE id = ANY(ARRAY(
    SELECT unnest(p.id || ${projects.peopleIds}) FROM projects p WHERE p.id = ANY(${ids})))`;
  const isInThem = sql`e.project_id = ANY(${ids})`;
  return {
    where: withPeople ? sql`${isInThem} OR e.kind = 'member'` : isInThem,
    named,
    scanned: sql`SELECT * FROM search_entries e WHERE ${isInThem} UNION ALL ${named} AND kind = 'member'`,
    isAllScanned: true,
  };
}
