import type { MailTopic } from '../../contract/mail';
import {
  NOTIFICATION_ACTIONS,
  NOTIFICATION_ENTITY_TYPES,
  type NotificationAction,
  type NotificationEntityType,
} from '../../contract/notifications';
import { Person } from '../../people/members/members.dto';
import { Named, RecordView } from '../../platform/http/common.dto';
import { Edit } from '../../platform/http/edit-of';
import { BooleanField, IdsField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Shown } from '../../platform/http/fields/shown';

export class NotificationDetails {
  @Shown.text({ description: "The record's name at the time." }) name!: string;
  @Shown.id(NULLABLE) project_id!: string | null;
  @Shown.object(Named, NULLABLE) project!: Named | null;
  @Shown.values() data!: Record<string, unknown>;
  @Shown.values(NULLABLE) old_data!: Record<string, unknown> | null;
  @Shown.values(NULLABLE) new_data!: Record<string, unknown> | null;
}

export class Notification extends RecordView {
  @Shown.enum(NOTIFICATION_ACTIONS) action!: NotificationAction;
  @Shown.enum(NOTIFICATION_ENTITY_TYPES) entity_type!: NotificationEntityType;
  @Shown.id() entity_id!: string;
  @Shown.object(Person, NULLABLE) invoker!: Person | null;
  @Shown.text() verb!: string;
  @Shown.text() subject!: string;
  @Shown.integer({ description: 'How many records one change touched. `entity_id` is the first.' })
  count!: number;
  @Shown.text({ description: 'The invoker, the verb and the subject, as a sentence.' })
  content!: string;
  @Shown.text({ ...NULLABLE, description: 'The start of the comment, if it is about one.' })
  excerpt!: string | null;
  @Shown.text({ description: 'The content, followed by the excerpt.' }) convert_content!: string;
  @Shown.text({ description: 'The page that it leads to.' }) url!: string;
  @Shown.boolean() is_read!: boolean;
  @Shown.object(NotificationDetails) extra_data!: NotificationDetails;
}

export class NotificationChoice {
  @IdsField({ nullable: true })
  ids?: string[] | null;

  @BooleanField({ nullable: true })
  is_all?: boolean | null;
}

export class MailChoices implements Record<MailTopic, boolean> {
  @Shown.boolean() mentions!: boolean;
  @Shown.boolean() assignments!: boolean;
  @Shown.boolean() approvals!: boolean;
  @Shown.boolean() comments!: boolean;
  @Shown.boolean() changes!: boolean;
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
