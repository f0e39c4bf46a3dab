import { Injectable } from '@nestjs/common';
import type { Day } from '../../contract/dates';
import { isShared } from '../../contract/deliverables';
import type { ProjectScope } from '../../contract/projects';
import { Clock } from '../../platform/clock/clock';
import { Config } from '../../platform/config/config';
import type { Abridged } from '../../platform/database/rich-record-source';
import { updateRecords } from '../../platform/database/rows';
import { checkEachInTimeSlices } from '../../platform/errors/api-error';
import { assertExpected, idsOfDescriptionEdits } from '../../platform/http/expected';
import type { DomainEvent } from '../../platform/unit-of-work/domain-event';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { chunksOf } from '../../platform/utils/chunks';
import {
  assertDefined,
  byId,
  groupBy,
  idsOf,
  isEmpty,
  omit,
  uniqueIds,
} from '../../platform/utils/collections';
import { inTimeSlices, mapInTimeSlices } from '../../platform/utils/time-slices';
import { GOALS } from '../week-goals/week-goal.presenter';
import { type DeliverableChanges, deliverableChanges } from './deliverable-rules';
import { withDueDates } from './due-dates';
import {
  deliverableSharedAgain,
  deliverableSubmitted,
  deliverableWithdrawn,
} from './task-deliverable.events';
import { TaskDeliverables } from './task-deliverables';
import type { UpdateTasks } from './task-inputs.dto';
import { progressOfTask, recordTaskProgress, undoTaskProgress } from './task-progress';
import { updateRelatives } from './task-relatives';
import { linksOf, replaceAssignees, storeLinks } from './task-rows';
import { changesOfTask, completionOf, type LockedTask, type TaskChanges } from './task-rules';
import { TaskUpdater } from './task-updater';
import type { Task } from './task-views.dto';
import { TaskEntity } from './task.entity';
import { taskUpdated } from './task.events';
import { TASKS } from './task.presenter';

interface Edit extends LockedTask<Abridged<Task>> {
  changes: TaskChanges;
  deliverable?: DeliverableChanges;
}

type EventOfTask = (after: Abridged<Task>) => DomainEvent;

