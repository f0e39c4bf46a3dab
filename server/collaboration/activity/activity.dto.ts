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

/** Keeps a bug that is sent back whole within the limit of a request's body. */
export const LONGEST_EMBEDDED_VALUE = 300;

export class BugWithHistory extends Bug {
  @Shown.object(HistoryLine, {
    isArray: true,
    description: `The latest ${DEFAULT_WORK_PAGE_SIZE}. A value of over ${LONGEST_EMBEDDED_VALUE} characters is "…" here, and whole in the bug's history.`,
  })
  activity_logs!: HistoryLine[];
}
