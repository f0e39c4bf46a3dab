import { Injectable } from '@nestjs/common';
import { subMinutes } from 'date-fns/subMinutes';
import type { DeliverableStatus } from '../../contract/deliverables';
import { fileIdOf } from '../../contract/files';
import { UNDO_MINUTES } from '../../contract/trash';
import { creationStamp, NEXT_VERSION, revisionStamp } from '../../platform/database/record.entity';
import { query, sql } from '../../platform/database/sql';
import { insertOne, update } from '../../platform/database/writes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined } from '../../platform/utils/collections';
import { FileLinks } from '../../records/files/file-links';
import type { DeliverableChanges, StatusStep } from './deliverable-rules';
import { DeliverableEntity } from './deliverable.entity';

/** Stores what the writes of a task do to its deliverable. */
@Injectable()
export class TaskDeliverables {
  constructor(private readonly files: FileLinks) {}

  async apply(tx: Transaction, task_id: string, changes: DeliverableChanges): Promise<void> {
    const { submission, step, isAltered, isRenamed, isWithdrawn } = changes;
    if (isAltered) await update(tx, DeliverableEntity, { task_id }, { former_states: {} });
    else if (step) await saveFormerState(tx, task_id, step);
    if (submission) return this.handIn(tx, task_id, submission);
    if (isWithdrawn) await endAcceptance(tx, task_id);
    if (!isRenamed && !isWithdrawn) return;
    const status: DeliverableStatus | undefined = isWithdrawn ? 'SUBMITTED' : undefined;
    await update(tx, DeliverableEntity, { task_id }, { status, ...revisionStamp(tx.now) });
  }

  /** For a write that is an undo. Returns the deliverable's status if it is as it was, and needs no `apply`. */
  async undo(
    tx: Transaction,
    task_id: string,
    { step, submission }: DeliverableChanges,
  ): Promise<DeliverableStatus | undefined> {
    if (step === 'reopening') return restoreFormerState(tx, task_id, 'completion');
    // Without a submission the task no longer asks for it, so it is not shared again.
    return step && submission ? restoreFormerState(tx, task_id, 'reopening') : undefined;
  }

  /**
   * A new value is unshared, so that a client sees only what a lead has chosen to show. A request
   * for changes stays beside it until the next decision; an acceptance was of the old value alone.
   */
  async handIn(tx: Transaction, task_id: string, value: string): Promise<void> {
    const { actor, now } = tx;
    await endAcceptance(tx, task_id);
    const submission = {
      value,
      status: 'SUBMITTED',
      submitted_by: actor.id,
      submitted_at: now,
    } as const;
    const again = { ...submission, updated_at: now, version: sql`deliverables.version + 1` };
    const [saved] = await insertOne(
      tx,
      DeliverableEntity,
      { ...creationStamp(now), ...submission, task_id },
      { onConflict: { on: ['task_id'], update: again }, returning: ['id'] },
    );
    const { id } = assertDefined(saved);
    const files = fileIdOf(value) ? [{ url: value }] : [];
    await this.files.replace(tx, [
      { owner: { kind: 'deliverable', id }, field: 'deliverable', files },
    ]);
  }
}

async function endAcceptance(tx: Transaction, task_id: string): Promise<void> {
  const undecided = { accepted_name: null, decided_by: null, decided_at: null, feedback: null };
  const accepted = { task_id, status: 'ACCEPTED' } as const;
  await update(tx, DeliverableEntity, accepted, { ...undecided, status: 'SUBMITTED' });
}

// Reopening or completing a task changes its deliverable's status. Each saves the state before, for an undo.

const STATE = sql`status, accepted_name, decided_by, decided_at, feedback, submitted_by, submitted_at`;

async function saveFormerState(tx: Transaction, task_id: string, step: StatusStep): Promise<void> {
  const former_states = sql`former_states || jsonb_build_object(${step}::text, (
    SELECT to_jsonb(saved)
    FROM (SELECT ${STATE}, ${tx.actor.id}::uuid AS changed_by, ${tx.now}::timestamptz AS changed_at) AS saved))`;
  await update(tx, DeliverableEntity, { task_id }, { former_states });
}

/** Only if the actor took that step a moment ago. Returns the restored status. */
async function restoreFormerState(
  tx: Transaction,
  task_id: string,
  step: StatusStep,
): Promise<DeliverableStatus | undefined> {
  const [former] = await query<Partial<DeliverableEntity>>(
    tx.manager,
    sql`SELECT ${STATE}
        FROM (SELECT former_states -> ${step}::text AS saved FROM deliverables WHERE task_id = ${task_id}) AS d,
          jsonb_populate_record(NULL::deliverables, saved)
        WHERE (saved ->> 'changed_by')::uuid = ${tx.actor.id}
          AND (saved ->> 'changed_at')::timestamptz > ${subMinutes(tx.now, UNDO_MINUTES)}`,
  );
  if (!former) return undefined;
  const columns = {
    ...former,
    former_states: sql`former_states - ${step}::text`,
    version: NEXT_VERSION,
    updated_at: sql`CASE WHEN status = ${former.status} THEN updated_at ELSE ${tx.now} END`,
  };
  await update(tx, DeliverableEntity, { task_id }, columns);
  return former.status;
}
