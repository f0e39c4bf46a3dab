import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { BEAT_SECONDS, QUEUES } from '../../contract/operations';
import { query, sql } from '../database/sql';
import type { NodeView, QueueView } from './health.dto';
import { IS_LISTED } from './heartbeat';

const MISSED_BEATS = 3;
const IS_SILENT = sql`seen_at < now() - make_interval(secs => ${BEAT_SECONDS * MISSED_BEATS})`;

/** Redis holds only copies, so PostgreSQL knows the true length of each queue. */
const BACKLOG = sql`
  SELECT d.consumer AS name, e.occurred_at AS since, d.parked_at IS NOT NULL AS is_parked
  FROM deliveries d JOIN events e ON e.id = d.event_id
  UNION ALL
  SELECT 'mail', created_at, false FROM mails WHERE refused_at IS NULL
  UNION ALL
  SELECT 'discord', created_at, false FROM discord_posts JOIN discord_webhooks USING (project_id)
  WHERE NOT is_stopped`;

@Injectable()
export class HealthReader {
  constructor(private readonly manager: EntityManager) {}

  nodes(): Promise<NodeView[]> {
    return query<NodeView>(
      this.manager,
      sql`SELECT *, ${IS_SILENT} AS is_silent FROM nodes WHERE ${IS_LISTED}
          ORDER BY role, started_at, id`,
    );
  }

  queues(): Promise<QueueView[]> {
    const oldest = sql`min(since) FILTER (WHERE NOT is_parked)`;
    return query<QueueView>(
      this.manager,
      sql`SELECT name,
            (SELECT count(*) FROM nodes WHERE name = ANY(queues) AND NOT ${IS_SILENT}) AS workers,
            CASE WHEN name <> 'schedules' THEN count(*) FILTER (WHERE NOT is_parked) END AS waiting,
            floor(extract(epoch FROM greatest(now(), ${oldest}) - ${oldest})) AS oldest_seconds,
            count(*) FILTER (WHERE is_parked) AS parked
          FROM unnest(${QUEUES}::text[]) WITH ORDINALITY AS queue (name, place)
          LEFT JOIN (${BACKLOG}) backlog USING (name)
          GROUP BY name, place ORDER BY place`,
    );
  }
}
