import { LIMITS } from '../../contract/limits';
import { RELEASE_STATUSES, type ReleaseStatus } from '../../contract/releases';
import { Person } from '../../platform/access/person';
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
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';
import { Bug } from '../bugs/bug-views.dto';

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
  @Output.id() created_by!: string;
  @Output.object(Person) created_by_info!: Person;
}

export class ReleaseItemWithIssues extends ReleaseItem {
  @Output.list(Bug) issues!: Bug[];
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
