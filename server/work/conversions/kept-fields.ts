import { type BugText, splitBugSections } from '../../contract/bug-sections';
import type { FormerBug, FormerTask } from '../../contract/conversions';
import { NEXT_VERSION, type RecordEntity } from '../../platform/database/record.entity';
import { queryValue, sql } from '../../platform/database/sql';
import { update } from '../../platform/database/writes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { pick } from '../../platform/utils/collections';
import { CommentEntity } from '../../records/comments/comment.entity';
import { FileLinkEntity, FormerFileLinkEntity } from '../../records/files/file.entity';
import { refreshInProject } from '../../records/registry/record-events';
import { loadBugReferences } from '../bugs/bug-rules';
import type { Bug } from '../bugs/bug-views.dto';
import { BugEntity } from '../bugs/bug.entity';
import type { Task } from '../tasks/task-views.dto';
import { TaskEntity } from '../tasks/task.entity';

// What a conversion keeps: the id with all that points to it, and the fields for converting back.

/** Comments, files and history find a record by its id, so only their note of its kind changes. */
export async function relinkAs(
  tx: Transaction,
  { id, project_id }: Task | Bug,
  kind: 'task' | 'bug',
): Promise<void> {
  const links = { owner_id: id, owner_kind: ['task', 'bug'] } as const;
  await update(tx, FileLinkEntity, links, { owner_kind: kind });
  await update(tx, FormerFileLinkEntity, links, { owner_kind: kind });
  // Clients read no comment on a bug, and what was written there was not meant for them later either.
  const entity_type = kind === 'task' ? 'TASK' : 'ISSUE';
  const columns = { entity_type, is_internal: true, version: NEXT_VERSION } as const;
  await update(tx, CommentEntity, { entity_id: id }, columns);
  tx.push(refreshInProject(project_id, 'comment'));
}

/** The version is above the one that the old record's deletion is pushed with, so that converting back works. */
export function keptColumnsOf({ id, version, created_at }: Task | Bug, now: Date): RecordEntity {
  return { id, version: version + 2, created_at: new Date(created_at), updated_at: now };
}

/** Its release item stays linked to the task. */
export const formerBugOf = (bug: Bug): FormerBug => ({
  ...pick(bug, [
    'feature_id',
    'severity',
    'expected_result',
    'record_link',
    'image_links',
    'video_links',
  ]),
  release_item_id: null,
});

export type RestorableBug = BugText & Pick<FormerBug, 'release_item_id'> & { feature_id?: string };

/** What the task keeps of a bug, less whatever has been deleted or left in another project since, with its sections as they now read. */
export async function loadRestorableBug(
  tx: Transaction,
  taskId: string,
): Promise<RestorableBug | undefined> {
  const task = await tx.manager.findOneByOrFail(TaskEntity, { id: taskId });
  const former = task.former_bug;
  if (!former) return undefined;

  const { features, releaseItems } = await loadBugReferences(tx, [former]);
  const { feature_id, release_item_id } = former;
  return {
    ...splitBugSections(task.description, former),
    feature_id: features.get(feature_id) === task.project_id ? feature_id : undefined,
    release_item_id:
      release_item_id && releaseItems.get(release_item_id) === task.project_id
        ? release_item_id
        : null,
  };
}

export async function loadFormerTask(
  { manager }: Transaction,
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
  { manager }: Transaction,
  bugId: string,
): Promise<FormerTask | undefined> {
  const { former_task: former, project_id } = await manager.findOneByOrFail(BugEntity, {
    id: bugId,
  });
  if (!former?.repeat_frequency) return former ?? undefined;

  // Null where the series has no other task.
  const hasEnded = await queryValue<boolean | null>(
    manager,
    sql`SELECT bool_and(repeat_frequency IS NULL) FROM tasks
        WHERE project_id = ${project_id} AND coalesce(series_id, id) = ${former.series_id ?? bugId}`,
  );
  return hasEnded
    ? { ...former, repeat_frequency: null, series_id: null, series_date: null }
    : former;
}
