import type { EntityManager } from 'typeorm';
import { msg } from '../../contract/messages';
import type { Viewer } from '../../contract/people';
import { seesAllReports } from '../../contract/points';
import { allOf, query, type Sql, sql } from '../../platform/database/sql';
import { notFound } from '../../platform/errors/api-error';
import { hasContributor, managedBy } from '../../work/projects/project-sql';

export const teammatesLedBy = ({ id }: Viewer): Sql =>
  sql`SELECT member_id FROM team_members JOIN teams t ON t.id = team_id WHERE t.leader_id = ${id}`;

export const isInTeamOf = (leader: Viewer): Sql => sql`m.id IN (${teammatesLedBy(leader)})`;

/** A condition on the member `m`: themselves, and the people of the teams and open projects that they lead. */
export function reportsVisibleTo(viewer: Viewer): Sql {
  if (seesAllReports(viewer)) return sql`TRUE`;
  return sql`m.id = ${viewer.id} OR ${isInTeamOf(viewer)}
    OR EXISTS (SELECT FROM projects p WHERE p.deleted_at IS NULL AND p.status <> 'CLOSE'
                 AND ${managedBy(viewer)} AND (${hasContributor(sql`m.id`)}))`;
}

export async function assertSeesReportOf(
  manager: EntityManager,
  viewer: Viewer,
  memberId: string,
): Promise<void> {
  const where = allOf(sql`m.id = ${memberId} AND m.type <> 'Client'`, reportsVisibleTo(viewer));
  if ((await query(manager, sql`SELECT FROM members m WHERE ${where}`)).length === 0)
    throw notFound(msg('Report'));
}
