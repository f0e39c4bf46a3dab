import { LIMITS } from '../../contract/limits';
import { EditOf } from '../../platform/http/edit-of';
import {
  BooleanField,
  IdField,
  IdsField,
  ObjectsField,
  RichTextField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';
import { Bug } from '../bugs/bug-views.dto';
import { ReleaseItem } from '../releases/releases.dto';
import { Task } from '../tasks/task-views.dto';

export class ReleaseItemWithIssues extends ReleaseItem {
  @Output.list(Bug) issues!: Bug[];
  @Output.list(Task) tasks!: Task[];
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
