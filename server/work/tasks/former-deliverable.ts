import { subMinutes } from 'date-fns/subMinutes';
import type { DeliverableStatus } from '../../contract/deliverables';
import { UNDO_MINUTES } from '../../contract/trash';
import { query, sql } from '../../platform/database/sql';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import type { StatusStep } from './deliverable-rules';

// Reopening or completing a task changes how its deliverable stands with the client. Each notes how it
// stood before, and an undo puts that back.

const STATE = sql`status, accepted_name, decided_by, decided_at, feedback, submitted_by, submitted_at`;

export async function noteFormerState(
  { manager, actor, now }: Work,
  taskId: string,
  step: StatusStep,
): Promise<void> {
  await query(
    manager,
    sql`UPDATE deliverables SET former_states = former_states || jsonb_build_object(${step}::text, (
          SELECT to_jsonb(noted)
          FROM (SELECT ${STATE}, ${actor.id}::uuid AS changed_by, ${now}::timestamptz AS changed_at) AS noted))
        WHERE task_id = ${taskId}`,
  );
}

export async function forgetFormerStates({ manager }: Work, taskId: string): Promise<void> {
  await query(manager, sql`UPDATE deliverables SET former_states = '{}' WHERE task_id = ${taskId}`);
}

/** Only if the actor took that step a moment ago. Returns the status that it then has again. */
export async function putBackFormerState(
  { manager, actor, now }: Work,
  taskId: string,
  step: StatusStep,
): Promise<DeliverableStatus | undefined> {
  const former = sql`(former_states -> ${step}::text)`;
  const [restored] = await query<{ status: DeliverableStatus }>(
    manager,
    sql`UPDATE deliverables SET (${STATE}) = (SELECT ${STATE} FROM jsonb_populate_record(deliverables, ${former})),
          former_states = former_states - ${step}::text, version = version + 1,
          updated_at = CASE WHEN status = ${former} ->> 'status' THEN updated_at ELSE ${now} END
        WHERE task_id = ${taskId} AND (${former} ->> 'changed_by')::uuid = ${actor.id}
          AND (${former} ->> 'changed_at')::timestamptz > ${subMinutes(now, UNDO_MINUTES)}
        RETURNING status`,
  );
  return restored?.status;
}
