import type { MailTopic } from '../../contract/mail';
import { NOTIFICATION_ACTIONS, type NotificationAction } from '../../contract/notifications';
import {
  NOTIFICATION_ENTITY_TYPES,
  type NotificationEntityType,
} from '../../contract/record-kinds';
import { Person } from '../../platform/access/person';
import { Named, RecordView } from '../../platform/http/common.dto';
import { Edit } from '../../platform/http/edit-of';
import { BooleanField, IdsField, NumberField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';

export class InboxQuery extends PageQuery {
  @NumberField({
    min: 1,
    max: 1_000_000_000,
    optional: true,
    description: '`total` and `unread` go no higher, which keeps a very full inbox quick.',
  })
  count_up_to?: number;

  @BooleanField({ description: 'Narrows the list and `total`, but not `unread`.' })
  is_read?: boolean;

  @BooleanField({ description: 'Likewise, to those that mention me.' })
  is_mention?: boolean;
}

export class NotificationDetails {
  @Output.text({ description: "The record's name at the time." }) name!: string;
  @Output.id(NULLABLE) project_id!: string | null;
  @Output.object(Named, NULLABLE) project!: Named | null;
  @Output.values() data!: Record<string, unknown>;
  @Output.values(NULLABLE) old_data!: Record<string, unknown> | null;
  @Output.values(NULLABLE) new_data!: Record<string, unknown> | null;
}

export class Notification extends RecordView {
  @Output.enum(NOTIFICATION_ACTIONS) action!: NotificationAction;
  @Output.enum(NOTIFICATION_ENTITY_TYPES) entity_type!: NotificationEntityType;
  @Output.id() entity_id!: string;
  @Output.object(Person, NULLABLE) invoker!: Person | null;
  @Output.text() verb!: string;
  @Output.text() subject!: string;
  @Output.integer({ description: 'How many records one change touched. `entity_id` is the first.' })
  count!: number;
  @Output.text({ description: 'The invoker, the verb and the subject, as a sentence.' })
  content!: string;
  @Output.text({ ...NULLABLE, description: 'The start of the comment, if it is about one.' })
  excerpt!: string | null;
  @Output.text({ description: 'The content, followed by the excerpt.' }) convert_content!: string;
  @Output.text({ description: 'The page that it leads to.' }) url!: string;
  @Output.boolean() is_read!: boolean;
  @Output.object(NotificationDetails) extra_data!: NotificationDetails;
}

export class NotificationChoice {
  @IdsField({ nullable: true })
  ids?: string[] | null;

  @BooleanField({ nullable: true })
  is_all?: boolean | null;
}

export class MailChoices implements Record<MailTopic, boolean> {
  @Output.boolean() mentions!: boolean;
  @Output.boolean() assignments!: boolean;
  @Output.boolean() approvals!: boolean;
  @Output.boolean() comments!: boolean;
  @Output.boolean() changes!: boolean;
}

export class UpdateMailChoices extends Edit {
  @BooleanField()
  mentions?: boolean;

  @BooleanField()
  assignments?: boolean;

  @BooleanField()
  approvals?: boolean;

  @BooleanField()
  comments?: boolean;

  @BooleanField()
  changes?: boolean;
}
