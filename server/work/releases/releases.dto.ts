import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { RELEASE_STATUSES, type ReleaseStatus } from '../../contract/releases';
import { Person } from '../../people/members/members.dto';
import { RecordView } from '../../platform/http/common.dto';
import { EditOf } from '../../platform/http/edit-of';
import {
  DayField,
  EnumField,
  EnumsField,
  IdField,
  IdsField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { NULLABLE, Shown } from '../../platform/http/fields/shown';
import { SortedPageQuery } from '../../platform/http/paging';
import { ProjectLink } from '../projects/project-views.dto';
import { ReleaseItem } from './items.dto';

export class Release extends RecordView {
  @Shown.id() project_id!: string;
  @Shown.object(ProjectLink) project!: ProjectLink;
  @Shown.text() name!: string;
  @Shown.day(NULLABLE) target_date!: Day | null;
  @Shown.enum(RELEASE_STATUSES) status!: ReleaseStatus;
  @Shown.integer() total_items!: number;
  @Shown.integer() completed_items!: number;
  @Shown.integer({ description: 'The percentage of its items that are completed, rounded down.' })
  progress!: number;
  @Shown.object(Person, { ...NULLABLE, description: 'Who confirmed it, or sent it back.' })
  decided_by!: Person | null;
  @Shown.instant(NULLABLE) decided_at!: string | null;
  @Shown.text({ ...NULLABLE, description: 'Why it was sent back.' }) reason!: string | null;
  @Shown.id() created_by!: string;
  @Shown.object(Person) created_by_info!: Person;
}

export class ReleaseWithItems extends Release {
  @Shown.list(ReleaseItem) items!: ReleaseItem[];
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
