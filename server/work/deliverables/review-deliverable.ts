import { Injectable } from '@nestjs/common';
import {
  DELIVERABLE_MESSAGES,
  DELIVERABLE_STATUS_LABELS,
  type DeliverableStatus,
  isDecision,
} from '../../contract/deliverables';
import { msg } from '../../contract/messages';
import { isClient, type Viewer } from '../../contract/people';
import { canManageProject, PROJECT_MESSAGES, type ProjectScope } from '../../contract/projects';
import { updateRecord } from '../../platform/database/rows';
import { sql } from '../../platform/database/sql';
import { conflict, forbidden, invalid } from '../../platform/errors/api-error';
import { assertExpected } from '../../platform/http/expected';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { unlessClosed } from '../../records/registry/project-records';
import { ProjectAccess } from '../projects/project-access';
import { DeliverableEntity } from '../tasks/deliverable.entity';
import { updateTask } from '../tasks/task-rows';
import { TaskUpdater } from '../tasks/task-updater';
import type { Task } from '../tasks/task-views.dto';
import { TASKS } from '../tasks/task.presenter';
import { deliverableReviewed } from './deliverable.events';
import { DELIVERABLES, sharedWith } from './deliverable.presenter';
import type { Deliverable, DeliverableStep } from './deliverables.dto';

/** The status that each step starts from. */
const PREVIOUS_STATUS: Record<DeliverableStatus, DeliverableStatus> = {
  SHARED: 'SUBMITTED',
  SUBMITTED: 'SHARED',
  ACCEPTED: 'SHARED',
  CHANGES_REQUESTED: 'SHARED',
};

const changesNothing = (current: Deliverable, { status, feedback }: DeliverableStep): boolean =>
  status === current.status && (!feedback || feedback === current.feedback);

/** A lead shares a deliverable, and a client accepts it or sends its task back. */
@Injectable()
export class ReviewDeliverable {
  constructor(
    private readonly access: ProjectAccess,
    private readonly updater: TaskUpdater,
  ) {}

  async run(tx: Transaction, id: string, step: DeliverableStep): Promise<Deliverable> {
    const { manager, actor } = tx;
    const projectId = sql`SELECT t.project_id FROM deliverables d JOIN tasks t ON t.id = d.task_id WHERE d.id = ${id}`;
    const project = await this.access.lock(tx, projectId, msg('Deliverable'));
    const current = await DELIVERABLES.load(manager, id, sharedWith(actor));
    assertCanTakeStep(actor, project, step);
    if (changesNothing(current, step)) {
      assertExpected(current, step);
      return current;
    }

    const before = await TASKS.load(manager, current.task_id);
    assertCanFollow(before, current, step);
    if (step.status === 'SHARED') assertCanBeShared(project, before);
    await store(tx, current, step);
    const task = await updateTask(tx, before.id, {});
    const deliverable = await DELIVERABLES.load(manager, id);
    tx.emit(deliverableReviewed(project, before, task, deliverable));

    if (step.status === 'CHANGES_REQUESTED' && task.status === 'COMPLETED') {
      await this.updater.updateLocked(tx, { project, task }, { status: 'IN_PROGRESS' });
      return DELIVERABLES.load(manager, id);
    }
    return deliverable;
  }
}

function assertCanTakeStep(actor: Viewer, project: ProjectScope, step: DeliverableStep): void {
  if (isDecision(step.status)) {
    if (!isClient(actor)) throw forbidden(DELIVERABLE_MESSAGES.notClient);
  } else if (!canManageProject(actor, project)) {
    throw forbidden(DELIVERABLE_MESSAGES.notLead);
  }
  unlessClosed(project);
}

function assertCanFollow(task: Task, current: Deliverable, step: DeliverableStep): void {
  if (!task.is_deliverable) throw conflict(DELIVERABLE_MESSAGES.notAskedFor);
  if (current.status !== PREVIOUS_STATUS[step.status])
    throw conflict(
      DELIVERABLE_MESSAGES.statusChanged({ status: DELIVERABLE_STATUS_LABELS[current.status] }),
    );
  assertExpected(current, step);
  if (step.status === 'CHANGES_REQUESTED' && !step.feedback)
    throw invalid('feedback', DELIVERABLE_MESSAGES.feedbackRequired);
}

function assertCanBeShared(project: ProjectScope, task: Task): void {
  if (task.status !== 'COMPLETED') throw conflict(DELIVERABLE_MESSAGES.taskIsOpen);
  if (!project.has_client) throw conflict(PROJECT_MESSAGES.noClient);
}

function store(tx: Transaction, { id, name }: Deliverable, step: DeliverableStep): Promise<void> {
  const { status, feedback = null } = step;
  return updateRecord(tx, DeliverableEntity, id, {
    status,
    accepted_name: status === 'ACCEPTED' ? name : null,
    former_states: {},
    // Sharing leaves the client's last request for changes beside the new value.
    ...(isDecision(status) && { decided_by: tx.actor.id, decided_at: tx.now, feedback }),
  });
}