/** Changes the status, plan or people of any number of tasks, by the rules of a single edit, with the same few statements. */
@Injectable()
export class TaskBulkUpdater {
  constructor(
    private readonly updater: TaskUpdater,
    private readonly deliverables: TaskDeliverables,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  async updateMany(tx: Transaction, input: UpdateTasks): Promise<Abridged<Task>[]> {
    return this.apply(tx, idsOf(input.items), await this.editsOf(tx, input), input.is_undo);
  }

  /** For a hand-over, which may leave a task with nobody. */
  async replaceAssignee(
    tx: Transaction,
    ids: string[],
    leaverId: string,
    successorId?: string,
  ): Promise<void> {
    const edits = (await this.updater.lockAll(tx, ids)).map(({ project, task }): Edit => {
      const memberIds = task.member_ids.map((each) => (each === leaverId ? successorId : each));
      return { project, task, changes: { member_ids: uniqueIds(memberIds) } };
    });
    await this.apply(tx, ids, edits);
  }

  /** For the top-level tasks of a goal that has just moved to this week. */
  async followGoal(
    tx: Transaction,
    project: ProjectScope,
    tasks: Abridged<Task>[],
    week_time_id: Day,
  ): Promise<void> {
    const edits = tasks.map((task) => ({
      project,
      task,
      changes: { week_time_id },
      isDateGiven: false,
    }));
    await this.apply(tx, idsOf(tasks), await withDueDates(tx, this.clock, edits));
  }

  /** Returns the tasks of `ids`, edited or not. */
  private async apply(
    tx: Transaction,
    ids: string[],
    edits: Edit[],
    isUndo = false,
  ): Promise<Abridged<Task>[]> {
    await this.store(tx, edits);
    const editedIds = edits.map(({ task }) => task.id);
    const undoneIds = isUndo ? await undoTaskProgress(tx, editedIds) : [];
    const deliverableEvents = await this.storeDeliverables(tx, edits, isUndo);

    const saved = await TASKS.loadAll(tx.manager, ids);
    const savedById = byId(saved);
    const updates = await mapInTimeSlices(edits, ({ task, ...edit }) => ({
      ...edit,
      before: task,
      after: assertDefined(savedById.get(task.id)),
    }));
    await recordTaskProgress(
      tx,
      updates.map(({ before, after }) => ({
        before: progressOfTask(before),
        after: progressOfTask(after),
      })),
      { undoneIds },
    );
    for await (const { project, before, after } of inTimeSlices(updates)) {
      tx.emit(taskUpdated(project, before, after));
      const eventOf = deliverableEvents.get(after.id);
      if (eventOf) tx.emit(eventOf(after));
    }
    for (const [project, inProject] of groupBy(updates, (each) => each.project))
      await updateRelatives(tx, project, inProject);
    // A parent and its sub-task, both among them, have just changed each other again.
    const hasSubtasks = saved.some(({ parent_id }) => parent_id);
    return hasSubtasks ? TASKS.loadAll(tx.manager, ids) : saved;
  }

  private async editsOf(tx: Transaction, { items, is_undo }: UpdateTasks): Promise<Edit[]> {
    const locked = await this.updater.lockAll(tx, idsOf(items), idsOfDescriptionEdits(items));
    const goalIds = uniqueIds(items.map((item) => item.week_goal_id));
    const goals = await GOALS.loadAll(tx.manager, goalIds);
    const { publicUrl } = this.config;

    const paired = items.map((input, index) => ({ input, ...assertDefined(locked[index]) }));
    const edits = await checkEachInTimeSlices(paired, ({ input, project, task }) => {
      assertExpected(task, input);
      const changes = changesOfTask({ project, task }, input, goals, is_undo);
      const deliverable = deliverableChanges({ task, changes, sent: undefined, publicUrl });
      // Undoing a drag to the backlog puts the task back as it was.
      const isDateGiven = input.deadline !== undefined || (!!is_undo && !changes.week_time_id);
      return { project, task, changes, deliverable, isDateGiven };
    });
    return withDueDates(
      tx,
      this.clock,
      edits.filter(({ changes }) => !isEmpty(changes)),
    );
  }

  private async store(tx: Transaction, edits: Edit[]): Promise<void> {
    const rows = await mapInTimeSlices(edits, ({ task: { id }, changes }) => ({
      id,
      ...omit(changes, ['member_ids', 'tag_ids']),
      ...(changes.status && { completed_at: completionOf(changes.status, tx.now) }),
    }));
    await storeLinks(
      tx,
      edits.map(({ task, changes }) => linksOf(task, changes)),
    );
    for (const chunk of chunksOf(rows)) await updateRecords(tx, TaskEntity, chunk);
    await replaceAssignees(
      tx,
      edits.flatMap(({ task: { id }, changes: { member_ids } }) =>
        member_ids ? { id, member_ids } : [],
      ),
    );
  }

  /** Undoing a reopening or a completion leaves the deliverable as it was before that. Returns the events, by task. */
  private async storeDeliverables(
    tx: Transaction,
    edits: Edit[],
    isUndo: boolean,
  ): Promise<Map<string, EventOfTask>> {
    const events = new Map<string, EventOfTask>();
    for (const { project, task, deliverable } of edits) {
      if (!deliverable || !task.deliverable.id) continue;
      const restored = isUndo && (await this.deliverables.undo(tx, task.id, deliverable));
      const isSharedAgain = restored && isShared(restored) && !isShared(task.deliverable.status);
      if (isSharedAgain) events.set(task.id, deliverableSharedAgain);
      if (restored) continue;
      await this.deliverables.apply(tx, task.id, deliverable);
      if (deliverable.isWithdrawn) events.set(task.id, deliverableWithdrawn);
      if (deliverable.submission)
        events.set(task.id, (after) => deliverableSubmitted(project, after, task));
    }
    return events;
  }
}
