import type { BugSections } from './bug-sections';
import type { BugSeverity } from './bugs';
import type { Day } from './dates';
import type { Frequency } from './recurrence';
import type { TaskLabel } from './tasks';

/** What a task keeps of the bug that it was, for the way back. */
export interface FormerBug extends BugSections {
  feature_id: string;
  severity: BugSeverity;
  /** Only of a task that was converted before tasks could be linked to release items. */
  release_item_id: string | null;
}

/** What a bug keeps of the task that it was, for the way back. */
export interface FormerTask {
  label: TaskLabel | null;
  is_deliverable: boolean;
  deliverable_name: string | null;
  /** The assignees besides the one that the bug was given. */
  other_member_ids: string[];
  repeat_frequency: Frequency | null;
  series_id: string | null;
  series_date: Day | null;
}
