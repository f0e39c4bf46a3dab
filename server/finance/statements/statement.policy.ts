import { isClient, seesCosts, type Viewer } from '../../contract/people';
import { allOf, Sql, sql } from '../../platform/database/sql';
import { managedBy, visibleEvenIfDeleted, visibleTo } from '../../work/projects/project-sql';

/** A condition on the statement `st` and its project `p`. */
export function statementVisibleTo(viewer: Viewer): Sql {
  const wasSent = sql`st.number IS NOT NULL`;
  if (isClient(viewer)) return allOf(visibleTo(viewer), wasSent);
  // What was sent stays in the books when its project is deleted.
  if (seesCosts(viewer))
    return allOf(visibleEvenIfDeleted(viewer), sql`p.deleted_at IS NULL OR ${wasSent}`);
  return allOf(visibleTo(viewer), managedBy(viewer));
}
