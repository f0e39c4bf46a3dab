import { Injectable } from '@nestjs/common';
import { Config } from '../../platform/config/config';
import { sql } from '../../platform/database/sql';
import { together } from '../../platform/database/transaction';
import { invalid } from '../../platform/http/api-error';
import { assertExpected } from '../../platform/http/expected';
import { changesTo, definedIn, isEmpty, omit, uniqueIds } from '../../platform/records';
import { descriptionFiles, FileLinks } from '../../platform/storage/file-links';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { progressOfTask, recordProgress } from '../completions/completions';
import { ProjectAccess, type ProjectScope } from '../projects/project-access';
import { assertStays } from '../projects/project-rules';
import { projectOf } from '../projects/project-sql';
import { endSeries, withFrequency } from '../week-goals/series';
import { GOALS } from '../week-goals/week-goal.presenter';
import { deliverableChanges } from './deliverable-rules';
import { reviseTask } from './revise-task';
import { replaceAssignees } from './task-assignees';
import { deliverableSubmitted, deliverableWithdrawn } from './task-deliverable.events';
import { TaskDeliverables } from './task-deliverables';
import type { UpdateTask } from './task-inputs.dto';
import { positionAfter } from './task-order';
import { TaskRelatives } from './task-relatives';
import {
  assertAssignable,
  assertFollows,
  assigneesIn,
  completionOf,
  labelFor,
  resolvePlan,
} from './task-rules';
import type { Task } from './task-views.dto';
import { isWorthLogging, taskRedrawn, taskUpdated } from './task.events';
import { TasksReader } from './tasks.reader';

export interface LockedTask {
  project: ProjectScope;
  task: Task;
}

type Changes = Omit<
  UpdateTask,
  'expected' | 'after_id' | 'member_id' | 'deliverable' | 'is_repeated'
>;

@Injectable()
export class TaskUpdater {
  constructor(
    private readonly access: ProjectAccess,
    private readonly reader: TasksReader,
    private readonly files: FileLinks,
    private readonly deliverables: TaskDeliverables,
    private readonly relatives: TaskRelatives,
    private readonly config: Config,
  ) {}

  async lock(work: Work, id: string): Promise<LockedTask> {
    const [project, task] = await together(
      this.access.lockForWork(work, projectOf(sql`tasks`, id), 'Task'),
      this.reader.load(work.manager, id),
    );
    return { project, task };
  }

  async update(work: Work, id: string, input: UpdateTask): Promise<Task> {
    return this.updateLocked(work, await this.lock(work, id), input);
  }

  /** For a hand-over, which alone may leave a task with nobody. */
  async replaceAssignee(
    work: Work,
    id: string,
    leaverId: string,
    successorId?: string,
  ): Promise<void> {
    const { project, task: before } = await this.lock(work, id);
    const memberIds = uniqueIds(
      before.member_ids.map((each) => (each === leaverId ? successorId : each)),
    );
    await replaceAssignees(work.manager, [id], memberIds);
    const after = await reviseTask(work, id, {});
    work.emit(taskUpdated(project, before, after));
    await this.relatives.afterUpdating(work, project, before, after);
  }

  async updateLocked(work: Work, locked: LockedTask, input: UpdateTask): Promise<Task> {
    const { project, task: before } = locked;
    assertExpected(before, input, ['description']);
    const { member_ids, ...columns } = await this.changesIn(work, locked, input);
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

    if (member_ids) await replaceAssignees(work.manager, [before.id], member_ids);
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
    await this.relatives.afterUpdating(work, project, before, after);
    return after;
  }

  /** What the input would really change, once every rule has passed. */
  private async changesIn(
    work: Work,
    { project, task }: LockedTask,
    input: UpdateTask,
  ): Promise<Changes> {
    const asked = withFrequency(input, task.repeat_frequency);
    const sent = changesTo(task, omit(asked, ['expected', 'after_id', 'deliverable']));
    const changes: Changes = definedIn({
      ...omit(sent, ['member_id']),
      member_ids: assigneesIn(sent),
    });

    assertStays('task', changes);
    if ('parent_id' in changes) throw invalid('parent_id', "A task's parent cannot be changed");
    if ('label' in changes) changes.label = labelFor(project, changes.label);
    if (task.parent_id) {
      assertFollows(task, changes);
      return changesTo(task, changes);
    }

    if (changes.member_ids) assertAssignable(project, changes.member_ids, task.member_ids);
    const [goal] = await GOALS.loadAll(work.manager, uniqueIds([changes.week_goal_id]));
    const status = changes.status ?? task.status;
    const plan = resolvePlan({ project, status, current: task, wanted: changes, goal });
    return changesTo(task, { ...changes, ...plan });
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
