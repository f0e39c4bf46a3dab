import { FEED_KINDS, type FeedKind } from '../../contract/calendar-feeds';
import { EnumField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';

export class CalendarFeed {
  @Output.id() id!: string;
  @Output.enum(FEED_KINDS) kind!: FeedKind;
  @Output.instant({ description: 'When its present address was made.' }) created_at!: string;
  @Output.instant({ ...NULLABLE, description: 'To within five minutes.' })
  last_used_at!: string | null;
}

export class NewCalendarFeed extends CalendarFeed {
  @Output.text({ description: 'Its secret address, shown only this once.' }) url!: string;
}

export class CreateCalendarFeed {
  @EnumField(FEED_KINDS)
  kind!: FeedKind;
}
