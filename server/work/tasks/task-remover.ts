import { Injectable } from '@nestjs/common';
import type { ProjectScope } from '../../contract/projects';
import { type Deletion, deletionStamp, NEXT_VERSION } from '../../platform/database/record.entity';
import type { Abridged } from '../../platform/database/rich-record-source';
import { updateEach } from '../../platform/database/writes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { chunksOf } from '../../platform/utils/chunks';
import { assertDefined, groupBy, idsOf } from '../../platform/utils/collections';
import { inTimeSlices, mapInTimeSlices } from '../../platform/utils/time-slices';
import { listInTrash } from '../../records/trash/move-to-trash';
import { trashingOf } from '../completions/progress';
import { progressOfTask, recordTaskProgress } from './task-progress';
import { recountRelatives } from './task-relatives';
import { TaskUpdater } from './task-updater';
import type { Task } from './task-views.dto';
import { TaskEntity } from './task.entity';
import { taskDeleted } from './task.events';
import { TASKS } from './task.presenter';

@Injectable()
export class TaskRemover {
  constructor(private readonly updater: TaskUpdater) {}

  /** Each goes into the trash by itself, with its sub-tasks. */
  async remove(tx: Transaction, ids: string[]): Promise<void> {
    const locked = await this.updater.lockAll(tx, ids);
    const outermost = locked.filter(({ task }) => !ids.includes(task.parent_id ?? ''));
    for (const [project, inProject] of groupBy(outermost, (each) => each.project)) {
      const tasks = inProject.map(({ task }) => task);
      await this.moveToTrash(tx, project, tasks);
      await recountRelatives(tx, project, tasks);
    }
  }

  async markDeleted(
    tx: Transaction,
    project: ProjectScope,
    tasks: Abridged<Task>[],
    deletionOf: (task: Abridged<Task>) => Deletion,
  ): Promise<void> {
    const rows = await mapInTimeSlices(tasks, (task) => ({ id: task.id, ...deletionOf(task) }));
    for (const chunk of chunksOf(rows))
      await updateEach(tx, TaskEntity, chunk, { version: NEXT_VERSION });
    await recordTaskProgress(
      tx,
      tasks.map((task) => trashingOf(progressOfTask(task))),
    );
    for await (const task of inTimeSlices(tasks)) tx.emit(taskDeleted(project, task));
  }

  private async moveToTrash(
    tx: Transaction,
    project: ProjectScope,
    tasks: Abridged<Task>[],
  ): Promise<void> {
    const deletions = new Map(tasks.map(({ id }) => [id, deletionStamp(tx.now)]));
    const deletionOf = ({ id, parent_id }: Abridged<Task>): Deletion =>
      deletions.get(id) ?? assertDefined(deletions.get(assertDefined(parent_id)));
    const subtasks = await TASKS.loadAll(tx.manager, idsOf(tasks.flatMap((task) => task.subtasks)));
    await this.markDeleted(tx, project, [...tasks, ...subtasks], deletionOf);
    await listInTrash(
      tx,
      tasks.map((task) => ({
        ...task,
        ...deletionOf(task),
        kind: 'task',
        codeNumber: task.number,
        total_inside: task.subtasks.length,
      })),
    );
  }
}
