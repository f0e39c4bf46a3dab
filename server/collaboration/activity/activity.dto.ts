import { EVENT_TYPES, type EventType } from '../../contract/events';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { Person } from '../../people/members/members.dto';
import { NULLABLE, Shown } from '../../platform/http/fields/shown';
import { Bug } from '../../work/bugs/bug-views.dto';

export class HistoryLine {
  @Shown.id() id!: string;
  @Shown.enum(EVENT_TYPES) action!: EventType;
  @Shown.object(Person, NULLABLE) invoker!: Person | null;
  @Shown.values(NULLABLE) old_data!: Record<string, unknown> | null;
  @Shown.values(NULLABLE) data!: Record<string, unknown> | null;
  @Shown.instant() created_at!: string;
}

export class BugWithHistory extends Bug {
  @Shown.object(HistoryLine, {
    isArray: true,
    description: `The latest ${DEFAULT_WORK_PAGE_SIZE}.`,
  })
  activity_logs!: HistoryLine[];
}
