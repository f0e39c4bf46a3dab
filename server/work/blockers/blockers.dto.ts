import { BLOCKER_STATUSES, type BlockerStatus } from '../../contract/blockers';
import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { PRIORITIES, type Priority } from '../../contract/priority';
import { PROJECT_STATUSES, type ProjectStatus } from '../../contract/projects';
import { Person } from '../../platform/access/person';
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
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { SortedPageQuery } from '../../platform/http/paging';
import { ProjectLink } from '../projects/project-views.dto';

export class Blocker extends RecordView {
  @Output.id() project_id!: string;
  @Output.object(ProjectLink) project!: ProjectLink;
  @Output.text() name!: string;
  @Output.text() description!: string;
  @Output.enum(PRIORITIES) priority!: Priority;
  @Output.enum(BLOCKER_STATUSES) status!: BlockerStatus;
  @Output.day() expected_solve_date!: Day;
  @Output.id(NULLABLE) week_goal_id!: string | null;
  @Output.object(Named, NULLABLE) week_goal!: Named | null;
  @Output.integer() total_steps!: number;
  @Output.id() created_by!: string;
  @Output.object(Person) created_by_info!: Person;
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
