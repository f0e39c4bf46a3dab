import { EVENT_TYPES, type EventType } from '../../contract/events';
import { Named } from '../../platform/http/common.dto';
import { NULLABLE, Shown } from '../../platform/http/fields/shown';

export class HistoryLine {
  @Shown.id() id!: string;
  @Shown.enum(EVENT_TYPES) action!: EventType;
  @Shown.object(Named, NULLABLE) invoker!: Named | null;
  @Shown.values(NULLABLE) old_data!: Record<string, unknown> | null;
  @Shown.values(NULLABLE) data!: Record<string, unknown> | null;
  @Shown.instant() created_at!: string;
}
