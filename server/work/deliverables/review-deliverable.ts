import { Injectable } from '@nestjs/common';
import {
  DELIVERABLE_MESSAGES,
  DELIVERABLE_STATUS_LABELS,
  type DeliverableStatus,
} from '../../contract/deliverables';
import { isClient, type Viewer } from '../../contract/people';
import { canManageProject } from '../../contract/projects';
import { query, sql } from '../../platform/database/sql';
import { conflict, forbidden, invalid } from '../../platform/http/api-error';
import { assertExpected } from '../../platform/http/expected';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { ProjectAccess, type ProjectScope, unlessClosed } from '../projects/project-access';
import { reviseTask } from '../tasks/revise-task';
import { TaskUpdater } from '../tasks/task-updater';
import { TasksReader } from '../tasks/tasks.reader';
import { deliverableReviewed } from './deliverable.events';
import type { Deliverable, DeliverableStep } from './deliverables.dto';
import { DELIVERABLES, sharedWith } from './deliverables.reader';

/** The status that each step starts from. */
const COMES_AFTER: Record<DeliverableStatus, DeliverableStatus> = {
  SHARED: 'SUBMITTED',
  SUBMITTED: 'SHARED',
  ACCEPTED: 'SHARED',
  CHANGES_REQUESTED: 'SHARED',
};

const isDecision = (status: DeliverableStatus): boolean =>
  status === 'ACCEPTED' || status === 'CHANGES_REQUESTED';

/** A lead shares a deliverable, and a client accepts it or sends its task back. */
@Injectable()
export class ReviewDeliverable {
  constructor(
    private readonly access: ProjectAccess,
    private readonly tasks: TasksReader,
    private readonly updater: TaskUpdater,
  ) {}

  async run(work: Work, id: string, step: DeliverableStep): Promise<Deliverable> {
    const { manager, actor } = work;
    const projectId = sql`SELECT t.project_id FROM deliverables d JOIN tasks t ON t.id = d.task_id WHERE d.id = ${id}`;
    const project = await this.access.lock(work, projectId, 'Deliverable');
    const current = await DELIVERABLES.load(manager, id, sharedWith(actor));
    assertMayTake(actor, project, current, step);

    const before = await this.tasks.load(manager, current.task_id);
    await store(work, id, step);
    const task = await reviseTask(work, before.id, {});
    const deliverable = await DELIVERABLES.load(manager, id);
    work.emit(deliverableReviewed(project, before, task, deliverable));

    if (step.status === 'CHANGES_REQUESTED' && task.status === 'COMPLETED') {
      await this.updater.updateLocked(work, { project, task }, { status: 'IN_PROGRESS' });
    }
    return deliverable;
  }
}

function assertMayTake(
  actor: Viewer,
  project: ProjectScope,
  current: Deliverable,
  step: DeliverableStep,
): void {
  if (isDecision(step.status)) {
    if (!isClient(actor)) throw forbidden("Only the project's clients decide on a deliverable");
  } else if (!canManageProject(actor, project)) {
    throw forbidden("Only a project's leads can share a deliverable");
  }
  unlessClosed(project);
  if (current.status !== COMES_AFTER[step.status]) {
    throw conflict(`This deliverable is now marked "${DELIVERABLE_STATUS_LABELS[current.status]}"`);
  }
  assertExpected(current, step);
  if (step.status === 'CHANGES_REQUESTED' && !step.feedback)
    throw invalid('feedback', DELIVERABLE_MESSAGES.feedbackRequired);
}

async function store(
  { manager, actor, now }: Work,
  id: string,
  { status, feedback }: DeliverableStep,
): Promise<void> {
  const decision = isDecision(status) ? { by: actor.id, at: now, feedback } : {};
  await query(
    manager,
    sql`UPDATE deliverables SET version = version + 1, updated_at = ${now}, status = ${status},
        decided_by = ${decision.by}, decided_at = ${decision.at}, feedback = ${decision.feedback}
      WHERE id = ${id}`,
  );
}
