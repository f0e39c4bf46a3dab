import { reviseRows } from '../../../platform/database/rows';
import { sql } from '../../../platform/database/sql';
import type { Work } from '../../../platform/unit-of-work/unit-of-work';
import { chunksOf } from '../../../platform/utils/chunks';
import { pick } from '../../../platform/utils/collections';
import { mapInTimeSlices } from '../../../platform/utils/time-slices';
import { replaceAssignees } from '../../tasks/task-assignees';
import type { Revision } from '../planning/plan';
import { isBug } from '../work-values';
import { bugColumnsOf, resolutionOf, TASK_FIELDS } from './columns';
import type { References } from './references';

const TASK_COLUMNS = sql`name, description, status, priority, deadline, estimate_hour, completed_at,
  week_time_id, week_goal_id`;

const BUG_COLUMNS = sql`title, description, status, priority, deadline, estimate_hour, severity,
  feature_id, member_id, expected_result, record_link, resolved_by, resolved_at`;

export async function applyRevisions(
  work: Work,
  revisions: Revision[],
  references: References,
): Promise<void> {
  const { instantOf, planOf } = references;
  const ofBugs = revisions.filter(({ record }) => isBug(record));
  const ofTasks = revisions.filter(({ record }) => !isBug(record));

  const bugs = await mapInTimeSlices(ofBugs, ({ record, current, changes, doneOn }) => ({
    id: record.id,
    columns: {
      ...bugColumnsOf({ ...current, ...changes }, references),
      ...(changes.status && resolutionOf(doneOn, work.actor.id, references)),
    },
  }));
  const tasks = await mapInTimeSlices(ofTasks, ({ record, changes, placement, doneOn }) => ({
    id: record.id,
    columns: {
      ...pick(changes, TASK_FIELDS),
      ...(placement && planOf(placement)),
      ...(changes.status && { completed_at: doneOn && instantOf(doneOn) }),
    },
  }));
  for (const chunk of chunksOf(bugs)) await reviseRows(work, sql`bugs`, BUG_COLUMNS, chunk);
  for (const chunk of chunksOf(tasks)) await reviseRows(work, sql`tasks`, TASK_COLUMNS, chunk);

  const assignments = ofTasks.flatMap(({ record: { id }, changes: { member_ids } }) =>
    member_ids ? { id, member_ids } : [],
  );
  for (const chunk of chunksOf(assignments)) await replaceAssignees(work.manager, chunk);
}
