import { BLOCKER_STATUSES, type BlockerStatus } from '../../contract/blockers';
import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { PRIORITIES, type Priority } from '../../contract/priority';
import { PROJECT_STATUSES, type ProjectStatus } from '../../contract/projects';
import { Person } from '../../people/members/members.dto';
import { Named, RecordView } from '../../platform/http/common.dto';
import { EditOf } from '../../platform/http/edit-of';
import {
  DayField,
  EnumField,
  EnumsField,
  IdField,
  IdsField,
  RichTextField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { NULLABLE, Shown } from '../../platform/http/fields/shown';
import { SortedPageQuery } from '../../platform/http/paging';
import { ProjectLink } from '../projects/project-views.dto';

export class Blocker extends RecordView {
  @Shown.id() project_id!: string;
  @Shown.object(ProjectLink) project!: ProjectLink;
  @Shown.text() name!: string;
  @Shown.text() description!: string;
  @Shown.enum(PRIORITIES) priority!: Priority;
  @Shown.enum(BLOCKER_STATUSES) status!: BlockerStatus;
  @Shown.day() expected_solve_date!: Day;
  @Shown.id(NULLABLE) week_goal_id!: string | null;
  @Shown.object(Named, NULLABLE) week_goal!: Named | null;
  @Shown.integer() total_steps!: number;
  @Shown.id() created_by!: string;
  @Shown.object(Person) created_by_info!: Person;
}

export class CreateBlocker {
  @IdField()
  project_id!: string;

  @TextField({ max: LIMITS.name })
  name!: string;

  @RichTextField({})
  description!: string;

  @EnumField(PRIORITIES)
  priority!: Priority;

  @DayField({ optional: true, label: 'Due date', description: 'Today, if left out.' })
  expected_solve_date?: Day;

  @IdField({ nullable: true })
  week_goal_id?: string | null;
}

export class UpdateBlocker extends EditOf(CreateBlocker) {
  @EnumField(BLOCKER_STATUSES, { optional: true })
  status?: BlockerStatus;
}

export class BlockersQuery extends SortedPageQuery {
  @IdField({ optional: true })
  project_id?: string;

  @IdsField()
  project_ids?: string[];

  @EnumsField(PROJECT_STATUSES)
  project_statuses?: ProjectStatus[];

  @IdField({ optional: true })
  week_goal_id?: string;

  @EnumField(PRIORITIES, { optional: true })
  priority?: Priority;

  @EnumsField(PRIORITIES)
  priorities?: Priority[];

  @EnumField(BLOCKER_STATUSES, { optional: true })
  status?: BlockerStatus;

  @EnumsField(BLOCKER_STATUSES)
  statuses?: BlockerStatus[];

  @TextField({ max: LIMITS.name, optional: true })
  name?: string;

  @TextField({
    max: 60,
    optional: true,
    description: 'A field, a direction, or both: `priority:DESC`.',
  })
  sort?: string;
}
