import { EnumField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Shown } from '../../platform/http/fields/shown';

export class SendingPause {
  @Shown.instant({ description: 'When the studio was restored.' }) started_at!: string;
  @Shown.integer() waiting_mails!: number;
  @Shown.integer() waiting_posts!: number;
}

export class MailOutage {
  @Shown.text() reason!: string;
  @Shown.instant() started_at!: string;
  @Shown.instant({ description: 'No mail is tried before this.' }) retry_at!: string;
  @Shown.boolean({ description: 'It is more than a hiccup.' }) is_lasting!: boolean;
  @Shown.integer() waiting_mails!: number;
}

export class OutboundStatus {
  @Shown.object(SendingPause, NULLABLE) pause!: SendingPause | null;
  @Shown.object(MailOutage, NULLABLE) mail_outage!: MailOutage | null;
}

export class ResumeSending {
  @EnumField(['SEND', 'DISCARD'], { description: 'What to do with the mail and posts that wait.' })
  waiting!: 'SEND' | 'DISCARD';
}
