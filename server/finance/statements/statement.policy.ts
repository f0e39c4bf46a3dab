import { isClient, seesCosts, type Viewer } from '../../contract/people';
import { allOf, Sql, sql } from '../../platform/database/sql';
import { managedBy, visibleEvenIfDeleted, visibleTo } from '../../work/projects/project-sql';

/** A condition on the statement `st` and its project `p`. What was sent stays in the books when its project is deleted. */
export function statementVisibleTo(viewer: Viewer): Sql {
  if (isClient(viewer))
    return allOf(visibleEvenIfDeleted(viewer), sql`${viewer.id} = ANY(st.recipient_ids)`);
  if (seesCosts(viewer))
    return allOf(visibleEvenIfDeleted(viewer), sql`p.deleted_at IS NULL OR st.number IS NOT NULL`);
  return allOf(visibleTo(viewer), managedBy(viewer));
}
