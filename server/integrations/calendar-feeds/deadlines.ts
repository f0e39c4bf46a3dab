import { OPEN_BLOCKER_STATUSES } from '../../contract/blockers';
import type { Day } from '../../contract/dates';
import { managementGoalPath, PURSUED_STATUSES } from '../../contract/management-goals';
import { defineMessages } from '../../contract/messages';
import { projectPath, recordPath, releasePath } from '../../contract/pages';
import { isClient, type Viewer } from '../../contract/people';
import { holdsFor } from '../../performance/visibility/audience';
import { GOAL_EXISTS, GOAL_TABLES, seesGoal } from '../../performance/management-goals/goal.policy';
import { query, type Sql, sql } from '../../platform/database/sql';
import { codeOf } from '../../records/registry/project-records';
import { LEAD_IDS, visibleTo } from '../../work/projects/project-sql';
import { type CalendarEntry, type EntrySource, nearestTo } from './calendar-entry';

interface Deadline {
  kind: 'task' | 'bug' | 'blocker' | 'release' | 'milestone' | 'goal';
  id: string;
  name: string;
  day: Day;
  /** These three are null for a management goal, whose project its assignee may not see. */
  project_id: string;
  project_name: string | null;
  prefix_code: string | null;
}

/** A blocker, a release or a milestone has no assignee, so it is listed for those responsible for it. */
function openWorkOf(viewer: Viewer): Sql {
  const me = sql`${viewer.id}::uuid`;
  const inLedProject = sql`project_id IN (SELECT p.id FROM projects p WHERE ${me} IN (${LEAD_IDS}))`;
  const isOwedByOrToMe = isClient(viewer) ? sql`TRUE` : inLedProject;
  return sql`
    SELECT 'task' AS kind, id, name, deadline AS day, project_id, number FROM tasks
    WHERE deleted_at IS NULL AND parent_id IS NULL AND status NOT IN ('COMPLETED', 'CANCELLED')
      AND id IN (SELECT task_id FROM task_assignees WHERE member_id = ${me})
    UNION ALL
    SELECT 'bug', id, title, deadline, project_id, number FROM bugs
    WHERE deleted_at IS NULL AND status NOT IN ('RESOLVED', 'CANCELLED') AND member_id = ${me}
    UNION ALL
    SELECT 'blocker', id, name, expected_solve_date, project_id, NULL FROM blockers
    WHERE deleted_at IS NULL AND status = ANY(${OPEN_BLOCKER_STATUSES})
      AND (created_by = ${me} OR ${inLedProject})
    UNION ALL
    SELECT 'release', id, name, target_date, project_id, NULL FROM releases
    WHERE deleted_at IS NULL AND status <> 'CLIENT_CONFIRMED' AND (${isOwedByOrToMe} OR id IN (
      SELECT release_id FROM release_items i JOIN release_item_members ON item_id = i.id
      WHERE member_id = ${me} AND i.deleted_at IS NULL))
    UNION ALL
    SELECT 'milestone', id, name, due_date, project_id, NULL FROM milestones
    WHERE deleted_at IS NULL AND ${isOwedByOrToMe} AND (
      SELECT bool_and(g.status = 'COMPLETED') FROM week_goals g
      WHERE g.milestone_id = milestones.id AND g.deleted_at IS NULL) IS NOT TRUE`;
}

function pathOf({ kind, ...record }: Deadline): string {
  if (kind === 'goal') return managementGoalPath(record.id);
  if (kind === 'release') return releasePath(record.id);
  if (kind === 'milestone') return projectPath(record.project_id, 'information');
  return recordPath(kind, record);
}

const TITLES = defineMessages('feedEntry', {
  blocker: 'Blocker: {name}',
  release: 'Release: {name}',
  milestone: 'Milestone: {name}',
  goal: 'Goal: {name}',
});

function entryOf(deadline: Deadline): CalendarEntry {
  const { kind, id, name, day, project_name, prefix_code } = deadline;
  const title =
    kind === 'task' || kind === 'bug' ? `${prefix_code} ${name}` : TITLES[kind]({ name });
  return { id, title, day, context: project_name, path: pathOf(deadline) };
}

export const deadlinesOf: EntrySource = async (manager, viewer, today) => {
  const deadlines = await query<Deadline>(
    manager,
    sql`SELECT * FROM (
          SELECT w.kind, w.id, w.name, w.day, w.project_id, p.name AS project_name,
            ${codeOf(sql`w.number`)} AS prefix_code
          FROM (${openWorkOf(viewer)}) w JOIN projects p ON p.id = w.project_id
          WHERE ${visibleTo(viewer)} AND p.status <> 'CLOSE' AND w.day IS NOT NULL
          UNION ALL
          SELECT 'goal', g.id, g.name, g.due_date, NULL, NULL, NULL FROM ${GOAL_TABLES}
          WHERE ${GOAL_EXISTS} AND ${holdsFor(viewer, seesGoal)}
            AND g.assignee_id = ${viewer.id} AND g.status = ANY(${PURSUED_STATUSES})
        ) due ${nearestTo(today, sql`day`, sql`id`)}`,
  );
  return deadlines.map(entryOf);
};
