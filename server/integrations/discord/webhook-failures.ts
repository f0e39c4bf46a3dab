import { isDeepStrictEqual } from 'node:util';
import type { Words } from '../../contract/messages';
import { leadIdsOf } from '../../contract/projects';
import { query, queryIds, sql } from '../../platform/database/sql';
import { update } from '../../platform/database/writes';
import { failedTry } from '../../platform/outbound/channel';
import type { SystemTransaction } from '../../platform/unit-of-work/unit-of-work';
import type { Project } from '../../work/projects/project-views.dto';
import { DiscordWebhookEntity } from '../../work/projects/project.entity';
import type { Outcome } from './discord-api';
import { failureRefresh, postingStopped } from './discord.events';

/** Waits double up to this, and this many tries then take about a day. */
const LONGEST_WAIT_SECONDS = 600;
export const MOST_FAILURES = 150;

const NO_FAILURES = { failures: 0, last_error: null, is_stopped: false, due_at: sql`now()` };

/** Keeps what the leads are shown, and decides when an outage is tried again, or no more. */
export async function recordOutcome(
  tx: SystemTransaction,
  project: Project,
  webhook: DiscordWebhookEntity,
  { kind, reason }: Outcome,
): Promise<void> {
  if (kind === 'limited') return;
  // An answer from an address that has since been replaced says nothing of the new one.
  const isSame = sql`project_id = ${webhook.project_id} AND url = ${webhook.url}`;
  const [before] = await query<{ failures: number; last_error: Words | null }>(
    tx.manager,
    sql`SELECT failures, last_error FROM discord_webhooks WHERE ${isSame} FOR NO KEY UPDATE`,
  );
  if (!before) return;

  const isStopped =
    kind === 'broken' || (kind === 'outage' && before.failures + 1 >= MOST_FAILURES);
  const tried =
    kind === 'outage'
      ? failedTry(reason ?? '', LONGEST_WAIT_SECONDS)
      : { ...NO_FAILURES, last_error: reason ?? null };
  await update(tx, DiscordWebhookEntity, isSame, { ...tried, is_stopped: isStopped });
  if (isStopped) tx.emit(postingStopped(project, await whoCanMend(tx, project), reason));
  else if (!isDeepStrictEqual(before.last_error, reason ?? null))
    tx.push(failureRefresh(project.id));
}

/** The project's leads, or the admins if it has none left. */
async function whoCanMend({ manager }: SystemTransaction, project: Project): Promise<string[]> {
  const active = sql`SELECT id FROM members WHERE status = 'Active'`;
  const leadIds = await queryIds(manager, sql`${active} AND id = ANY(${leadIdsOf(project)})`);
  return leadIds.length > 0 ? leadIds : queryIds(manager, sql`${active} AND is_admin`);
}

/** Has it tried again at once. Discord's own waits still hold. False if the project has no webhook. */
export async function forgetFailures(tx: SystemTransaction, projectId: string): Promise<boolean> {
  const webhooks = await update(tx, DiscordWebhookEntity, { project_id: projectId }, NO_FAILURES, {
    returning: ['project_id'],
  });
  tx.push(failureRefresh(projectId));
  return webhooks.length > 0;
}
