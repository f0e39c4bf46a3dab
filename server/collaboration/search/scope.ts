import { type Sql, sql } from '../../platform/database/sql';
import { ROLE_HOLDER_IDS, STAKEHOLDERS } from '../../work/projects/project-sql';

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
export const wholeStudioBut = (hiddenProjectIds: string[]): Scope => ({
  holds: sql`e.project_id IS NULL OR e.project_id <> ALL(${hiddenProjectIds})`,
  named: sql`SELECT * FROM search_entries WHERE kind IN ('project', 'member')`,
  near: sql`SELECT e.* FROM (
      VALUES ('task', 2000), ('comment', 2000), ('bug', 500), ('goal', 500), ('blocker', 200), ('document', 200)
    ) AS wanted (kind, most),
    LATERAL (SELECT * FROM search_entries WHERE kind = wanted.kind ORDER BY turn DESC LIMIT most) e`,
  isAllNear: false,
});

/** A few projects are read through sooner than an index of the whole studio is. */
export function someProjects(ids: string[], withPeople: boolean): Scope {
  const named = sql`SELECT * FROM search_entries WHERE id = ANY(ARRAY(
    SELECT unnest(ARRAY[p.id, ${ROLE_HOLDER_IDS}]
      || ARRAY(SELECT member_id FROM project_members WHERE project_id = p.id)
      || ARRAY(SELECT m.id FROM ${STAKEHOLDERS}))
    FROM projects p WHERE p.id = ANY(${ids})))`;
  const isInThem = sql`e.project_id = ANY(${ids})`;
  return {
    holds: withPeople ? sql`${isInThem} OR e.kind = 'member'` : isInThem,
    named,
    near: sql`SELECT * FROM search_entries e WHERE ${isInThem} UNION ALL ${named} AND kind = 'member'`,
    isAllNear: true,
  };
}
