import type { EntityManager } from 'typeorm';
import type { LoggedKind } from '../contract/activity';
import type { Viewer } from '../contract/people';
import { type Sql, sql } from '../platform/database/sql';
import {
  changedValuesOf,
  type EventSubject,
  type StoredEvent,
} from '../platform/unit-of-work/domain-event';
import { goalAudience, seesGoalWithId } from './goals/goal-sql';
import { kpiAudience, seesKpiWithId } from './kpis/kpi-sql';

// What notifications need to know of who sees a KPI or a goal. The notifications table is `n`.

export const seesNotifiedPerformance = (viewer: Viewer): Sql => sql`CASE n.entity_type
  WHEN 'kpi' THEN ${seesKpiWithId(viewer, sql`n.entity_id`)}
  WHEN 'management_goal' THEN ${seesGoalWithId(viewer, sql`n.entity_id`)}
  ELSE TRUE END`;

const AUDIENCES: Partial<Record<LoggedKind, typeof kpiAudience>> = {
  kpi: kpiAudience,
  'management-goal': goalAudience,
};

/** Drops whoever has lost sight of a KPI or a goal since its event. */
export async function withinPerformanceSight<
  Reason extends { viewer: Viewer; subject: EventSubject },
>(manager: EntityManager, reasons: Reason[]): Promise<Reason[]> {
  const audiences = new Map<string, string[]>();
  for (const { subject } of reasons) {
    const load = AUDIENCES[subject.kind];
    if (load && !audiences.has(subject.id))
      audiences.set(subject.id, await load(manager, subject.id));
  }
  return reasons.filter(
    ({ viewer, subject }) => audiences.get(subject.id)?.includes(viewer.id) ?? true,
  );
}

const LEAD_FIELDS = ['leader_id', 'project_manager_id', 'product_owner_id', 'tech_lead_id'];

/** The goals of a project or a team follow its leads, and so do their notifications. */
export function outdatedByNewLeads(event: StoredEvent): Sql[] {
  const { before, after } = changedValuesOf(event);
  const { id, kind } = event.subject;
  if (!before || (kind !== 'project' && kind !== 'team')) return [];
  const ofItsGoals = sql`n.entity_id IN (SELECT id FROM management_goals WHERE ${id} IN (project_id, team_id))`;
  if (!after) return [ofItsGoals];
  const leadIds = LEAD_FIELDS.flatMap((field) => [before[field], after[field]]).filter(Boolean);
  return leadIds.length > 0 ? [sql`${ofItsGoals} AND n.member_id = ANY(${leadIds})`] : [];
}
