import { updateRecords } from '../../../platform/database/rows';
import type { Work } from '../../../platform/unit-of-work/unit-of-work';
import { chunksOf } from '../../../platform/utils/chunks';
import { pick } from '../../../platform/utils/collections';
import { mapInTimeSlices } from '../../../platform/utils/time-slices';
import { BugEntity } from '../../bugs/bug.entity';
import { replaceAssignees } from '../../tasks/task-rows';
import { TaskEntity } from '../../tasks/task.entity';
import type { RecordUpdate } from '../planning/plan';
import { isBug } from '../work-values';
import { bugColumnsOf, resolutionOf, TASK_FIELDS } from './columns';
import type { References } from './references';

export async function applyUpdates(
  work: Work,
  updates: RecordUpdate[],
  references: References,
): Promise<void> {
  const { instantOf, planOf } = references;
  const ofBugs = updates.filter(({ record }) => isBug(record));
  const ofTasks = updates.filter(({ record }) => !isBug(record));

  const bugs = await mapInTimeSlices(ofBugs, ({ record, current, changes, doneOn }) => ({
    id: record.id,
    ...bugColumnsOf({ ...current, ...changes }, references),
    ...(changes.status && resolutionOf(doneOn, work.actor.id, references)),
  }));
  const tasks = await mapInTimeSlices(ofTasks, ({ record, changes, placement, doneOn }) => ({
    id: record.id,
    ...pick(changes, TASK_FIELDS),
    ...(placement && planOf(placement)),
    ...(changes.status && { completed_at: doneOn ? instantOf(doneOn) : null }),
  }));
  for (const chunk of chunksOf(bugs)) await updateRecords(work, BugEntity, chunk);
  for (const chunk of chunksOf(tasks)) await updateRecords(work, TaskEntity, chunk);

  const assignments = ofTasks.flatMap(({ record: { id }, changes: { member_ids } }) =>
    member_ids ? { id, member_ids } : [],
  );
  for (const chunk of chunksOf(assignments)) await replaceAssignees(work, chunk);
}
