import { EVENT_TYPES, type EventType } from '../../contract/events';
import { Person } from '../../people/members/members.dto';
import type { LongPage } from '../../platform/database/long-page';
import { NULLABLE, Shown } from '../../platform/http/fields/shown';

export class HistoryLine {
  @Shown.id() id!: string;
  @Shown.enum(EVENT_TYPES) action!: EventType;
  @Shown.object(Person, NULLABLE) invoker!: Person | null;
  @Shown.values(NULLABLE) old_data!: Record<string, unknown> | null;
  @Shown.values(NULLABLE) data!: Record<string, unknown> | null;
  @Shown.instant() created_at!: string;
}

export interface History extends LongPage<HistoryLine> {
  is_behind: boolean;
}

export const BEHIND = {
  is_behind: { type: 'boolean', description: 'Lines may be on their way. Read it again shortly.' },
};

/** Keeps a record that is sent back whole within the limit of a request's body. */
export const LONGEST_EMBEDDED_VALUE = 300;
