import { Injectable } from '@nestjs/common';
import { Clock } from '../../platform/clock/clock';
import { Config } from '../../platform/config/config';
import { projectsOfRecords } from '../../platform/database/references';
import type { Abridged } from '../../platform/database/rich-record-source';
import { sql } from '../../platform/database/sql';
import { pipelined } from '../../platform/database/transaction';
import { assertListedOnce, checkEach, invalid, notFound } from '../../platform/errors/api-error';
import { assertExpected } from '../../platform/http/expected';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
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
import { progressOfTask } from '../completions/progress';
import { recordProgress } from '../completions/record-progress';
import { ProjectAccess } from '../projects/project-access';
import { endSeries } from '../week-goals/series';
import { GOALS } from '../week-goals/week-goal.presenter';
import { deliverableChanges } from './deliverable-rules';
import { withDueDates } from './due-dates';
import { reviseTask } from './revise-task';
import { replaceAssignees } from './task-assignees';
import { changesOfTask, type LockedTask } from './task-changes';
import { deliverableSubmitted, deliverableWithdrawn } from './task-deliverable.events';
import { TaskDeliverables } from './task-deliverables';
import type { UpdateTask } from './task-inputs.dto';
import { positionAfter } from './task-order';
import { TaskRelatives } from './task-relatives';
import { completionOf } from './task-rules';
import type { Task } from './task-views.dto';
import { TaskEntity } from './task.entity';
import { isWorthLogging, taskRedrawn, taskUpdated } from './task.events';
import { TasksReader } from './tasks.reader';

@Injectable()
export class TaskUpdater {
  constructor(
    private readonly access: ProjectAccess,
    private readonly reader: TasksReader,
    private readonly files: FileLinks,
    private readonly deliverables: TaskDeliverables,
    private readonly relatives: TaskRelatives,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  async lock(work: Work, id: string): Promise<LockedTask> {
    const [project, task] = await pipelined(
      this.access.lockForWork(work, projectOf(TaskEntity, id), 'Task'),
      this.reader.load(work.manager, id),
    );
    return { project, task };
  }

  /** In the order of `ids`. */
  async lockAll(
    work: Work,
    ids: string[],
    wholeIds?: string[],
  ): Promise<LockedTask<Abridged<Task>>[]> {
    assertListedOnce(ids, 'task');
    const projectIds = await projectsOfRecords(work.manager, sql`tasks`, ids);
    const projects = await this.access.lockAllForWork(work, [...projectIds.values()], 'Task');
    const tasks = byId(await this.reader.loadAll(work.manager, ids, wholeIds));
    return checkEach(ids, (id) => {
      const task = tasks.get(id);
      const project = task && projects.get(task.project_id);
      if (!project) throw notFound('Task');
      return { project, task };
    });
  }

  async update(work: Work, id: string, input: UpdateTask): Promise<Task> {
    return this.updateLocked(work, await this.lock(work, id), input);
  }

  async updateLocked(work: Work, locked: LockedTask, input: UpdateTask): Promise<Task> {
    const { project, task: before } = locked;
    assertExpected(before, input, ['description']);
    const newGoalIds = uniqueIds(missingFrom([before.week_goal_id], [input.week_goal_id ?? null]));
    const goals = await GOALS.loadAll(work.manager, newGoalIds);
    const changes = changesOfTask(locked, input, goals);
    const [dated] = await withDueDates(work, this.clock, [
      { task: before, changes, isDateGiven: input.deadline !== undefined },
    ]);
    const { member_ids, ...columns } = assertDefined(dated).changes;
    const position = await this.positionIn(work, before, input.after_id);
    const deliverable = deliverableChanges({
      task: before,
      changes: columns,
      sent: input.deliverable,
      publicUrl: this.config.publicUrl,
    });
    const { submission, columns: naming } = deliverable;
    if (isEmpty({ ...columns, ...naming }) && !member_ids && !position && !submission)
      return before;

    await this.files.replace(work, descriptionFiles('task', { ...columns, id: before.id }));
    await this.deliverables.apply(work, before.id, deliverable);

    if (member_ids) await replaceAssignees(work.manager, [{ id: before.id, member_ids }]);
    if ('repeat_frequency' in columns) await endSeries(work, 'task', before);
    const after = await reviseTask(work, before.id, {
      ...columns,
      ...naming,
      ...(position && { position }),
      ...(columns.status && { completed_at: completionOf(columns.status, work.now) }),
    });
    await recordProgress(work, [{ before: progressOfTask(before), after: progressOfTask(after) }]);
    if (isWorthLogging(before, after)) work.emit(taskUpdated(project, before, after));
    else work.push(...taskRedrawn(project, before, after));
    if (submission) work.emit(deliverableSubmitted(project, after, before));
    if (deliverable.isWithdrawn) work.emit(deliverableWithdrawn(after));
    await this.relatives.afterUpdating(work, project, [{ before, after }]);
    return after;
  }

  private async positionIn(
    work: Work,
    task: Task,
    afterId: string | null | undefined,
  ): Promise<string | undefined> {
    if (afterId === undefined) return undefined;
    if (afterId === task.id) throw invalid('after_id', 'A task cannot follow itself');
    return positionAfter(work, task.project_id, afterId);
  }
}
