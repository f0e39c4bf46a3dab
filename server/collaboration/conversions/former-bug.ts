import type { FormerBug } from '../../contract/conversions';
import { fileIdOf } from '../../contract/files';
import { queryIds, sql } from '../../platform/database/sql';
import { pick } from '../../platform/records';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { loadBugReferences } from '../../work/bugs/bug-rules';
import type { Bug } from '../../work/bugs/bug-views.dto';
import { TaskEntity } from '../../work/tasks/task.entity';

export const formerBugOf = (bug: Bug): FormerBug =>
  pick(bug, [
    'feature_id',
    'severity',
    'release_item_id',
    'expected_result',
    'record_link',
    'image_links',
    'video_links',
  ]);

export type RestorableBug = Omit<FormerBug, 'feature_id' | 'severity'> & { feature_id?: string };

/** What the task keeps of a bug, less whatever has been deleted since, or taken out of its description. */
export async function loadRestorableBug(
  work: Work,
  taskId: string,
): Promise<RestorableBug | undefined> {
  const { former_bug: former } = await work.manager.findOneByOrFail(TaskEntity, { id: taskId });
  if (!former) return undefined;

  const { features, releaseItems } = await loadBugReferences(work, [former]);
  const heldIds = await queryIds(
    work.manager,
    sql`SELECT file_id AS id FROM file_links
        WHERE owner_id = ${taskId} AND owner_kind = 'task' AND field = 'description'`,
  );
  const isStillThere = (url: string): boolean => {
    const fileId = fileIdOf(url);
    return !fileId || heldIds.includes(fileId);
  };

  const { feature_id, release_item_id, record_link } = former;
  return {
    feature_id: features.has(feature_id) ? feature_id : undefined,
    release_item_id: release_item_id && releaseItems.has(release_item_id) ? release_item_id : null,
    expected_result: former.expected_result,
    record_link: record_link && isStillThere(record_link) ? record_link : null,
    image_links: former.image_links.filter(isStillThere),
    video_links: former.video_links.filter(isStillThere),
  };
}
