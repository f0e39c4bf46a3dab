import {
  EXEC_CODES,
  isClient,
  isStaff,
  type MemberType,
  seesCosts,
  type Viewer,
} from '../../contract/people';
import { overseesAllProjects } from '../../contract/projects';
import { RUNNING_PROJECT_STATUSES } from '../../contract/recurrence';
import { type Sql, sql } from '../../platform/database/sql';

// Pieces for statements that name the projects table `p`.

/** The contract's `leadIdsOf`, as a list of columns. */
export const LEAD_IDS = sql`p.project_manager_id, p.product_owner_id, p.tech_lead_id`;

export const ROLE_HOLDER_IDS = sql`${LEAD_IDS}, p.qc_id`;

export const PROJECT_LINK = sql`json_build_object('id', p.id, 'name', p.name, 'logo', p.logo)`;

export const OPTION_COLUMNS = sql`p.id, p.name, p.prefix, p.logo, p.status, p.management_type,
  p.tracks_time, ${LEAD_IDS}`;

/** The contract's `isRunning`, as a condition. */
export const IS_RUNNING = sql`p.deleted_at IS NULL AND p.status = ANY(${RUNNING_PROJECT_STATUSES})`;

/** A listed address counts only once it is a Client's. */
export const STAKEHOLDERS = sql`
  project_stakeholders ps JOIN members m ON m.email = ps.email AND m.type = 'Client'
  WHERE ps.project_id = p.id`;

/** A deactivated client stays listed, but can answer nothing. */
export const HAS_CLIENT = sql`EXISTS (SELECT FROM ${STAKEHOLDERS} AND m.status = 'Active') AS has_client`;

const listedIdsOf = (type: MemberType): Sql => sql`ARRAY(
  SELECT id FROM members WHERE type = ${type}
  AND id = ANY(ARRAY(SELECT member_id FROM project_members WHERE project_id = p.id)) ORDER BY id)`;

/** The columns of the contract's `ProjectPeople`. */
export const PEOPLE_COLUMNS = sql`
  p.visibility, p.status, ${ROLE_HOLDER_IDS},
  ${listedIdsOf('Member')} AS member_ids,
  ${listedIdsOf('Freelancer')} AS freelancer_ids,
  ARRAY(SELECT m.id FROM ${STAKEHOLDERS} ORDER BY m.id) AS stakeholder_ids`;

/** The contract's `peopleIdsOf`, as an array. */
export const PEOPLE_IDS = sql`ARRAY[${ROLE_HOLDER_IDS}]
  || ARRAY(SELECT member_id FROM project_members WHERE project_id = p.id) || ARRAY(SELECT m.id FROM ${STAKEHOLDERS})`;

/** The contract's `workerIdsOf`, as a condition. */
export const hasContributor = (
  memberId: string | Sql,
): Sql => sql`${memberId} IN (${ROLE_HOLDER_IDS})
  OR p.id IN (SELECT project_id FROM project_members WHERE member_id = ${memberId})`;

/** The contract's `peopleIdsOf`, as a condition. It names a table `m` of its own. */
export const hasPerson = (memberId: Sql): Sql => sql`${hasContributor(memberId)}
  OR EXISTS (SELECT FROM ${STAKEHOLDERS} AND m.id = ${memberId})`;

/** Whether the viewer sees `p`, or did until it was deleted. */
export function visibleEvenIfDeleted(viewer: Viewer): Sql {
  if (overseesAllProjects(viewer)) return sql`TRUE`;
  if (isClient(viewer)) return sql`EXISTS (SELECT FROM ${STAKEHOLDERS} AND m.id = ${viewer.id})`;
  const isInIt = hasContributor(viewer.id);
  return isStaff(viewer) ? sql`p.visibility = 'PUBLIC' OR ${isInIt}` : isInIt;
}

/** The contract's `canSeeProject`, as a condition. Every read of work goes through it. */
export const visibleTo = (viewer: Viewer): Sql =>
  sql`p.deleted_at IS NULL AND (${visibleEvenIfDeleted(viewer)})`;

/** The contract's `canManageProject`, as a condition on `p`. */
export function managedBy(viewer: Viewer): Sql {
  if (overseesAllProjects(viewer)) return sql`TRUE`;
  if (!isStaff(viewer)) return sql`FALSE`;
  return sql`(${viewer.id} IN (${LEAD_IDS})) IS TRUE`;
}

/** The contract's `canBillProject`, as a condition on `p`. */
export const billedBy = (viewer: Viewer): Sql =>
  seesCosts(viewer) ? sql`TRUE` : managedBy(viewer);

/** The contract's `canWorkInProject`, for any member, as a condition on `p`. It is false once they are deactivated. */
export const admitsWorkOf = (memberId: Sql): Sql => sql`EXISTS (
  SELECT FROM members worker WHERE worker.id = ${memberId} AND worker.status = 'Active' AND worker.type <> 'Client'
    AND (worker.is_admin OR (${hasContributor(sql`worker.id`)}) OR (worker.type = 'Member' AND EXISTS (
      SELECT FROM member_roles JOIN roles ON roles.id = role_id WHERE member_id = worker.id AND code = ANY(${EXEC_CODES})))))`;
