import { Injectable } from '@nestjs/common';
import { refreshOf, STREAMS } from '../../contract/realtime';
import { type Sql, sql } from '../../platform/database/sql';
import { columnNamesOf, identifier } from '../../platform/database/tables';
import { insertMany, insertOne, type NewRow } from '../../platform/database/writes';
import {
  changedValuesOf,
  type Push,
  type StoredEvent,
} from '../../platform/unit-of-work/domain-event';
import type { SystemTransaction } from '../../platform/unit-of-work/unit-of-work';
import { groupBy } from '../../platform/utils/collections';
import { KindRegistry } from '../registry/kind-registry';
import { ActivityLogEntity } from './activity-log.entity';

const LOG_GREW: Push = { streams: [STREAMS.admin], change: refreshOf('log') };

function lineOf(event: StoredEvent): NewRow<ActivityLogEntity> {
  const { subject, actor } = event;
  // The two sides of a conversion have different fields, so there is nothing to compare.
  const { before, after } = event.type.endsWith('.converted') ? event : changedValuesOf(event);
  return {
    id: crypto.randomUUID(),
    event_id: event.id,
    action: event.type,
    entity_type: subject.kind,
    entity_id: subject.id,
    entity_name: typeof subject.name === 'string' ? subject.name : '',
    entity_message: typeof subject.name === 'string' ? null : subject.name,
    project_id: subject.project_id,
    owner_id: ((event.after ?? event.before)?.member_id as string | undefined) ?? null,
    invoker_id: actor?.id ?? null,
    invoker_name: actor?.name ?? null,
    created_at: event.occurred_at,
    old_data: before,
    data: after,
  };
}

const DESCRIPTIONS_PER_STATEMENT = 100;

/** Copies the descriptions from the trash, without reading them into the worker. */
async function insertWithDescriptions(
  tx: SystemTransaction,
  table: Sql,
  lines: NewRow<ActivityLogEntity>[],
): Promise<void> {
  const copied = columnNamesOf(ActivityLogEntity).map((name) => [name, identifier(name)]);
  const row = {
    ...(Object.fromEntries(copied) as Record<keyof ActivityLogEntity, Sql>),
    old_data: sql`old_data || jsonb_build_object('description', (SELECT description FROM ${table} WHERE id = line.entity_id))`,
  };
  while (lines.length > 0) {
    const batch = JSON.stringify(lines.splice(0, DESCRIPTIONS_PER_STATEMENT));
    const from = sql`jsonb_populate_recordset(NULL::activity_logs, ${batch}) line`;
    await insertOne(tx, ActivityLogEntity, row, { from });
  }
}

@Injectable()
export class ActivityRecorder {
  constructor(private readonly kinds: KindRegistry) {}

  async record(tx: SystemTransaction, events: StoredEvent[]): Promise<void> {
    for (const [table, alike] of groupBy(events, (event) => this.tableWithDescription(event))) {
      const lines = alike.map(lineOf);
      if (table) await insertWithDescriptions(tx, table, lines);
      else await insertMany(tx, ActivityLogEntity, lines);
    }
    tx.push(LOG_GREW);
  }

  private tableWithDescription({ type, subject, before }: StoredEvent): Sql | undefined {
    const isAbridged = type.endsWith('.deleted') && before && !('description' in before);
    const isCopied = isAbridged && this.kinds.get(subject.kind).log?.copiesDeletedDescription;
    return isCopied ? this.kinds.tableOf(subject.kind) : undefined;
  }
}
