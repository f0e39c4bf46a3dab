import type { Change } from '../../contract/realtime';
import { query, type Sql, sql } from '../database/sql';
import { ACCESS_COUNTER, type Broadcast } from '../realtime/broadcaster';
import { chunksOf } from '../utils/chunks';
import { assertDefined, pick } from '../utils/collections';
import { mapInTimeSlices } from '../utils/time-slices';
import type { Outbox } from './outbox';
import type { StreamEntity } from './outbox.entity';

export interface OutboxInsert {
  statement: Sql;
  broadcastOf(rows: object[]): Broadcast;
}

interface StoredRow {
  id: number;
  consumers: string[];
  /** Its chunk. The log takes each by itself; other consumers sum up a write, and need all of it. */
  part?: number;
}

const insertionOf = (rows: object[], now: Date): Sql => sql`
  INSERT INTO events (type, actor, payload, consumers, occurred_at)
  SELECT type, actor, payload, consumers, ${now}
  FROM jsonb_to_recordset(${JSON.stringify(rows)})
    AS event (type text, actor jsonb, payload jsonb, consumers text[])
  RETURNING id, consumers`;

/** Stores all but the last chunk of a large write's events. Most writes have only that one. */
async function storeLeadingEvents({
  manager,
  now,
  events,
}: Outbox): Promise<{ stored: StoredRow[]; lastChunk: object[] }> {
  const rows = await mapInTimeSlices(events, (event) => ({
    type: event.type,
    actor: event.actor ? pick(event.actor, ['id', 'name']) : null,
    payload: pick(event, ['subject', 'before', 'after', 'notices']),
    consumers: event.consumers,
  }));
  const stored: StoredRow[] = [];
  let lastChunk: object[] = [];
  for (const chunk of chunksOf(rows)) {
    if (lastChunk.length > 0) {
      const part = stored.length;
      for (const row of await query<StoredRow>(manager, insertionOf(lastChunk, now)))
        stored.push({ ...row, part });
    }
    lastChunk = chunk;
  }
  return { stored, lastChunk };
}

/**
 * A transaction's last statement. Stream rows stay locked until the commit, which keeps their
 * versions gapless; taking them last and in name order keeps that short and free of deadlocks.
 */
export async function prepareOutboxInsert(outbox: Outbox): Promise<OutboxInsert | undefined> {
  const { now, events } = outbox;
  const changes = outbox.pushes.changesByStream();
  if (events.length === 0 && changes.size === 0) return undefined;

  const counters = [...changes.keys()];
  if (events.some((event) => event.changesAccess)) counters.push(ACCESS_COUNTER);
  const { stored, lastChunk } = await storeLeadingEvents(outbox);
  const writes = events.map(({ write }) => write);

  const statement = sql`WITH inserted AS (${insertionOf(lastChunk, now)}), stored AS (
          SELECT * FROM jsonb_to_recordset(${JSON.stringify(stored)}) AS earlier (id bigint, consumers text[], part int)
          UNION ALL SELECT *, NULL FROM inserted
        ), queued AS (
          INSERT INTO deliveries (event_id, event_ids, consumer)
          SELECT min(id), array_agg(id), consumer
          FROM (SELECT *, (${writes}::int[])[row_number() OVER (ORDER BY id)] AS write FROM stored) AS numbered,
            unnest(consumers) AS consumer
          GROUP BY consumer, CASE consumer WHEN 'activity' THEN part ELSE write END ORDER BY 1
        ), bumped AS (
          INSERT INTO streams (name, version)
          SELECT name, 1 FROM unnest(${counters}::text[]) AS name ORDER BY name
          ON CONFLICT (name) DO UPDATE SET version = streams.version + 1
          RETURNING name, version
        )
        SELECT name, version FROM bumped
        UNION ALL
        SELECT name, version FROM streams WHERE name = ${ACCESS_COUNTER}`.prepared();
  return { statement, broadcastOf: (rows) => broadcastOf(changes, rows as StreamEntity[]) };
}

function broadcastOf(changes: Map<string, Change[]>, rows: StreamEntity[]): Broadcast {
  const accessVersions = rows.filter(({ name }) => name === ACCESS_COUNTER);
  return {
    accessVersion: Math.max(0, ...accessVersions.map(({ version }) => version)),
    packets: rows
      .filter(({ name }) => changes.has(name))
      .map(({ name, version }) => ({
        stream: name,
        version,
        changes: assertDefined(changes.get(name)),
      })),
  };
}
