import {
  DELIVERABLE_STATUSES,
  DELIVERABLE_TYPES,
  type DeliverableStatus,
  type DeliverableType,
} from '../../contract/deliverables';
import { LIMITS } from '../../contract/limits';
import { Person } from '../../platform/access/person';
import { RecordView } from '../../platform/http/common.dto';
import { Edit } from '../../platform/http/edit-of';
import { EnumField, EnumsField, IdField, TextField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';
import { Attachment } from '../../records/files/attachment';
import { TaskLink } from '../tasks/task-views.dto';

export class Deliverable extends RecordView {
  @Output.id() project_id!: string;
  @Output.id() task_id!: string;
  @Output.object(TaskLink) task!: TaskLink;
  @Output.boolean() is_task_open!: boolean;
  @Output.text() name!: string;
  @Output.enum(DELIVERABLE_TYPES) type!: DeliverableType;
  @Output.text() value!: string;
  @Output.object(Attachment, NULLABLE) file!: Attachment | null;
  @Output.enum(DELIVERABLE_STATUSES) status!: DeliverableStatus;
  @Output.object(Person) submitted_by!: Person;
  @Output.instant() submitted_at!: string;
  @Output.object(Person, NULLABLE) decided_by!: Person | null;
  @Output.instant(NULLABLE) decided_at!: string | null;
  @Output.text(NULLABLE) feedback!: string | null;
}

export class DeliverableStep extends Edit {
  @EnumField(DELIVERABLE_STATUSES, {
    description:
      'A lead sets SHARED, or SUBMITTED again. A Client sets ACCEPTED or CHANGES_REQUESTED.',
  })
  status!: DeliverableStatus;

  @TextField({
    max: LIMITS.longText,
    multiline: true,
    nullable: true,
    description: 'Needed to request changes.',
  })
  feedback?: string | null;
}

export class DeliverablesQuery extends PageQuery {
  @IdField({ optional: true })
  project_id?: string;

  @EnumField(DELIVERABLE_STATUSES, { optional: true })
  status?: DeliverableStatus;

  @EnumsField(DELIVERABLE_STATUSES)
  statuses?: DeliverableStatus[];
}
