import { Injectable } from '@nestjs/common';
import { fileIdOf } from '../../contract/files';
import { query, queryOne, sql } from '../../platform/database/sql';
import { FileLinks } from '../../platform/storage/file-links';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import type { DeliverableChanges } from './deliverable-rules';

/** Stores what the writes of a task do to its deliverable. */
@Injectable()
export class TaskDeliverables {
  constructor(private readonly files: FileLinks) {}

  async apply(work: Work, taskId: string, changes: DeliverableChanges): Promise<void> {
    const { submission, isRenamed, isReopened, isWithdrawn } = changes;
    if (submission) return this.handIn(work, taskId, submission);
    if (isReopened)
      await query(
        work.manager,
        sql`UPDATE deliverables SET was_shared = (status = 'SHARED') WHERE task_id = ${taskId}`,
      );
    if (!isRenamed && !isWithdrawn) return;
    await query(
      work.manager,
      sql`UPDATE deliverables SET version = version + 1, updated_at = ${work.now},
          status = ${isWithdrawn ? 'SUBMITTED' : sql`status`}
        WHERE task_id = ${taskId}`,
    );
  }

  /** For a task whose reopening is undone. Returns whether its deliverable waits for the client again. */
  async shareAgain({ manager, now }: Work, taskId: string): Promise<boolean> {
    const shared = await query(
      manager,
      sql`UPDATE deliverables d SET version = d.version + 1, updated_at = ${now}, status = 'SHARED', was_shared = FALSE
        FROM tasks t WHERE t.id = d.task_id AND t.id = ${taskId} AND t.is_deliverable AND d.was_shared
        RETURNING t.id`,
    );
    return shared.length > 0;
  }

  /**
   * A new value is unshared, so that a client sees only what a lead has chosen to show. A request
   * for changes stays beside it until the next decision; an acceptance was of the old value alone.
   */
  async handIn(work: Work, taskId: string, value: string): Promise<void> {
    const { manager, actor, now } = work;
    await query(
      manager,
      sql`UPDATE deliverables SET decided_by = NULL, decided_at = NULL, feedback = NULL
        WHERE task_id = ${taskId} AND status = 'ACCEPTED'`,
    );
    const { id } = await queryOne<{ id: string }>(
      manager,
      sql`INSERT INTO deliverables
          (id, version, created_at, updated_at, task_id, value, status, submitted_by, submitted_at)
        VALUES (gen_random_uuid(), 1, ${now}, ${now}, ${taskId}, ${value}, 'SUBMITTED', ${actor.id}, ${now})
        ON CONFLICT (task_id) DO UPDATE SET
          version = deliverables.version + 1, updated_at = ${now}, value = ${value}, status = 'SUBMITTED',
          submitted_by = ${actor.id}, submitted_at = ${now}, was_shared = FALSE
        RETURNING id`,
    );
    const files = fileIdOf(value) ? [{ url: value }] : [];
    await this.files.replace(work, [
      { owner: { kind: 'deliverable', id }, field: 'deliverable', files },
    ]);
  }
}
