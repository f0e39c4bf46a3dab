import { takeAdvisoryLock } from '../../platform/database/advisory-locks';
import { inSeconds, query, sql } from '../../platform/database/sql';
import { together } from '../../platform/database/transaction';
import { SENDING_IS_PAUSED } from '../../platform/outbound/sending-pause';
import type { SystemWork } from '../../platform/unit-of-work/unit-of-work';
import { type Outcome, REQUEST_TIMEOUT_SECONDS } from './discord-api';

// A Discord webhook has one request under way at a time, across workers and across the projects that
// share it. So each request knows the limit that the one before it was told.

/** Outlasts a request, and ends by itself if the worker dies. */
const TURN_SECONDS = REQUEST_TIMEOUT_SECONDS * 2;
const EVERY_WEBHOOK = '*';

export interface Webhook {
  project_id: string;
  url: string;
  discord_id: string;
}

export const IS_FREE = sql`NOT ${SENDING_IS_PAUSED} AND NOT w.is_stopped AND w.busy_until <= now() AND NOT EXISTS (
  SELECT FROM discord_waits wait
  WHERE wait.discord_id IN (w.discord_id, ${EVERY_WEBHOOK})
    AND greatest(wait.busy_until, wait.quiet_until) > now())`;

/** Only for a few statements, and never during a request. */
async function lockTurns({ manager }: SystemWork): Promise<void> {
  await takeAdvisoryLock(manager, 'discord');
}

/** Gives nothing if the project has to wait; it then falls due again once it is free. */
export async function takeTurn(work: SystemWork, projectId: string): Promise<Webhook | undefined> {
  await lockTurns(work);
  const [webhook] = await query<Webhook & { is_free: boolean }>(
    work.manager,
    sql`UPDATE discord_webhooks w SET due_at = now() WHERE project_id = ${projectId}
        RETURNING project_id, url, discord_id, ${IS_FREE} AS is_free`,
  );
  if (!webhook?.is_free) return undefined;
  await query(
    work.manager,
    sql`WITH turn AS (
          UPDATE discord_webhooks SET busy_until = ${inSeconds(TURN_SECONDS)}
          WHERE project_id = ${projectId} RETURNING discord_id, busy_until
        )
        INSERT INTO discord_waits (discord_id, busy_until) SELECT * FROM turn
        ON CONFLICT (discord_id) DO UPDATE SET busy_until = excluded.busy_until`,
  );
  return webhook;
}

export async function endTurn(
  work: SystemWork,
  { project_id, discord_id }: Webhook,
  wait?: Outcome['wait'],
): Promise<void> {
  await lockTurns(work);
  const statements = [
    sql`UPDATE discord_webhooks SET busy_until = now() WHERE project_id = ${project_id}`,
    sql`UPDATE discord_waits SET busy_until = now() WHERE discord_id = ${discord_id}`,
    sql`DELETE FROM discord_waits WHERE greatest(busy_until, quiet_until) <= now()`,
  ];
  if (wait)
    statements.push(
      sql`INSERT INTO discord_waits (discord_id, quiet_until)
          VALUES (${wait.isGlobal ? EVERY_WEBHOOK : discord_id}, ${inSeconds(wait.seconds)})
          ON CONFLICT (discord_id)
            DO UPDATE SET quiet_until = greatest(discord_waits.quiet_until, excluded.quiet_until)`,
    );
  await together(...statements.map((statement) => query(work.manager, statement)));
}
