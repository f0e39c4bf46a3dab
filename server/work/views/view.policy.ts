import { type Viewer, isClient } from '../../contract/people';
import { overseesAllProjects } from '../../contract/projects';
import { Sql, sql } from '../../platform/database/sql';
import { hasContributor, managedBy, visibleTo } from '../projects/project-sql';

// For the view `v`, and the project `p` that it is shared with. Clients see only their own views.

export function viewVisibleTo(viewer: Viewer): Sql {
  const isOwn = sql`v.created_by = ${viewer.id}`;
  if (isClient(viewer)) return isOwn;
  const isInTeam = overseesAllProjects(viewer) ? sql`TRUE` : hasContributor(viewer.id);
  return sql`${isOwn} OR (p.id IS NOT NULL AND ${visibleTo(viewer)} AND (${isInTeam}))`;
}

/** A lead may tidy up the project's views, such as those of someone who has left. */
export const viewEditableBy = (viewer: Viewer): Sql =>
  sql`(v.created_by = ${viewer.id} OR (p.id IS NOT NULL AND ${managedBy(viewer)}))`;

export const VIEW_TABLES = sql`saved_views v LEFT JOIN projects p ON p.id = v.project_id`;
