import { takeAdvisoryLock } from '../../platform/database/advisory-locks';
import { inSeconds, sql } from '../../platform/database/sql';
import { columnNamesOf } from '../../platform/database/tables';
import { pipelined } from '../../platform/database/transaction';
import { deleteFrom, insertOne, update } from '../../platform/database/writes';
import type { SystemTransaction } from '../../platform/unit-of-work/unit-of-work';
import { DiscordWebhookEntity } from '../../work/projects/project.entity';
import { type Outcome, REQUEST_TIMEOUT_SECONDS } from './discord-api';
import { DiscordWaitEntity } from './discord.entity';

// A Discord webhook has one request under way at a time, across workers and across the projects that
// share it. So each request knows the limit that the one before it was told.

/** Outlasts a request, and ends by itself if the worker dies. */
const LOCK_SECONDS = REQUEST_TIMEOUT_SECONDS * 2;
const EVERY_WEBHOOK = '*';

/** Of a row of `discord_webhooks`. */
export const IS_FREE = sql`NOT is_stopped AND discord_webhooks.busy_until <= now() AND NOT EXISTS (
  SELECT FROM discord_waits wait
  WHERE wait.discord_id IN (discord_webhooks.discord_id, ${EVERY_WEBHOOK})
    AND greatest(wait.busy_until, wait.quiet_until) > now())`;

/** Gives nothing if the project has to wait. */
export async function lockWebhook(
  tx: SystemTransaction,
  projectId: string,
): Promise<DiscordWebhookEntity | undefined> {
  await takeAdvisoryLock(tx.manager, 'discord');
  const busy_until = inSeconds(LOCK_SECONDS);
  // From here on `busy_until` holds other jobs off, so the lease ends.
  const [webhook] = await update(
    tx,
    DiscordWebhookEntity,
    sql`project_id = ${projectId} AND ${IS_FREE}`,
    { busy_until, due_at: sql`now()` },
    { returning: columnNamesOf(DiscordWebhookEntity) },
  );
  if (!webhook) return undefined;
  await insertOne(
    tx,
    DiscordWaitEntity,
    { discord_id: webhook.discord_id, busy_until },
    { onConflict: { on: ['discord_id'], update: ['busy_until'] } },
  );
  return webhook;
}

export async function unlockWebhook(
  tx: SystemTransaction,
  { project_id, discord_id }: DiscordWebhookEntity,
  wait?: Outcome['wait'],
): Promise<void> {
  const free = { busy_until: sql`now()` };
  await takeAdvisoryLock(tx.manager, 'discord');
  await pipelined(
    update(tx, DiscordWebhookEntity, { project_id }, free),
    update(tx, DiscordWaitEntity, { discord_id }, free),
    deleteFrom(tx, DiscordWaitEntity, sql`greatest(busy_until, quiet_until) <= now()`),
  );
  if (!wait) return;
  const quiet = {
    discord_id: wait.isGlobal ? EVERY_WEBHOOK : discord_id,
    quiet_until: inSeconds(wait.seconds),
  };
  const longer = { quiet_until: sql`greatest(discord_waits.quiet_until, excluded.quiet_until)` };
  await insertOne(tx, DiscordWaitEntity, quiet, {
    onConflict: { on: ['discord_id'], update: longer },
  });
}
