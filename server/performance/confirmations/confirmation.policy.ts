import { isExec, isStaff, type Viewer } from '../../contract/people';
import { sql, type Sql } from '../../platform/database/sql';
import { LEAD_IDS } from '../../work/projects/project-sql';
import { isInTeamOf } from '../reports/report-access';

/**
 * A condition on the earner `m` and the project `p`: its leads, the earner's team leader and execs
 * confirm, but nobody confirms their own hours.
 */
export function confirmableBy(viewer: Viewer): Sql {
  if (!isStaff(viewer)) return sql`FALSE`;
  const hasSay = isExec(viewer)
    ? sql`TRUE`
    : sql`(${viewer.id} IN (${LEAD_IDS})) IS TRUE OR ${isInTeamOf(viewer)}`;
  return sql`(m.id <> ${viewer.id} AND (${hasSay}))`;
}
