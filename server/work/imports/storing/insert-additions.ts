import type { ProjectScope } from '../../../contract/projects';
import { authorStamp } from '../../../platform/database/record.entity';
import { insertMany, type NewRow } from '../../../platform/database/writes';
import type { Work } from '../../../platform/unit-of-work/unit-of-work';
import { chunksOf } from '../../../platform/utils/chunks';
import { assertDefined, pick } from '../../../platform/utils/collections';
import { inTimeSlices } from '../../../platform/utils/time-slices';
import { BugEntity } from '../../bugs/bug.entity';
import { takeSlots } from '../../tasks/task-order';
import { addAssignees, type Assignment } from '../../tasks/task-rows';
import { labelFor } from '../../tasks/task-rules';
import { TaskEntity } from '../../tasks/task.entity';
import type { Addition } from '../planning/plan';
import { bugColumnsOf, resolutionOf, TASK_FIELDS } from './columns';
import type { References } from './references';

export async function insertAdditions(
  work: Work,
  project: ProjectScope,
  additions: Addition[],
  references: References,
): Promise<void> {
  if (additions.length === 0) return;
  const { instantOf, planOf } = references;
  const slots = (await takeSlots(work, project.id, additions.length)).reverse();
  const tasks: NewRow<TaskEntity>[] = [];
  const assignments: Assignment[] = [];
  const bugs: NewRow<BugEntity>[] = [];

  for await (const { id, kind, entry, values, parentId, placement, doneOn } of inTimeSlices(
    additions,
  )) {
    const { number, position } = assertDefined(slots.pop());
    const [createdOn] = [entry.created_on, doneOn].filter(Boolean).sort();
    const shared = {
      ...authorStamp(work, id),
      created_at: createdOn ? instantOf(createdOn) : work.now,
      project_id: project.id,
      number,
    };
    if (kind === 'bug') {
      bugs.push({
        ...shared,
        ...bugColumnsOf(values, references),
        ...resolutionOf(doneOn, work.actor.id, references),
        image_links: [],
        video_links: [],
      });
      continue;
    }
    tasks.push({
      ...shared,
      ...pick(values, TASK_FIELDS),
      ...planOf(placement),
      position,
      parent_id: parentId,
      label: labelFor(project, project.management_type === 'TASK' ? entry.label : null),
      completed_at: doneOn ? instantOf(doneOn) : null,
    });
    assignments.push({ id, member_ids: values.member_ids });
  }

  // A sub-task's parent must be there by the end of its statement.
  tasks.sort((a, b) => Number(!!a.parent_id) - Number(!!b.parent_id));
  for (const chunk of chunksOf(tasks)) await insertMany(work, TaskEntity, chunk);
  for (const chunk of chunksOf(assignments)) await addAssignees(work, chunk);
  for (const chunk of chunksOf(bugs)) await insertMany(work, BugEntity, chunk);
}
