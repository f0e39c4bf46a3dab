import { leadIdsOf } from '../../contract/projects';
import { inSeconds, query, queryIds, sql } from '../../platform/database/sql';
import type { SystemWork } from '../../platform/unit-of-work/unit-of-work';
import type { Project } from '../../work/projects/project-views.dto';
import type { Outcome } from './discord-api';
import { failureRefresh, postingStopped } from './discord.events';
import type { Webhook } from './webhook-turns';

/** Waits double up to this, and this many tries then take about a day. */
const LONGEST_WAIT_SECONDS = 600;
export const MOST_FAILURES = 150;

/** Keeps what the leads are shown, and decides when an outage is tried again, or no more. */
export async function recordOutcome(
  work: SystemWork,
  project: Project,
  webhook: Webhook,
  { kind, reason }: Outcome,
): Promise<void> {
  if (kind === 'limited') return;
  // An answer from an address that has since been replaced says nothing of the new one.
  const isSame = sql`project_id = ${webhook.project_id} AND url = ${webhook.url}`;
  const [before] = await query<{ failures: number; last_error: string | null }>(
    work.manager,
    sql`SELECT failures, last_error FROM discord_webhooks WHERE ${isSame} FOR NO KEY UPDATE`,
  );
  if (!before) return;

  const failures = kind === 'outage' ? before.failures + 1 : 0;
  const isStopped = kind === 'broken' || failures >= MOST_FAILURES;
  const waitSeconds = failures && Math.min(2 ** (failures - 1), LONGEST_WAIT_SECONDS);
  await query(
    work.manager,
    sql`UPDATE discord_webhooks
        SET failures = ${failures}, last_error = ${reason}, is_stopped = ${isStopped},
          due_at = ${inSeconds(waitSeconds)}
        WHERE ${isSame}`,
  );
  if (isStopped) work.emit(postingStopped(project, await whoCanMend(work, project), reason));
  else if (before.last_error !== (reason ?? null)) work.push(failureRefresh(project.id));
}

/** The project's leads, or the admins if it has none left. */
async function whoCanMend({ manager }: SystemWork, project: Project): Promise<string[]> {
  const active = sql`SELECT id FROM members WHERE status = 'Active'`;
  const leadIds = await queryIds(manager, sql`${active} AND id = ANY(${leadIdsOf(project)})`);
  return leadIds.length > 0 ? leadIds : queryIds(manager, sql`${active} AND is_admin`);
}

/** Has it tried again at once. Discord's own waits still hold. False if the project has no webhook. */
export async function forgetFailures(work: SystemWork, projectId: string): Promise<boolean> {
  const webhooks = await query(
    work.manager,
    sql`UPDATE discord_webhooks SET failures = 0, last_error = NULL, is_stopped = false, due_at = now()
        WHERE project_id = ${projectId} RETURNING 1`,
  );
  work.push(failureRefresh(projectId));
  return webhooks.length > 0;
}
