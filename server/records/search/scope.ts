import { type Sql, sql, unionOf } from '../../platform/database/sql';
import type { ProjectPolicy } from '../registry/domain-ports';
import type { KindRegistry } from '../registry/kind-registry';

/** Where a search looks. It only saves work: each candidate is still checked for visibility. */
export interface Scope {
  /** A condition on the entry `e`. */
  holds: Sql;
  /** The entries of projects and members. */
  named: Sql;
  /** The entries that are read through, before any index is asked. */
  near: Sql;
  isAllNear: boolean;
}

/**
 * A word that is common fills a page from the latest entries, and one that does not has few in the
 * index. So neither costs much more in a larger studio. By kind, so that a flood of one hides no other.
 */
export const wholeStudioBut = (hiddenProjectIds: string[], kinds: KindRegistry): Scope => ({
  holds: sql`e.project_id IS NULL OR e.project_id <> ALL(${hiddenProjectIds})`,
  named: sql`SELECT * FROM search_entries WHERE kind IN ('project', 'member')`,
  near: unionOf(
    kinds.having('search').flatMap(
      ([
        kind,
        {
          search: { recentEntries },
        },
      ]) =>
        recentEntries
          ? sql`(SELECT * FROM search_entries WHERE kind = ${kind} ORDER BY turn DESC LIMIT ${recentEntries})`
          : [],
    ),
  ),
  isAllNear: false,
});

/** A few projects are read through sooner than an index of the whole studio is. */
export function someProjects(ids: string[], withPeople: boolean, projects: ProjectPolicy): Scope {
  const named = sql`SELECT * FROM search_entries WHERE id = ANY(ARRAY(
    SELECT unnest(p.id || ${projects.peopleIds}) FROM projects p WHERE p.id = ANY(${ids})))`;
  const isInThem = sql`e.project_id = ANY(${ids})`;
  return {
    holds: withPeople ? sql`${isInThem} OR e.kind = 'member'` : isInThem,
    named,
    near: sql`SELECT * FROM search_entries e WHERE ${isInThem} UNION ALL ${named} AND kind = 'member'`,
    isAllNear: true,
  };
}
