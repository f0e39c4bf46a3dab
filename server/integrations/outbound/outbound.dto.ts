import { EnumField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';

export class SendingPause {
  @Output.instant({ description: 'When the studio was restored.' }) started_at!: string;
  @Output.integer() waiting_mails!: number;
  @Output.integer() waiting_posts!: number;
}

export class MailOutage {
  @Output.text() reason!: string;
  @Output.instant() started_at!: string;
  @Output.instant({ description: 'No mail is tried before this.' }) retry_at!: string;
  @Output.boolean({ description: 'It is more than a hiccup.' }) is_lasting!: boolean;
  @Output.integer() waiting_mails!: number;
}

export class OutboundStatus {
  @Output.object(SendingPause, NULLABLE) pause!: SendingPause | null;
  @Output.object(MailOutage, NULLABLE) mail_outage!: MailOutage | null;
}

export class ResumeSending {
  @EnumField(['SEND', 'DISCARD'], { description: 'What to do with the mail and posts that wait.' })
  waiting!: 'SEND' | 'DISCARD';
}
