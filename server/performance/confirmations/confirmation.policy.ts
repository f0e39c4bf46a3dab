import { isExec, isStaff, type Viewer } from '../../contract/people';
import { sql, type Sql } from '../../platform/database/sql';
import { LEAD_IDS } from '../../work/projects/project-sql';

const projectsLedBy = ({ id }: Viewer): Sql =>
  sql`SELECT p.id FROM projects p WHERE ${id} IN (${LEAD_IDS})`;

const teammatesLedBy = ({ id }: Viewer): Sql =>
  sql`SELECT member_id FROM team_members JOIN teams t ON t.id = team_id WHERE t.leader_id = ${id}`;

/** The project's leads, the earner's team leader and execs confirm, but nobody confirms their own hours. */
export function confirms(viewer: Viewer, earnerId: Sql, projectId: Sql): Sql {
  if (!isStaff(viewer)) return sql`FALSE`;
  const hasSay = isExec(viewer)
    ? sql`TRUE`
    : sql`${earnerId} IN (${teammatesLedBy(viewer)}) OR ${projectId} IN (${projectsLedBy(viewer)})`;
  return sql`(${earnerId} <> ${viewer.id} AND (${hasSay}))`;
}

/** False for most people, whose list then costs next to nothing. */
export const confirmsForAnyone = (viewer: Viewer): Sql =>
  isExec(viewer)
    ? sql`TRUE`
    : sql`(EXISTS (${projectsLedBy(viewer)}) OR EXISTS (${teammatesLedBy(viewer)}))`;
