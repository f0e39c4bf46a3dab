import { Injectable } from '@nestjs/common';
import { msg } from '../../contract/messages';
import { TASK_MESSAGES } from '../../contract/tasks';
import { Clock } from '../../platform/clock/clock';
import { Config } from '../../platform/config/config';
import type { Abridged } from '../../platform/database/rich-record-source';
import { pipelined } from '../../platform/database/transaction';
import { assertListedOnce, checkEach, invalid, notFound } from '../../platform/errors/api-error';
import { assertExpected } from '../../platform/http/expected';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import {
  assertDefined,
  byId,
  isEmpty,
  missingFrom,
  uniqueIds,
} from '../../platform/utils/collections';
import { descriptionFiles } from '../../records/files/file-fields';
import { FileLinks } from '../../records/files/file-links';
import { projectOf } from '../../records/registry/project-records';
import { ProjectAccess } from '../projects/project-access';
import { projectsOfRecords } from '../projects/project-references';
import { endSeries } from '../week-goals/series';
import { GOALS } from '../week-goals/week-goal.presenter';
import { deliverableChanges } from './deliverable-rules';
import { withDueDates } from './due-dates';
import { deliverableSubmitted, deliverableWithdrawn } from './task-deliverable.events';
import { TaskDeliverables } from './task-deliverables';
import type { UpdateTask } from './task-inputs.dto';
import { positionAfter } from './task-order';
import { progressOfTask, recordTaskProgress } from './task-progress';
import { updateRelatives } from './task-relatives';
import { linksOf, replaceAssignees, storeLinks, updateTask } from './task-rows';
import { changesOfTask, completionOf, type LockedTask } from './task-rules';
import type { Task } from './task-views.dto';
import { TaskEntity } from './task.entity';
import { isWorthLogging, taskChanged, taskUpdated } from './task.events';
import { TASKS } from './task.presenter';

@Injectable()
export class TaskUpdater {
  constructor(
    private readonly access: ProjectAccess,
    private readonly files: FileLinks,
    private readonly deliverables: TaskDeliverables,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  async lock(tx: Transaction, id: string): Promise<LockedTask> {
    const [project, task] = await pipelined(
      this.access.lockForWork(tx, projectOf(TaskEntity, id), msg('Task')),
      TASKS.load(tx.manager, id),
    );
    return { project, task };
  }

  /** In the order of `ids`. */
  async lockAll(
    tx: Transaction,
    ids: string[],
    wholeIds?: string[],
  ): Promise<LockedTask<Abridged<Task>>[]> {
    assertListedOnce(ids, msg('task'));
    const projectIds = await projectsOfRecords(tx, TaskEntity, ids);
    const projects = await this.access.lockAllForWork(tx, [...projectIds.values()], msg('Task'));
    const tasks = byId(await TASKS.loadAll(tx.manager, ids, wholeIds));
    return checkEach(ids, (id) => {
      const task = tasks.get(id);
      const project = task && projects.get(task.project_id);
      if (!project) throw notFound(msg('Task'));
      return { project, task };
    });
  }

  async update(tx: Transaction, id: string, input: UpdateTask): Promise<Task> {
    return this.updateLocked(tx, await this.lock(tx, id), input);
  }

  async updateLocked(tx: Transaction, locked: LockedTask, input: UpdateTask): Promise<Task> {
    const { project, task: before } = locked;
    assertExpected(before, input, ['description']);
    const newGoalIds = uniqueIds(missingFrom([before.week_goal_id], [input.week_goal_id ?? null]));
    const goals = await GOALS.loadAll(tx.manager, newGoalIds);
    const changes = changesOfTask(locked, input, goals);
    const [dated] = await withDueDates(tx, this.clock, [
      { task: before, changes, isDateGiven: input.deadline !== undefined },
    ]);
    const { member_ids, tag_ids, ...columns } = assertDefined(dated).changes;
    const position = await this.positionIn(tx, before, input.after_id);
    const deliverable = deliverableChanges({
      task: before,
      changes: columns,
      sent: input.deliverable,
      publicUrl: this.config.publicUrl,
    });
    const { submission, columns: naming } = deliverable;
    if (isEmpty({ ...columns, ...naming }) && !member_ids && !tag_ids && !position && !submission)
      return before;

    await this.files.replace(tx, descriptionFiles('task', { ...columns, id: before.id }));
    await this.deliverables.apply(tx, before.id, deliverable);

    await storeLinks(tx, [linksOf(before, changes)]);
    if (member_ids) await replaceAssignees(tx, [{ id: before.id, member_ids }]);
    if ('repeat_frequency' in columns) await endSeries(tx, 'task', TaskEntity, before);
    const after = await updateTask(tx, before.id, {
      ...columns,
      ...naming,
      ...(position && { position }),
      ...('repeat_frequency' in columns && { repeat_week: null }),
      ...(columns.status && { completed_at: completionOf(columns.status, tx.now) }),
    });
    await recordTaskProgress(tx, [
      { before: progressOfTask(before), after: progressOfTask(after) },
    ]);
    if (isWorthLogging(before, after)) tx.emit(taskUpdated(project, before, after));
    else tx.push(...taskChanged(project, before, after));
    if (submission) tx.emit(deliverableSubmitted(project, after, before));
    if (deliverable.isWithdrawn) tx.emit(deliverableWithdrawn(after));
    await updateRelatives(tx, project, [{ before, after }]);
    return after;
  }

  private async positionIn(
    tx: Transaction,
    task: Task,
    afterId: string | null | undefined,
  ): Promise<string | undefined> {
    if (afterId === undefined) return undefined;
    if (afterId === task.id) throw invalid('after_id', TASK_MESSAGES.followsItself);
    return positionAfter(tx, task.project_id, afterId);
  }
}
