import type { FormerTask } from '../../contract/conversions';
import { queryOne, sql } from '../../platform/database/sql';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { pick } from '../../platform/utils/collections';
import { BugEntity } from '../bugs/bug.entity';
import { TaskEntity } from '../tasks/task.entity';

export async function loadFormerTask(
  { manager }: Work,
  taskId: string,
  other_member_ids: string[],
): Promise<FormerTask> {
  const task = await manager.findOneByOrFail(TaskEntity, { id: taskId });
  return {
    ...pick(task, ['label', 'is_deliverable', 'deliverable_name']),
    ...pick(task, ['repeat_frequency', 'series_id', 'series_date']),
    other_member_ids,
  };
}

/** What the bug keeps of a task, less its repeat if someone has turned the series off since. */
export async function loadRestorableTask(
  { manager }: Work,
  bugId: string,
): Promise<FormerTask | undefined> {
  const { former_task: former, project_id } = await manager.findOneByOrFail(BugEntity, {
    id: bugId,
  });
  if (!former?.repeat_frequency) return former ?? undefined;

  // Null where the series has no other task.
  const { has_ended } = await queryOne<{ has_ended: boolean | null }>(
    manager,
    sql`SELECT bool_and(repeat_frequency IS NULL) AS has_ended FROM tasks
        WHERE project_id = ${project_id} AND coalesce(series_id, id) = ${former.series_id ?? bugId}`,
  );
  return has_ended
    ? { ...former, repeat_frequency: null, series_id: null, series_date: null }
    : former;
}
