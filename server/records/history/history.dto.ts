import { EVENT_TYPES, type EventType } from '../../contract/record-kinds';
import { Person } from '../../platform/access/person';
import type { LongPage } from '../../platform/database/long-page';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';

export class HistoryLine {
  @Output.id() id!: string;
  @Output.enum(EVENT_TYPES) action!: EventType;
  @Output.object(Person, NULLABLE) invoker!: Person | null;
  @Output.values(NULLABLE) old_data!: Record<string, unknown> | null;
  @Output.values(NULLABLE) data!: Record<string, unknown> | null;
  @Output.instant() created_at!: string;
}

export interface History extends LongPage<HistoryLine> {
  is_behind: boolean;
}

export const BEHIND = {
  is_behind: { type: 'boolean', description: 'Lines may be on their way. Read it again shortly.' },
};

/** Keeps a record that is sent back whole within the limit of a request's body. */
export const LONGEST_EMBEDDED_VALUE = 300;
