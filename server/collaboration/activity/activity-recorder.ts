import { Injectable } from '@nestjs/common';
import type { EventType } from '../../contract/events';
import { refreshOf, STREAMS } from '../../contract/realtime';
import { insertRows, query, type Sql, sql } from '../../platform/database/sql';
import { groupBy } from '../../platform/records';
import {
  changedValuesOf,
  type Push,
  type StoredEvent,
} from '../../platform/unit-of-work/domain-event';
import type { SystemWork } from '../../platform/unit-of-work/unit-of-work';

const LOG_GREW: Push = { streams: [STREAMS.admin], change: refreshOf('log') };

function lineOf(event: StoredEvent): object {
  const { subject, actor } = event;
  // The two sides of a conversion have different fields, so there is nothing to compare.
  const { before, after } = event.type.endsWith('.converted') ? event : changedValuesOf(event);
  return {
    id: crypto.randomUUID(),
    event_id: event.id,
    action: event.type,
    entity_type: subject.kind,
    entity_id: subject.id,
    entity_name: subject.name,
    project_id: subject.project_id,
    owner_id: (event.after ?? event.before)?.member_id ?? null,
    invoker_id: actor?.id ?? null,
    invoker_name: actor?.name ?? null,
    created_at: event.occurred_at,
    old_data: before,
    data: after,
  };
}

/** Records that go into the trash in any number, and so may be abridged in their events. */
const TABLES_BY_DELETION: Partial<Record<EventType, Sql>> = {
  'task.deleted': sql`tasks`,
  'release_item.deleted': sql`release_items`,
};
const DESCRIPTIONS_PER_STATEMENT = 100;

const tableOfAbridged = ({ type, before }: StoredEvent): Sql | undefined =>
  before && !('description' in before) ? TABLES_BY_DELETION[type] : undefined;

/** Copies the descriptions from the trash, without reading them into the worker. */
async function insertWithDescriptions(
  { manager }: SystemWork,
  table: Sql,
  lines: object[],
): Promise<void> {
  const description = sql`jsonb_build_object('description', (SELECT description FROM ${table} WHERE id = line.entity_id))`;
  while (lines.length > 0)
    await query(
      manager,
      sql`INSERT INTO activity_logs SELECT whole.*
          FROM jsonb_populate_recordset(NULL::activity_logs, ${JSON.stringify(lines.splice(0, DESCRIPTIONS_PER_STATEMENT))}) line,
            jsonb_populate_record(line, jsonb_build_object('old_data', line.old_data || ${description})) whole`,
    );
}

@Injectable()
export class ActivityRecorder {
  async record(work: SystemWork, events: StoredEvent[]): Promise<void> {
    for (const [table, alike] of groupBy(events, tableOfAbridged)) {
      const lines = alike.map(lineOf);
      if (table) await insertWithDescriptions(work, table, lines);
      else await insertRows(work.manager, sql`activity_logs`, lines);
    }
    work.push(LOG_GREW);
  }
}
