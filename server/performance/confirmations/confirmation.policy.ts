import { isExec, isStaff, type Viewer } from '../../contract/people';
import { sql, type Sql } from '../../platform/database/sql';
import { forbidden } from '../../platform/errors/api-error';
import { hasContributor, LEAD_IDS } from '../../work/projects/project-sql';
import { teammatesLedBy } from '../reports/report.policy';
import { IS_EXEC, IS_STAFF_WHO_SIGNS_IN } from '../visibility/audience';
import { CONFIRMATION_MESSAGES } from './confirmation.messages';

const projectsLedBy = ({ id }: Viewer): Sql =>
  sql`SELECT p.id FROM projects p WHERE ${id} IN (${LEAD_IDS})`;

/** The project's leads, the earner's team leader and execs confirm, but nobody confirms their own hours. */
export function confirms(viewer: Viewer, earnerId: Sql, projectId: Sql): Sql {
  if (!isStaff(viewer)) return sql`FALSE`;
  const leadsThem = isExec(viewer)
    ? sql`TRUE`
    : sql`${earnerId} IN (${teammatesLedBy(viewer)}) OR ${projectId} IN (${projectsLedBy(viewer)})`;
  return sql`(${earnerId} <> ${viewer.id} AND (${leadsThem}))`;
}

/** False for most people, which makes their list query cheap. */
export const confirmsForAnyone = (viewer: Viewer): Sql =>
  isExec(viewer)
    ? sql`TRUE`
    : sql`(EXISTS (${projectsLedBy(viewer)}) OR EXISTS (${teammatesLedBy(viewer)}))`;

// The same rule from the side of a share of the member `m` in the project `p`.

const IS_SOMEONE_ELSE = sql`${IS_STAFF_WHO_SIGNS_IN} AND viewer.id <> m.id`;

/** No lead of the project could confirm it, and no team leader who sees the project. */
export const NEEDS_EXEC = sql`NOT EXISTS (
  SELECT FROM members viewer
  WHERE viewer.id = ANY(ARRAY[${LEAD_IDS}] || ARRAY(
      SELECT t.leader_id FROM team_members JOIN teams t ON t.id = team_id WHERE member_id = m.id))
    AND ${IS_SOMEONE_ELSE} AND (p.visibility = 'PUBLIC' OR viewer.is_admin OR ${hasContributor(sql`viewer.id`)}))`;

export const HAS_CONFIRMER = sql`p.deleted_at IS NULL AND (
  NOT ${NEEDS_EXEC} OR EXISTS (SELECT FROM members viewer WHERE ${IS_EXEC} AND ${IS_SOMEONE_ELSE}))`;

export function assertMayConfirm(shares: { can_confirm: boolean }[]): void {
  if (shares.some(({ can_confirm }) => !can_confirm))
    throw forbidden(CONFIRMATION_MESSAGES.notConfirmer);
}
