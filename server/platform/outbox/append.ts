import type { Change } from '../../contract/realtime';
import type { Actor } from '../access/actor';
import { type Sql, sql } from '../database/sql';
import { ACCESS_COUNTER, type Broadcast } from '../realtime/broadcaster';
import { known, pick } from '../records';
import type { DomainEvent, Push } from '../unit-of-work/domain-event';
import { changesByStream } from '../unit-of-work/pushes';

interface Entry {
  actor: Actor | undefined;
  now: Date;
  events: DomainEvent[];
  pushes: Push[];
}

interface Counter {
  name: string;
  version: number;
}

export interface Appending {
  statement: Sql;
  broadcastOf(rows: object[]): Broadcast;
}

/**
 * A transaction's last statement. Stream rows stay locked until the commit, which keeps their
 * versions gapless; taking them last and in name order keeps that short and free of deadlocks.
 */
export function appendingOf({ actor, now, events, pushes }: Entry): Appending | undefined {
  if (events.length === 0 && pushes.length === 0) return undefined;

  const changes = changesByStream(pushes);
  const counters = [...changes.keys()];
  if (events.some((event) => event.changesAccess)) counters.push(ACCESS_COUNTER);

  const eventRows = events.map((event) => {
    const author = event.actor ?? actor;
    return {
      type: event.type,
      actor: author ? pick(author, ['id', 'name']) : null,
      payload: pick(event, ['subject', 'before', 'after', 'notices']),
      consumers: event.consumers,
    };
  });

  const statement = sql`WITH stored AS (
          INSERT INTO events (type, actor, payload, consumers, occurred_at)
          SELECT type, actor, payload, consumers, ${now}
          FROM jsonb_to_recordset(${JSON.stringify(eventRows)})
            AS event (type text, actor jsonb, payload jsonb, consumers text[])
          RETURNING id, consumers
        ), queued AS (
          INSERT INTO deliveries (event_id, event_ids, consumer)
          SELECT min(id), array_agg(id), consumer FROM stored, unnest(consumers) AS consumer
          GROUP BY consumer
        ), bumped AS (
          INSERT INTO streams (name, version)
          SELECT name, 1 FROM unnest(${counters}::text[]) AS name ORDER BY name
          ON CONFLICT (name) DO UPDATE SET version = streams.version + 1
          RETURNING name, version
        )
        SELECT name, version FROM bumped
        UNION ALL
        SELECT name, version FROM streams WHERE name = ${ACCESS_COUNTER}`.prepared();
  return { statement, broadcastOf: (rows) => broadcastOf(changes, rows as Counter[]) };
}

function broadcastOf(changes: Map<string, Change[]>, rows: Counter[]): Broadcast {
  const accessVersions = rows.filter(({ name }) => name === ACCESS_COUNTER);
  return {
    accessVersion: Math.max(0, ...accessVersions.map(({ version }) => version)),
    messages: rows
      .filter(({ name }) => changes.has(name))
      .map(({ name, version }) => ({ stream: name, version, changes: known(changes.get(name)) })),
  };
}
