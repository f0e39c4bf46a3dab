import { LIMITS } from '../../contract/limits';
import { RELEASE_STATUSES, type ReleaseStatus } from '../../contract/releases';
import { Person } from '../../people/members/members.dto';
import { Named, RecordView } from '../../platform/http/common.dto';
import { EditOf } from '../../platform/http/edit-of';
import {
  BooleanField,
  IdField,
  IdsField,
  ObjectsField,
  RichTextField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { NULLABLE, Shown } from '../../platform/http/fields/shown';
import { PageQuery } from '../../platform/http/paging';
import { Bug } from '../bugs/bug-views.dto';

class ReleaseLink extends Named {
  @Shown.enum(RELEASE_STATUSES) status!: ReleaseStatus;
}

export class ReleaseItem extends RecordView {
  @Shown.id() project_id!: string;
  @Shown.id() release_id!: string;
  @Shown.object(ReleaseLink) release!: ReleaseLink;
  @Shown.text() content!: string;
  @Shown.text(NULLABLE) description!: string | null;
  @Shown.boolean() is_completed!: boolean;
  @Shown.ids() member_ids!: string[];
  @Shown.list(Person) members!: Person[];
  @Shown.integer() total_issues!: number;
  @Shown.integer() open_issues!: number;
  @Shown.id() created_by!: string;
  @Shown.object(Person) created_by_info!: Person;
}

export class ReleaseItemWithIssues extends ReleaseItem {
  @Shown.list(Bug) issues!: Bug[];
}

export class CreateReleaseItem {
  @IdField()
  release_id!: string;

  @TextField({ max: LIMITS.name })
  content!: string;

  @RichTextField()
  description?: string | null;

  @BooleanField()
  is_completed?: boolean;

  @IdsField({ max: LIMITS.assignees })
  member_ids?: string[];
}

export class UpdateReleaseItem extends EditOf(CreateReleaseItem) {}

export class BulkReleaseItem extends UpdateReleaseItem {
  @IdField()
  id!: string;
}

export class UpdateReleaseItems {
  @ObjectsField(BulkReleaseItem, { min: 1 })
  items!: BulkReleaseItem[];
}

export class ReleaseItemsQuery extends PageQuery {
  @IdField({ optional: true })
  project_id?: string;

  @IdField({ optional: true })
  release_id?: string;

  @IdField({ optional: true })
  member_id?: string;

  @BooleanField()
  is_completed?: boolean;

  @TextField({ max: LIMITS.name, optional: true })
  content?: string;
}
