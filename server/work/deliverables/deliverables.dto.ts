import {
  DELIVERABLE_STATUSES,
  DELIVERABLE_TYPES,
  type DeliverableStatus,
  type DeliverableType,
} from '../../contract/deliverables';
import { LIMITS } from '../../contract/limits';
import { Person } from '../../people/members/members.dto';
import { RecordView } from '../../platform/http/common.dto';
import { Edit } from '../../platform/http/edit-of';
import { EnumField, EnumsField, IdField, TextField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Shown } from '../../platform/http/fields/shown';
import { PageQuery } from '../../platform/http/paging';
import { Attachment } from '../../platform/storage/attachment';
import { TaskLink } from '../tasks/task-views.dto';

export class Deliverable extends RecordView {
  @Shown.id() project_id!: string;
  @Shown.id() task_id!: string;
  @Shown.object(TaskLink) task!: TaskLink;
  @Shown.boolean() is_task_open!: boolean;
  @Shown.text() name!: string;
  @Shown.enum(DELIVERABLE_TYPES) type!: DeliverableType;
  @Shown.text() value!: string;
  @Shown.object(Attachment, NULLABLE) file!: Attachment | null;
  @Shown.enum(DELIVERABLE_STATUSES) status!: DeliverableStatus;
  @Shown.object(Person) submitted_by!: Person;
  @Shown.instant() submitted_at!: string;
  @Shown.object(Person, NULLABLE) decided_by!: Person | null;
  @Shown.instant(NULLABLE) decided_at!: string | null;
  @Shown.text(NULLABLE) feedback!: string | null;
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
