import type { EntityManager } from 'typeorm';
import { type Day, mondayOf } from '../../contract/dates';
import { EXEC_CODES, type Viewer } from '../../contract/people';
import { leadIdsOf, PROJECT_MESSAGES, type ProjectScope } from '../../contract/projects';
import { loadIdsWithJobRole } from '../../people/decisions/decisions';
import { loadAdminIds } from '../../people/members/membership';
import { allOf, hasRows, Sql, sql } from '../../platform/database/sql';
import { forbidden } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { unlessClosed } from '../../records/registry/project-records';
import { billedBy, LEAD_IDS, managedBy, visibleTo } from '../../work/projects/project-sql';
import { IS_LEFT_BEHIND, logsHoursIn } from './timesheet-sql';

/** Hours are seen by their member, the project's leads, admins, execs and the Accountant. A condition on `s` and `p`. */
export const hoursVisibleTo = (viewer: Viewer): Sql =>
  sql`${visibleTo(viewer)} AND (s.member_id = ${viewer.id} OR ${billedBy(viewer)})`;

const HAS_OTHER_LEAD = sql`EXISTS (
  SELECT FROM members WHERE id IN (${LEAD_IDS}) AND id <> s.member_id AND status = 'Active' AND type = 'Member')`;

/** Execs and admins may decide any sheet, but are asked only where no lead can. */
export const waitingFor = (viewer: Viewer): Sql =>
  allOf(
    sql`s.status <> 'APPROVED' AND (s.status = 'SUBMITTED' OR ${IS_LEFT_BEHIND}) AND s.member_id <> ${viewer.id}`,
    managedBy(viewer),
    sql`${viewer.id} IN (${LEAD_IDS}) OR NOT ${HAS_OTHER_LEAD}`,
  );

/** Those whom `waitingFor` holds for, once the sheet is submitted. */
export async function loadApproverIds(
  manager: EntityManager,
  project: ProjectScope,
  sheetId: string,
): Promise<string[]> {
  const hasOtherLead = await hasRows(
    manager,
    sql`timesheets s JOIN projects p ON p.id = s.project_id WHERE s.id = ${sheetId} AND ${HAS_OTHER_LEAD}`,
  );
  if (hasOtherLead) return leadIdsOf(project);
  return [...(await loadIdsWithJobRole(manager, EXEC_CODES)), ...(await loadAdminIds(manager))];
}

/** For a project that is locked. */
export async function assertMayLog(
  { manager, actor }: Transaction,
  project: ProjectScope,
  date: Day,
): Promise<void> {
  const admitted = sql`projects p WHERE p.id = ${project.id} AND ${logsHoursIn(sql`${actor.id}`, sql`${mondayOf(date)}`)}`;
  if (!(await hasRows(manager, admitted))) throw forbidden(PROJECT_MESSAGES.outsider);
  unlessClosed(project);
}
