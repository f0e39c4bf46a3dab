import { DEPLOYED_STATUSES } from '../../contract/bugs';
import { isCancelled } from '../../contract/tasks';
import type { Abridged } from '../../platform/database/rich-record-source';
import { updateEach } from '../../platform/database/writes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { idsOf, uniqueIds } from '../../platform/utils/collections';
import { takeFormerProgress } from '../completions/former-progress';
import type { Progress } from '../completions/progress';
import type { Bug } from './bug-views.dto';
import { BugEntity } from './bug.entity';

export const progressOfBug = (bug: Abridged<Bug>): Progress => ({
  id: bug.id,
  kind: 'bug',
  projectId: bug.project_id,
  parentId: null,
  isDone: bug.status === 'RESOLVED',
  isReadyToTest: DEPLOYED_STATUSES.includes(bug.status),
  isDeleted: false,
  isCancelled: isCancelled(bug),
  isInBacklog: bug.status === 'BACKLOG',
  deadline: bug.deadline,
  latestDeadline: null,
  week: null,
  estimate: bug.estimate_hour || null,
  hours: bug.estimate_hour,
  memberIds: uniqueIds([bug.member_id]),
  frequency: null,
  finishedAt: bug.resolved_at,
  finishedBy: bug.resolved_by,
});

/** Returns the ids of the bugs whose earlier progress it has restored. */
export async function undoBugProgress(tx: Transaction, ids: string[]): Promise<string[]> {
  const rows = (await takeFormerProgress(tx, BugEntity, 'resolved_at', ids)).map((former) => ({
    id: former.record_id,
    resolved_at: former.finished_at,
    resolved_by: former.finished_by,
  }));
  await updateEach(tx, BugEntity, rows);
  return idsOf(rows);
}
