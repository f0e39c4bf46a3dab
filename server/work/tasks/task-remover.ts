import { Injectable } from '@nestjs/common';
import { type Deletion, deletionStamp } from '../../platform/database/record.entity';
import { query, sql } from '../../platform/database/sql';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import type { ProjectScope } from '../projects/project-access';
import { TaskRelatives } from './task-relatives';
import { TaskUpdater } from './task-updater';
import type { Task } from './task-views.dto';
import { taskDeleted } from './task.events';
import { TasksReader } from './tasks.reader';

@Injectable()
export class TaskRemover {
  constructor(
    private readonly updater: TaskUpdater,
    private readonly reader: TasksReader,
    private readonly relatives: TaskRelatives,
  ) {}

  /** Its sub-tasks go with it. */
  async remove(work: Work, id: string): Promise<void> {
    const { project, task } = await this.updater.lock(work, id);
    const subtasks = await this.reader.loadAll(
      work.manager,
      task.subtasks.map((subtask) => subtask.id),
    );
    await this.removeAll(work, project, [task, ...subtasks], deletionStamp(work.now));
    await this.relatives.afterAddingOrRemoving(work, project, [task]);
  }

  async removeAll(
    work: Work,
    project: ProjectScope,
    tasks: Task[],
    deletion: Deletion,
  ): Promise<void> {
    await query(
      work.manager,
      sql`UPDATE tasks
          SET deleted_at = ${deletion.deleted_at}, deletion_id = ${deletion.deletion_id}, version = version + 1
          WHERE id = ANY(${tasks.map(({ id }) => id)})`,
    );
    for (const task of tasks) work.emit(taskDeleted(project, task));
  }
}
