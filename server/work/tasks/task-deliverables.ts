import { Injectable } from '@nestjs/common';
import { DELIVERABLE_MESSAGES } from '../../contract/deliverables';
import { fileIdOf, storedUrlOf } from '../../contract/files';
import { leadIdsOf } from '../../contract/projects';
import type { TaskStatus } from '../../contract/tasks';
import { queryOne, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/http/api-error';
import { definedIn, known } from '../../platform/records';
import { FileLinks } from '../../platform/storage/file-links';
import {
  type DomainEvent,
  type EventSubject,
  loggedEvent,
} from '../../platform/unit-of-work/domain-event';
import { forNotifier, notifying } from '../../platform/unit-of-work/notice';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import type { ProjectScope } from '../projects/project-access';
import type { DeliverableInput } from './task-inputs.dto';
import type { Task } from './task-views.dto';

interface DeliverableChanges {
  deliverable_name?: string | null;
  /** A value to hand in. */
  submission?: string;
}

/** What a write does to a task's deliverable. `changes` holds only values that differ. */
export function deliverableChanges(
  task: Task | undefined,
  changes: { status?: TaskStatus; is_deliverable?: boolean },
  sent: DeliverableInput | null | undefined,
): DeliverableChanges {
  const stored = task?.deliverable;
  const isDeliverable = changes.is_deliverable ?? task?.is_deliverable;
  const isCompleting = isDeliverable && changes.status === 'COMPLETED';
  const value = sent?.value ? storedUrlOf(sent.value) : (stored?.value ?? undefined);
  const isNew = value !== (stored?.value ?? undefined);

  if (isCompleting && !value) throw invalid('deliverable', DELIVERABLE_MESSAGES.empty);
  if (isNew && !isDeliverable)
    throw invalid('deliverable', 'Only a deliverable task takes a deliverable');
  // The same link may lead to a corrected result.
  const isHandedInAgain = isCompleting && stored?.status === 'CHANGES_REQUESTED';
  return definedIn({
    deliverable_name: sent?.name === stored?.name ? undefined : sent?.name,
    submission: isNew || isHandedInAgain ? value : undefined,
  });
}

@Injectable()
export class TaskDeliverables {
  constructor(private readonly files: FileLinks) {}

  /** A new value is unshared, so that a client sees only what a lead has chosen to show. */
  async store(work: Work, taskId: string, value: string): Promise<void> {
    const { manager, actor, now } = work;
    const { id } = await queryOne<{ id: string }>(
      manager,
      sql`INSERT INTO deliverables
          (id, version, created_at, updated_at, task_id, value, status, submitted_by, submitted_at)
        VALUES (gen_random_uuid(), 1, ${now}, ${now}, ${taskId}, ${value}, 'SUBMITTED', ${actor.id}, ${now})
        ON CONFLICT (task_id) DO UPDATE SET
          version = deliverables.version + 1, updated_at = ${now}, value = ${value}, status = 'SUBMITTED',
          submitted_by = ${actor.id}, submitted_at = ${now}, decided_by = NULL, decided_at = NULL, feedback = NULL
        RETURNING id`,
    );
    const files = fileIdOf(value) ? [{ url: value }] : [];
    await this.files.replace(work, [
      { owner: { kind: 'deliverable', id }, field: 'deliverable', files },
    ]);
  }
}

export function subjectOfDeliverable({ deliverable, name, project_id }: Task): EventSubject {
  return {
    kind: 'deliverable',
    id: known(deliverable.id),
    name: deliverable.name ?? name,
    project_id,
  };
}

export function deliverableSubmitted(project: ProjectScope, task: Task): DomainEvent {
  const event = loggedEvent('deliverable.submitted', subjectOfDeliverable(task));
  return forNotifier(
    notifying(
      { ...event, after: { value: task.deliverable.value } },
      { action: 'UPDATE', verb: 'handed in', to: leadIdsOf(project) },
    ),
  );
}
