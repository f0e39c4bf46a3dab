import { Injectable } from '@nestjs/common';
import type { Day } from '../../contract/dates';
import { isShared } from '../../contract/deliverables';
import type { ProjectScope } from '../../contract/projects';
import { Clock } from '../../platform/clock/clock';
import { Config } from '../../platform/config/config';
import type { Abridged } from '../../platform/database/rich-record-source';
import { reviseRows } from '../../platform/database/rows';
import { sql } from '../../platform/database/sql';
import { checkEachInTimeSlices } from '../../platform/errors/api-error';
import { assertExpected, idsOfDescriptionEdits } from '../../platform/http/expected';
import type { DomainEvent } from '../../platform/unit-of-work/domain-event';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { chunksOf } from '../../platform/utils/chunks';
import {
  assertDefined,
  byId,
  groupBy,
  idsOf,
  isEmpty,
  uniqueIds,
} from '../../platform/utils/collections';
import { inTimeSlices, mapInTimeSlices } from '../../platform/utils/time-slices';
import { putBackFormerProgress } from '../completions/former-progress';
import { progressOfTask } from '../completions/progress';
import { recordProgress } from '../completions/record-progress';
import { GOALS } from '../week-goals/week-goal.presenter';
import { type DeliverableChanges, deliverableChanges } from './deliverable-rules';
import { withDueDates } from './due-dates';
import { replaceAssignees } from './task-assignees';
import { changesOfTask, type LockedTask, type TaskChanges } from './task-changes';
import {
  deliverableSharedAgain,
  deliverableSubmitted,
  deliverableWithdrawn,
} from './task-deliverable.events';
import { TaskDeliverables } from './task-deliverables';
import type { UpdateTasks } from './task-inputs.dto';
import { TaskRelatives } from './task-relatives';
import { completionOf } from './task-rules';
import { TaskUpdater } from './task-updater';
import type { Task } from './task-views.dto';
import { taskUpdated } from './task.events';
import { TasksReader } from './tasks.reader';

const EDITABLE = sql`status, priority, label, week_time_id, week_goal_id, deadline, deadline_before_move,
  estimate_hour, completed_at`;

interface Edit extends LockedTask<Abridged<Task>> {
  changes: TaskChanges;
  deliverable?: DeliverableChanges;
}

type EventOfTask = (after: Abridged<Task>) => DomainEvent;

/** Changes how any number of tasks stand, by the rules of a single edit, with the same few statements. */
@Injectable()
export class TaskBulkUpdater {
  constructor(
    private readonly updater: TaskUpdater,
    private readonly reader: TasksReader,
    private readonly deliverables: TaskDeliverables,
    private readonly relatives: TaskRelatives,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  async updateMany(work: Work, input: UpdateTasks): Promise<Abridged<Task>[]> {
    return this.apply(work, idsOf(input.items), await this.editsOf(work, input), input.is_undo);
  }

  /** For a hand-over, which may leave a task with nobody. */
  async replaceAssignee(
    work: Work,
    ids: string[],
    leaverId: string,
    successorId?: string,
  ): Promise<void> {
    const edits = (await this.updater.lockAll(work, ids)).map(({ project, task }): Edit => {
      const memberIds = task.member_ids.map((each) => (each === leaverId ? successorId : each));
      return { project, task, changes: { member_ids: uniqueIds(memberIds) } };
    });
    await this.apply(work, ids, edits);
  }

  /** For the top-level tasks of a goal that has just moved to this week. */
  async followGoal(
    work: Work,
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
    await this.apply(work, idsOf(tasks), await withDueDates(work, this.clock, edits));
  }

  /** Returns the tasks of `ids`, edited or not. */
  private async apply(
    work: Work,
    ids: string[],
    edits: Edit[],
    isUndo = false,
  ): Promise<Abridged<Task>[]> {
    await this.store(work, edits);
    const editedIds = edits.map(({ task }) => task.id);
    const undoneIds = isUndo ? await putBackFormerProgress(work, 'task', editedIds) : [];
    const deliverableEvents = await this.storeDeliverables(work, edits, isUndo);

    const saved = await this.reader.loadAll(work.manager, ids);
    const savedById = byId(saved);
    const revisions = await mapInTimeSlices(edits, ({ task, ...edit }) => ({
      ...edit,
      before: task,
      after: assertDefined(savedById.get(task.id)),
    }));
    await recordProgress(
      work,
      revisions.map(({ before, after }) => ({
        before: progressOfTask(before),
        after: progressOfTask(after),
      })),
      { undoneIds },
    );
    for await (const { project, before, after } of inTimeSlices(revisions)) {
      work.emit(taskUpdated(project, before, after));
      const eventOf = deliverableEvents.get(after.id);
      if (eventOf) work.emit(eventOf(after));
    }
    for (const [project, inProject] of groupBy(revisions, (revision) => revision.project))
      await this.relatives.afterUpdating(work, project, inProject);
    // A parent and its sub-task, both among them, have just changed each other again.
    const hasSubtasks = saved.some(({ parent_id }) => parent_id);
    return hasSubtasks ? this.reader.loadAll(work.manager, ids) : saved;
  }

  private async editsOf(work: Work, { items, is_undo }: UpdateTasks): Promise<Edit[]> {
    const locked = await this.updater.lockAll(work, idsOf(items), idsOfDescriptionEdits(items));
    const goalIds = uniqueIds(items.map((item) => item.week_goal_id));
    const goals = await GOALS.loadAll(work.manager, goalIds);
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
      work,
      this.clock,
      edits.filter(({ changes }) => !isEmpty(changes)),
    );
  }

  private async store(work: Work, edits: Edit[]): Promise<void> {
    const rows = await mapInTimeSlices(edits, ({ task: { id }, changes }) => ({
      id,
      columns: {
        ...changes,
        ...(changes.status && { completed_at: completionOf(changes.status, work.now) }),
      },
    }));
    for (const chunk of chunksOf(rows)) await reviseRows(work, sql`tasks`, EDITABLE, chunk);
    await replaceAssignees(
      work.manager,
      rows.flatMap(({ id, columns: { member_ids } }) => (member_ids ? { id, member_ids } : [])),
    );
  }

  /** Undoing a reopening or a completion leaves the deliverable as it was before that. Returns the events, by task. */
  private async storeDeliverables(
    work: Work,
    edits: Edit[],
    isUndo: boolean,
  ): Promise<Map<string, EventOfTask>> {
    const events = new Map<string, EventOfTask>();
    for (const { project, task, deliverable } of edits) {
      if (!deliverable || !task.deliverable.id) continue;
      const restored = isUndo && (await this.deliverables.undo(work, task.id, deliverable));
      const isSeenAgain = restored && isShared(restored) && !isShared(task.deliverable.status);
      if (isSeenAgain) events.set(task.id, deliverableSharedAgain);
      if (restored) continue;
      await this.deliverables.apply(work, task.id, deliverable);
      if (deliverable.isWithdrawn) events.set(task.id, deliverableWithdrawn);
      if (deliverable.submission)
        events.set(task.id, (after) => deliverableSubmitted(project, after, task));
    }
    return events;
  }
}
