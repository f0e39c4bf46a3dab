import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { MailTopic } from '../../contract/mail';
import type { Message, Words } from '../../contract/messages';
import type { NotificationAction } from '../../contract/notifications';
import type { NotificationEntityType } from '../../contract/record-kinds';
import { RecordEntity } from '../../platform/database/record.entity';
import type { EventSubject } from '../../platform/unit-of-work/domain-event';
import type { NotificationDetails } from './notifications.dto';

export type StoredDetails = Pick<NotificationDetails, 'old_data' | 'new_data'> & {
  data: Pick<EventSubject, 'id' | 'name' | 'prefix_code'>;
};

@Entity('notifications')
export class NotificationEntity extends RecordEntity {
  @Column('uuid') member_id!: string;
  @Column('uuid', { nullable: true }) invoker_id!: string | null;
  @Column('uuid', { nullable: true }) project_id!: string | null;
  @Column('uuid', { nullable: true }) comment_id!: string | null;
  @Column('text') action!: NotificationAction;
  @Column('text') entity_type!: NotificationEntityType;
  @Column('uuid') entity_id!: string;
  @Column('jsonb') message!: Message;
  @Column('jsonb') subject!: Words;
  @Column('integer') count!: number;
  @Column('text') url!: string;
  @Column('jsonb') details!: StoredDetails;
  @Column('timestamptz', { nullable: true }) read_at!: Date | null;
}

@Entity('mail_choices')
export class MailChoicesEntity {
  @PrimaryColumn('uuid') member_id!: string;
  @Column('jsonb') choices!: Partial<Record<MailTopic, boolean>>;
}
