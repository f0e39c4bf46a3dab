import { query, type Sql, sql } from '../../../platform/database/sql';
import { idsOf, pick } from '../../../platform/records';
import type { Work } from '../../../platform/unit-of-work/unit-of-work';
import { addAssignees } from '../../tasks/task-assignees';
import type { Revision } from '../planning/import-planner';
import { isBug } from '../work-values';
import { bugColumnsOf, resolutionOf, TASK_FIELDS } from './columns';
import type { References } from './references';

const TASK_COLUMNS = sql`name, description, status, priority, deadline, estimate_hour, completed_at,
  week_time_id, week_goal_id`;

const BUG_COLUMNS = sql`title, description, status, priority, deadline, estimate_hour, severity,
  feature_id, member_id, expected_result, record_link, resolved_by, resolved_at`;

/** A column that a patch leaves out keeps its value. */
async function patch(work: Work, table: Sql, columns: Sql, patches: object[]): Promise<void> {
  if (patches.length === 0) return;
  await query(
    work.manager,
    sql`UPDATE ${table} AS stored
        SET (${columns}) = (SELECT ${columns} FROM jsonb_populate_record(stored, patch)),
          version = version + 1, updated_at = ${work.now}
        FROM jsonb_array_elements(${JSON.stringify(patches)}) AS patches (patch)
        WHERE stored.id = (patch ->> 'id')::uuid`,
  );
}

export async function applyRevisions(
  work: Work,
  revisions: Revision[],
  references: References,
): Promise<void> {
  const { instantOf, planOf } = references;
  const ofBugs = revisions.filter(({ record }) => isBug(record));
  const ofTasks = revisions.filter(({ record }) => !isBug(record));

  const bugs = ofBugs.map(({ record, current, changes, doneOn }) => ({
    id: record.id,
    ...bugColumnsOf({ ...current, ...changes }, references),
    ...(changes.status && resolutionOf(doneOn, work.actor.id, references)),
  }));
  const tasks = ofTasks.map(({ record, changes, placement, doneOn }) => ({
    id: record.id,
    ...pick(changes, TASK_FIELDS),
    ...(placement && planOf(placement)),
    ...(changes.status && { completed_at: doneOn && instantOf(doneOn) }),
  }));
  await patch(work, sql`bugs`, BUG_COLUMNS, bugs);
  await patch(work, sql`tasks`, TASK_COLUMNS, tasks);

  const assignments = ofTasks.flatMap(({ record: { id }, changes: { member_ids } }) =>
    member_ids ? { id, member_ids } : [],
  );
  await query(
    work.manager,
    sql`DELETE FROM task_assignees WHERE task_id = ANY(${idsOf(assignments)})`,
  );
  await addAssignees(work.manager, assignments);
}

/** Gives these tasks' sub-tasks their week, goal, due date and assignees. */
export async function leadSubtasks({ manager }: Work, parentIds: string[]): Promise<void> {
  if (parentIds.length === 0) return;
  const subtasks = await query<{ id: string }>(
    manager,
    sql`UPDATE tasks AS sub SET week_time_id = parent.week_time_id, week_goal_id = parent.week_goal_id,
          deadline = parent.deadline, version = sub.version + 1
        FROM tasks AS parent
        WHERE parent.id = sub.parent_id AND parent.id = ANY(${parentIds}) AND sub.deleted_at IS NULL
        RETURNING sub.id`,
  );
  const ids = idsOf(subtasks);
  await query(manager, sql`DELETE FROM task_assignees WHERE task_id = ANY(${ids})`);
  await query(
    manager,
    sql`INSERT INTO task_assignees (task_id, member_id, ordinal)
        SELECT sub.id, a.member_id, a.ordinal
        FROM tasks AS sub JOIN task_assignees a ON a.task_id = sub.parent_id WHERE sub.id = ANY(${ids})`,
  );
}
