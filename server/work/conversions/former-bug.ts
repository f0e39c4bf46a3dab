import { type BugText, splitBugSections } from '../../contract/bug-sections';
import type { FormerBug } from '../../contract/conversions';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { pick } from '../../platform/utils/collections';
import { loadBugReferences } from '../bugs/bug-rules';
import type { Bug } from '../bugs/bug-views.dto';
import { TaskEntity } from '../tasks/task.entity';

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

export type RestorableBug = BugText & Pick<FormerBug, 'release_item_id'> & { feature_id?: string };

/** What the task keeps of a bug, less whatever has been deleted since, with its sections as they now read. */
export async function loadRestorableBug(
  work: Work,
  taskId: string,
): Promise<RestorableBug | undefined> {
  const task = await work.manager.findOneByOrFail(TaskEntity, { id: taskId });
  const former = task.former_bug;
  if (!former) return undefined;

  const { features, releaseItems } = await loadBugReferences(work, [former]);
  const { feature_id, release_item_id } = former;
  return {
    ...splitBugSections(task.description, former),
    feature_id: features.has(feature_id) ? feature_id : undefined,
    release_item_id: release_item_id && releaseItems.has(release_item_id) ? release_item_id : null,
  };
}
