import {
  BUG_PRIORITIES,
  BUG_SEVERITIES,
  BUG_STATUSES,
  type BugPriority,
  type BugSeverity,
  type BugStatus,
  type ListedBug,
} from '../../contract/bugs';
import type { Day } from '../../contract/dates';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { Person } from '../../people/members/members.dto';
import { Named, RecordView } from '../../platform/http/common.dto';
import { LIST, NULLABLE, Shown } from '../../platform/http/fields/shown';
import { HistoryLine, LONGEST_EMBEDDED_VALUE } from '../history/history.dto';

export class Bug extends RecordView implements ListedBug {
  @Shown.id() project_id!: string;
  @Shown.integer() number!: number;
  @Shown.text() prefix_code!: string;
  @Shown.text() title!: string;
  @Shown.text(NULLABLE) description!: string | null;
  @Shown.text(NULLABLE) expected_result!: string | null;
  @Shown.text(NULLABLE) record_link!: string | null;
  @Shown.text(LIST) image_links!: string[];
  @Shown.text(LIST) video_links!: string[];
  @Shown.enum(BUG_STATUSES) status!: BugStatus;
  @Shown.enum(BUG_SEVERITIES) severity!: BugSeverity;
  @Shown.enum(BUG_PRIORITIES) priority!: BugPriority;
  @Shown.id() feature_id!: string;
  @Shown.object(Named) feature_info!: Named;
  @Shown.id(NULLABLE) week_goal_id!: string | null;
  @Shown.object(Named, NULLABLE) week_goal!: Named | null;
  @Shown.id(NULLABLE) release_item_id!: string | null;
  @Shown.object(Named, NULLABLE) release_item!: Named | null;
  @Shown.id(NULLABLE) member_id!: string | null;
  @Shown.object(Person, NULLABLE) member!: Person | null;
  @Shown.number() estimate_hour!: number;
  @Shown.day() deadline!: Day;
  @Shown.id() creator_id!: string;
  @Shown.object(Person) creator!: Person;
  @Shown.boolean() is_resolved!: boolean;
  @Shown.id(NULLABLE) resolved_by!: string | null;
  @Shown.object(Person, NULLABLE) resolver!: Person | null;
  @Shown.instant(NULLABLE) resolved_at!: string | null;
}

export class BugWithHistory extends Bug {
  @Shown.object(HistoryLine, {
    ...LIST,
    description: `The latest ${DEFAULT_WORK_PAGE_SIZE}. A value of over ${LONGEST_EMBEDDED_VALUE} characters is "…" here, and whole in the bug's history.`,
  })
  activity_logs!: HistoryLine[];
}
