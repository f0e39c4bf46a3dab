import type { EntityManager } from 'typeorm';
import { KPI_MESSAGES } from '../../contract/kpis';
import type { Viewer } from '../../contract/people';
import { type Sql, sql } from '../../platform/database/sql';
import { forbidden } from '../../platform/errors/api-error';
import { audienceOf, holdsFor, type StaffRule } from '../visibility/audience';
import { hasAssignee, kpiWithId } from './kpi-sql';
import type { Kpi } from './kpis.dto';

// Conditions on the KPI `k`.

const leadsTeamOf = (leaderId: Sql, memberId: Sql): Sql => sql`EXISTS (
  SELECT FROM teams t JOIN team_members tm ON tm.team_id = t.id
  WHERE t.leader_id = ${leaderId} AND tm.member_id = ${memberId})`;

/** Its owner, its assignees and their team leaders. */
export const seesKpi: StaffRule = (id) =>
  sql`k.owner_id = ${id} OR ${hasAssignee(sql`a.member_id = ${id} OR ${leadsTeamOf(id, sql`a.member_id`)}`)}`;

/** Its owner, and a team leader when it is set for their people only, and not for themselves. */
export const managesKpi: StaffRule = (id) =>
  sql`k.owner_id = ${id} OR (${hasAssignee(sql`TRUE`)}
    AND NOT ${hasAssignee(sql`a.member_id = ${id} OR NOT ${leadsTeamOf(id, sql`a.member_id`)}`)})`;

/** Assignees do not see one another's figures. */
export const seesFiguresOf =
  (memberId: Sql): StaffRule =>
  (id) =>
    sql`(${seesKpi(id)}) AND (${id} IN (k.owner_id, ${memberId}) OR ${leadsTeamOf(id, memberId)})`;

export const seesKpiWithId = (viewer: Viewer, id: Sql): Sql =>
  sql`EXISTS (SELECT FROM ${kpiWithId(id)} AND ${holdsFor(viewer, seesKpi)})`;

export const kpiAudience = (manager: EntityManager, id: string): Promise<string[]> =>
  audienceOf(manager, kpiWithId(id), seesKpi);

export const kpiLogVisibleTo = (viewer: Viewer): Sql =>
  holdsFor(viewer, seesFiguresOf(sql`l.member_id`));

export function assertManagesKpi({ can_manage }: Kpi): void {
  if (!can_manage) throw forbidden(KPI_MESSAGES.notManager);
}

export function assertMayLogFor(actor: Viewer, kpi: Kpi, memberId: string): void {
  if (memberId !== actor.id && !kpi.can_manage) throw forbidden(KPI_MESSAGES.othersValues);
}
