import { isStaff, type Viewer } from '../../contract/people';
import { overseesAllProjects } from '../../contract/projects';
import { type Sql, sql } from '../../platform/database/sql';
import { hasContributor } from '../projects/project-sql';

// Pieces for statements that name the processes table `w`. Who may change one is the contract's `canManageProcess`.

export const takesPart = (memberId: string): Sql =>
  sql`w.id IN (SELECT process_id FROM process_participants WHERE member_id = ${memberId})`;

/** A project's people see its processes. One without a project is seen by its owner and participants. */
export function processVisibleTo(viewer: Viewer): Sql {
  if (overseesAllProjects(viewer)) return sql`TRUE`;
  const isOwn = isStaff(viewer)
    ? sql`w.owner_id = ${viewer.id} OR ${takesPart(viewer.id)}`
    : sql`FALSE`;
  return sql`CASE WHEN p.id IS NULL THEN ${isOwn} ELSE ${hasContributor(viewer.id)} END`;
}
