import {
  BUG_MESSAGES,
  BUG_PRIORITIES,
  BUG_SEVERITIES,
  BUG_STATUSES,
  type BugFilter,
  type BugPriority,
  type BugSeverity,
  type BugStatus,
} from '../../contract/bugs';
import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { PROJECT_STATUSES, type ProjectStatus } from '../../contract/projects';
import { TASK_PROGRESS_FILTERS, type TaskProgressFilter } from '../../contract/tasks';
import { EditOf, Undoable } from '../../platform/http/edit-of';
import {
  BooleanField,
  DayField,
  EnumField,
  EnumsField,
  IdField,
  IdsField,
  LinkField,
  MediaField,
  NumberField,
  ObjectsField,
  RichTextField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { TagIdsField } from '../tags/tags.dto';
import { WorkFilterQuery } from '../filters/work-filter.dto';
import { RecordIdField } from '../../platform/http/record-codes';

export class CreateBug {
  @IdField()
  project_id!: string;

  @TextField({ max: LIMITS.name })
  title!: string;

  @IdField()
  feature_id!: string;

  @RichTextField()
  description?: string | null;

  @TextField({ max: LIMITS.longText, multiline: true, nullable: true })
  expected_result?: string | null;

  @LinkField({ nullable: true })
  record_link?: string | null;

  @MediaField()
  image_links?: string[];

  @MediaField()
  video_links?: string[];

  @EnumField(BUG_STATUSES, { optional: true })
  status?: BugStatus;

  @EnumField(BUG_SEVERITIES, { optional: true })
  severity?: BugSeverity;

  @EnumField(BUG_PRIORITIES, { optional: true })
  priority?: BugPriority;

  @IdField({ nullable: true, label: 'Assignee' })
  member_id?: string | null;

  @IdField({ nullable: true })
  week_goal_id?: string | null;

  @IdField({ nullable: true })
  release_item_id?: string | null;

  @TagIdsField()
  tag_ids?: string[];

  @NumberField({
    min: 0,
    max: LIMITS.estimateHours,
    decimals: 2,
    optional: true,
    label: 'Estimation',
    message: BUG_MESSAGES.estimateRequired,
  })
  estimate_hour?: number;

  @DayField({ optional: true, description: 'Today, if left out on creation.' })
  deadline?: Day;
}

export class UpdateBug extends EditOf(CreateBug) {
  @BooleanField({
    description: 'For a bug on staging or production. On production, it sets RESOLVED.',
  })
  is_resolved?: boolean;

  @IdField({
    nullable: true,
    description:
      'Never stored. In a whole bug that is sent back, it shows whether `is_resolved` was changed.',
  })
  resolved_by?: string | null;
}

export class BulkBug extends UpdateBug {
  @RecordIdField()
  id!: string;
}

export class UpdateBugs extends Undoable {
  @ObjectsField(BulkBug, { min: 1 })
  items!: BulkBug[];
}

export class BugsQuery extends WorkFilterQuery implements BugFilter {
  @IdField({ optional: true })
  project_id?: string;

  @EnumsField(PROJECT_STATUSES)
  project_statuses?: ProjectStatus[];

  @IdField({ optional: true })
  week_goal_id?: string;

  @IdField({ optional: true })
  release_item_id?: string;

  @IdField({ optional: true })
  creator_id?: string;

  @IdField({ optional: true })
  member_id?: string;

  @IdsField()
  member_ids?: string[];

  @IdField({ optional: true })
  feature_id?: string;

  @IdsField()
  feature_ids?: string[];

  @EnumField(BUG_STATUSES, { optional: true })
  status?: BugStatus;

  @EnumsField(BUG_STATUSES)
  statuses?: BugStatus[];

  @EnumField(BUG_SEVERITIES, { optional: true })
  severity?: BugSeverity;

  @EnumsField(BUG_SEVERITIES)
  severities?: BugSeverity[];

  @EnumField(BUG_PRIORITIES, { optional: true })
  priority?: BugPriority;

  @EnumsField(BUG_PRIORITIES)
  priorities?: BugPriority[];

  @BooleanField()
  is_resolved?: boolean;

  @EnumField(TASK_PROGRESS_FILTERS, { optional: true })
  filter?: TaskProgressFilter;

  @TextField({ max: LIMITS.name, optional: true, description: 'Part of a title or a code.' })
  title?: string;
}
