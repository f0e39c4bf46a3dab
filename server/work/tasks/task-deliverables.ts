import { Injectable } from '@nestjs/common';
import type { DeliverableStatus } from '../../contract/deliverables';
import { fileIdOf } from '../../contract/files';
import { query, queryOne, sql } from '../../platform/database/sql';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { FileLinks } from '../../records/files/file-links';
import type { DeliverableChanges } from './deliverable-rules';
import { forgetFormerStates, noteFormerState, putBackFormerState } from './former-deliverable';

/** Stores what the writes of a task do to its deliverable. */
@Injectable()
export class TaskDeliverables {
  constructor(private readonly files: FileLinks) {}

  async apply(work: Work, taskId: string, changes: DeliverableChanges): Promise<void> {
    const { submission, step, isAltered, isRenamed, isWithdrawn } = changes;
    if (isAltered) await forgetFormerStates(work, taskId);
    else if (step) await noteFormerState(work, taskId, step);
    if (submission) return this.handIn(work, taskId, submission);
    if (isWithdrawn) await endAcceptance(work, taskId);
    if (!isRenamed && !isWithdrawn) return;
    await query(
      work.manager,
      sql`UPDATE deliverables SET version = version + 1, updated_at = ${work.now},
          status = ${isWithdrawn ? 'SUBMITTED' : sql`status`}
        WHERE task_id = ${taskId}`,
    );
  }

  /** For a write that is an undo. Returns the deliverable's status if it is as it was, and needs no `apply`. */
  async undo(
    work: Work,
    taskId: string,
    { step, submission }: DeliverableChanges,
  ): Promise<DeliverableStatus | undefined> {
    if (step === 'reopening') return putBackFormerState(work, taskId, 'completion');
    // Without a submission the task no longer asks for it, so it is not shared again.
    return step && submission ? putBackFormerState(work, taskId, 'reopening') : undefined;
  }

  /**
   * A new value is unshared, so that a client sees only what a lead has chosen to show. A request
   * for changes stays beside it until the next decision; an acceptance was of the old value alone.
   */
  async handIn(work: Work, taskId: string, value: string): Promise<void> {
    const { manager, actor, now } = work;
    await endAcceptance(work, taskId);
    const { id } = await queryOne<{ id: string }>(
      manager,
      sql`INSERT INTO deliverables
          (id, version, created_at, updated_at, task_id, value, status, submitted_by, submitted_at)
        VALUES (gen_random_uuid(), 1, ${now}, ${now}, ${taskId}, ${value}, 'SUBMITTED', ${actor.id}, ${now})
        ON CONFLICT (task_id) DO UPDATE SET
          version = deliverables.version + 1, updated_at = ${now}, value = ${value}, status = 'SUBMITTED',
          submitted_by = ${actor.id}, submitted_at = ${now}
        RETURNING id`,
    );
    const files = fileIdOf(value) ? [{ url: value }] : [];
    await this.files.replace(work, [
      { owner: { kind: 'deliverable', id }, field: 'deliverable', files },
    ]);
  }
}

async function endAcceptance({ manager }: Work, taskId: string): Promise<void> {
  await query(
    manager,
    sql`UPDATE deliverables
        SET status = 'SUBMITTED', accepted_name = NULL, decided_by = NULL, decided_at = NULL, feedback = NULL
        WHERE task_id = ${taskId} AND status = 'ACCEPTED'`,
  );
}
