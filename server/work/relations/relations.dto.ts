import { type BugStatus } from '../../contract/bugs';
import { RELATION_TYPES, type RelationType } from '../../contract/relations';
import { TASK_STATUSES, type TaskStatus } from '../../contract/tasks';
import { WORK_KINDS, type WorkItemKind } from '../../contract/work-items';
import { Named, RecordView } from '../../platform/http/common.dto';
import { EnumField, IdField } from '../../platform/http/fields/input-fields';
import { Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';
import { RecordIdField } from '../../platform/http/record-codes';

export class CreateRelation {
  @EnumField(RELATION_TYPES, {
    description: 'What the first does to the second. A duplicate is cancelled.',
  })
  type!: RelationType;

  @RecordIdField()
  from_id!: string;

  @RecordIdField()
  to_id!: string;
}

export class RelationsQuery extends PageQuery {
  @RecordIdField({ description: 'A task or a bug, at either end.' })
  record_id!: string;
}

export class BlockedQuery {
  @IdField() project_id!: string;
}

export class RelatedRecord extends Named {
  @Output.enum(WORK_KINDS) kind!: WorkItemKind;
  @Output.id() project_id!: string;
  @Output.text() prefix_code!: string;
  @Output.enum([...TASK_STATUSES, 'RESOLVED']) status!: TaskStatus | BugStatus;
}

export class Relation extends RecordView {
  @Output.enum(RELATION_TYPES) type!: RelationType;
  @Output.id() from_id!: string;
  @Output.id() to_id!: string;
  @Output.object(RelatedRecord) from!: RelatedRecord;
  @Output.object(RelatedRecord) to!: RelatedRecord;
}

export class BlockedRecord {
  @Output.id({ description: "A task's or a bug's." }) id!: string;
  @Output.integer({ description: 'How many open tasks and bugs block it.' }) total!: number;
}

export class BlockedWork {
  @Output.list(BlockedRecord) records!: BlockedRecord[];
  @Output.ids({ description: 'The goals that have an open blocker.' }) goal_ids!: string[];
}
