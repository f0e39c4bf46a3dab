import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { revisionStamp } from '../../platform/database/record.entity';
import { isAmong, query, sql } from '../../platform/database/sql';
import { together } from '../../platform/database/transaction';
import { changedFields, known, pick, uniqueIds } from '../../platform/records';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import type { ProjectScope } from '../projects/project-access';
import { WeekGoalsService } from '../week-goals/week-goals.service';
import { replaceAssignees } from './task-assignees';
import { FOLLOWED_FIELDS } from './task-rules';
import type { Task } from './task-views.dto';
import { TaskEntity } from './task.entity';
import { taskRedrawn } from './task.events';
import { TasksReader } from './tasks.reader';

type Placed = Pick<Task, 'parent_id' | 'week_goal_id'>;

const isCompleted = (task: Task): boolean => task.status === 'COMPLETED';

/** Keeps a task's parent, sub-tasks and goal in step with it, in the database and on screens. */
@Injectable()
export class TaskRelatives {
  constructor(
    private readonly reader: TasksReader,
    private readonly goals: WeekGoalsService,
  ) {}

  async afterAddingOrRemoving(work: Work, project: ProjectScope, tasks: Placed[]): Promise<void> {
    const topLevel = tasks.filter((task) => !task.parent_id);
    await together(
      this.goals.recount(
        work,
        topLevel.map((task) => task.week_goal_id),
      ),
      this.redrawParents(work, project, tasks),
    );
  }

  async afterUpdating(work: Work, project: ProjectScope, before: Task, after: Task): Promise<void> {
    if (after.parent_id) return this.redrawParents(work, project, [after]);
    await this.leadSubtasks(work, project, before, after);
    if (before.week_goal_id !== after.week_goal_id || isCompleted(before) !== isCompleted(after)) {
      await this.goals.recount(work, [before.week_goal_id, after.week_goal_id]);
    }
  }

  /** A parent shows its sub-tasks, so it gets a new version when one of them changes. */
  private async redrawParents(work: Work, project: ProjectScope, tasks: Placed[]): Promise<void> {
    const ids = uniqueIds(tasks.map((task) => task.parent_id));
    if (ids.length === 0) return;
    await query(
      work.manager,
      sql`UPDATE tasks SET version = version + 1 WHERE ${isAmong(sql`id`, ids)}`.prepared(),
    );
    const parents = await this.reader.loadAll(work.manager, ids);
    work.push(...parents.flatMap((parent) => taskRedrawn(project, parent, parent)));
  }

  private async leadSubtasks(
    work: Work,
    project: ProjectScope,
    before: Task,
    after: Task,
  ): Promise<void> {
    const changed = changedFields(before, pick(after, [...FOLLOWED_FIELDS, 'name']));
    const ids = after.subtasks.map(({ id }) => id);
    if (changed.length === 0 || ids.length === 0) return;

    const earlier = await this.reader.loadAll(work.manager, ids);
    const followed = pick(after, ['week_time_id', 'week_goal_id', 'deadline']);
    await work.manager.update(
      TaskEntity,
      { id: In(ids) },
      { ...followed, ...revisionStamp(work.now) },
    );
    if (changed.includes('member_ids')) await replaceAssignees(work.manager, ids, after.member_ids);

    const subtasks = await this.reader.loadAll(work.manager, ids);
    work.push(
      ...subtasks.flatMap((subtask, index) => taskRedrawn(project, known(earlier[index]), subtask)),
    );
  }
}
