import { FEED_KINDS, type FeedKind } from '../../contract/calendar-feeds';
import { EnumField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Shown } from '../../platform/http/fields/shown';

export class CalendarFeed {
  @Shown.id() id!: string;
  @Shown.enum(FEED_KINDS) kind!: FeedKind;
  @Shown.instant({ description: 'When its present address was made.' }) created_at!: string;
  @Shown.instant({ ...NULLABLE, description: 'To within five minutes.' })
  last_used_at!: string | null;
}

export class NewCalendarFeed extends CalendarFeed {
  @Shown.text({ description: 'Its secret address, shown only this once.' }) url!: string;
}

export class CreateCalendarFeed {
  @EnumField(FEED_KINDS)
  kind!: FeedKind;
}
