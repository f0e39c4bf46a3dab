import { subMinutes } from 'date-fns/subMinutes';
import type { DeliverableStatus } from '../../contract/deliverables';
import { UNDO_MINUTES } from '../../contract/trash';
import { NEXT_VERSION } from '../../platform/database/record.entity';
import { query, sql } from '../../platform/database/sql';
import { update } from '../../platform/database/writes';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import type { StatusStep } from './deliverable-rules';
import { DeliverableEntity } from './deliverable.entity';

// Reopening or completing a task changes its deliverable's status. Each saves the state before, for an undo.

const STATE = sql`status, accepted_name, decided_by, decided_at, feedback, submitted_by, submitted_at`;

export async function saveFormerState(
  work: Work,
  task_id: string,
  step: StatusStep,
): Promise<void> {
  const former_states = sql`former_states || jsonb_build_object(${step}::text, (
    SELECT to_jsonb(saved)
    FROM (SELECT ${STATE}, ${work.actor.id}::uuid AS changed_by, ${work.now}::timestamptz AS changed_at) AS saved))`;
  await update(work, DeliverableEntity, { task_id }, { former_states });
}

/** Only if the actor took that step a moment ago. Returns the restored status. */
export async function restoreFormerState(
  work: Work,
  task_id: string,
  step: StatusStep,
): Promise<DeliverableStatus | undefined> {
  const [former] = await query<Partial<DeliverableEntity>>(
    work.manager,
    sql`SELECT ${STATE}
        FROM (SELECT former_states -> ${step}::text AS saved FROM deliverables WHERE task_id = ${task_id}) AS d,
          jsonb_populate_record(NULL::deliverables, saved)
        WHERE (saved ->> 'changed_by')::uuid = ${work.actor.id}
          AND (saved ->> 'changed_at')::timestamptz > ${subMinutes(work.now, UNDO_MINUTES)}`,
  );
  if (!former) return undefined;
  const columns = {
    ...former,
    former_states: sql`former_states - ${step}::text`,
    version: NEXT_VERSION,
    updated_at: sql`CASE WHEN status = ${former.status} THEN updated_at ELSE ${work.now} END`,
  };
  await update(work, DeliverableEntity, { task_id }, columns);
  return former.status;
}
