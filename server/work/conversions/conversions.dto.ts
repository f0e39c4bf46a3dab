import {
  BUG_PRIORITIES,
  BUG_SEVERITIES,
  type BugPriority,
  type BugSeverity,
} from '../../contract/bugs';
import { Edit } from '../../platform/http/edit-of';
import { EnumField, IdField } from '../../platform/http/fields/input-fields';
import { TaskMove } from '../goal-tasks/goal-tasks.dto';

export class TaskToBug extends Edit {
  @EnumField(BUG_SEVERITIES)
  severity!: BugSeverity;

  @EnumField(BUG_PRIORITIES)
  priority!: BugPriority;

  @IdField({ optional: true, description: 'By default the one that it had as a bug, or General.' })
  feature_id?: string;
}

export class BugToTask extends TaskMove {}
