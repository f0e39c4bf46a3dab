import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { RELEASE_STATUSES, type ReleaseStatus } from '../../contract/releases';
import { Person } from '../../platform/access/person';
import { Named, RecordView } from '../../platform/http/common.dto';
import { EditOf } from '../../platform/http/edit-of';
import {
  DayField,
  EnumField,
  EnumsField,
  IdField,
  IdsField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { SortedPageQuery } from '../../platform/http/paging';
import { ProjectLink } from '../projects/project-views.dto';

export class Release extends RecordView {
  @Output.id() project_id!: string;
  @Output.object(ProjectLink) project!: ProjectLink;
  @Output.text() name!: string;
  @Output.day(NULLABLE) target_date!: Day | null;
  @Output.enum(RELEASE_STATUSES) status!: ReleaseStatus;
  @Output.integer() total_items!: number;
  @Output.integer() completed_items!: number;
  @Output.integer({ description: 'The percentage of its items that are completed, rounded down.' })
  progress!: number;
  @Output.object(Person, { ...NULLABLE, description: 'Who confirmed it, or sent it back.' })
  decided_by!: Person | null;
  @Output.instant(NULLABLE) decided_at!: string | null;
  @Output.text({ ...NULLABLE, description: 'Why it was sent back.' }) reason!: string | null;
  @Output.id() created_by!: string;
  @Output.object(Person) created_by_info!: Person;
}

class ReleaseLink extends Named {
  @Output.enum(RELEASE_STATUSES) status!: ReleaseStatus;
}

export class ReleaseItem extends RecordView {
  @Output.id() project_id!: string;
  @Output.id() release_id!: string;
  @Output.object(ReleaseLink) release!: ReleaseLink;
  @Output.text() content!: string;
  @Output.text(NULLABLE) description!: string | null;
  @Output.boolean() is_completed!: boolean;
  @Output.ids() member_ids!: string[];
  @Output.list(Person) members!: Person[];
  @Output.integer() total_issues!: number;
  @Output.integer() open_issues!: number;
  @Output.integer() total_tasks!: number;
  @Output.integer() open_tasks!: number;
  @Output.values({
    ...NULLABLE,
    description: 'By field, how many of those counted Clients do not see.',
  })
  hidden_counts!: Record<string, number> | null;
  @Output.id() created_by!: string;
  @Output.object(Person) created_by_info!: Person;
}

export class ReleaseWithItems extends Release {
  @Output.list(ReleaseItem) items!: ReleaseItem[];
}

export class CreateRelease {
  @IdField()
  project_id!: string;

  @TextField({ max: LIMITS.name })
  name!: string;

  @DayField({ nullable: true })
  target_date?: Day | null;

  @EnumField(RELEASE_STATUSES, { optional: true })
  status?: ReleaseStatus;
}

export class UpdateRelease extends EditOf(CreateRelease) {
  @TextField({
    max: LIMITS.longText,
    multiline: true,
    nullable: true,
    description: 'Needed when a Client sends it back to DEVELOPING. Ignored from the team.',
  })
  reason?: string | null;
}

export class ReleasesQuery extends SortedPageQuery {
  @IdField({ optional: true })
  project_id?: string;

  @IdsField()
  project_ids?: string[];

  @EnumField(RELEASE_STATUSES, { optional: true })
  status?: ReleaseStatus;

  @EnumsField(RELEASE_STATUSES)
  statuses?: ReleaseStatus[];

  @TextField({ max: LIMITS.name, optional: true })
  name?: string;
}
