import { Injectable } from '@nestjs/common';
import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { dueDateIn, isOpenWork, type TaskStatus } from '../../contract/tasks';
import type { Abridged } from '../../platform/database/rich-record-source';
import { reviseRows } from '../../platform/database/rows';
import { query, sql } from '../../platform/database/sql';
import { conflict } from '../../platform/errors/api-error';
import { idsOf, uniqueIds } from '../../platform/utils/collections';
import { inTimeSlices } from '../../platform/utils/time-slices';
import type { Restoring } from '../../records/registry/kind';
import { refreshInProject } from '../../records/registry/record-events';
import {
  assertNotInTrash,
  bringBack,
  DEACTIVATED_IDS,
  restoredEvent,
} from '../../records/trash/restoring';
import { progressOfTask, restorationOf } from '../completions/progress';
import { recordProgress } from '../completions/record-progress';
import { WeekGoalEntity } from '../week-goals/week-goal.entity';
import { WeekGoalsService } from '../week-goals/week-goals.service';
import { followParents } from './follow-parents';
import { TaskRelatives } from './task-relatives';
import type { Task } from './task-views.dto';
import { TaskEntity } from './task.entity';
import { followersOfTask, subjectOfTask, taskAdded } from './task.events';
import { TasksReader } from './tasks.reader';

const NEW_GOAL_NAME = 'Restored tasks';

@Injectable()
export class TaskRestorer {
  constructor(
    private readonly reader: TasksReader,
    private readonly relatives: TaskRelatives,
    private readonly goalsService: WeekGoalsService,
  ) {}

  async restore(restoring: Restoring): Promise<void> {
    const tasks = await this.bringBackTasks(restoring);
    const ids = new Set(idsOf(tasks));
    const outermost = tasks.filter(({ parent_id }) => !parent_id || !ids.has(parent_id));
    await this.relatives.afterAddingOrRemoving(restoring.work, restoring.project, outermost);
  }

  async bringBackTasks(restoring: Restoring): Promise<Abridged<Task>[]> {
    const { work, project } = restoring;
    const ids = await bringBack(restoring, TaskEntity);
    await this.fitToProject(restoring, ids);
    await leaveDeletedGoals(restoring, ids);
    const restored = sql`tasks WHERE id = ANY(${ids})`;
    await assertNotInTrash(work, TaskEntity, sql`SELECT parent_id FROM ${restored}`);
    await assertNotInTrash(
      work,
      WeekGoalEntity,
      sql`SELECT week_goal_id FROM ${restored} AND parent_id IS NULL`,
    );
    const formerDeadlines = await followDueDates(restoring, ids);
    await catchUp(restoring, ids);

    const tasks = await this.reader.loadAll(work.manager, ids);
    await recordProgress(
      work,
      tasks.map(progressOfTask).map((after) => ({
        ...restorationOf({ ...after, deadline: formerDeadlines.get(after.id) ?? after.deadline }),
        after,
      })),
    );
    for await (const task of inTimeSlices(tasks)) {
      const notice = { to: followersOfTask(task), toCommenters: true };
      work.emit(restoredEvent(subjectOfTask(task), taskAdded(project, task), notice));
    }
    work.push(refreshInProject(project.id, 'comment'));
    return tasks;
  }

  /** With all its work deleted, a project may have changed between goals and tasks. */
  private async fitToProject({ work, project }: Restoring, ids: string[]): Promise<void> {
    const { manager } = work;
    if (project.management_type === 'TASK') {
      await query(
        manager,
        sql`UPDATE tasks SET week_goal_id = NULL, label = 'TASK' WHERE id = ANY(${ids}) AND label IS NULL`,
      );
      return;
    }

    const refitted = await query<{ week_time_id: Day | null }>(
      manager,
      sql`UPDATE tasks SET label = NULL WHERE id = ANY(${ids}) RETURNING CASE WHEN status <> 'BACKLOG' AND parent_id IS NULL AND week_goal_id IS NULL
            THEN week_time_id END AS week_time_id`,
    );
    for (const week_time_id of uniqueIds(refitted.map((task) => task.week_time_id))) {
      const fields = { project_id: project.id, week_time_id, name: NEW_GOAL_NAME };
      const goal = await this.goalsService.create(work, { ...fields, type: 'GOAL' });
      await query(
        manager,
        sql`UPDATE tasks SET week_goal_id = ${goal.id}
            WHERE id = ANY(${ids}) AND week_time_id = ${week_time_id} AND week_goal_id IS NULL`,
      );
    }
  }
}

/** A card in the backlog needs no goal, so it does not wait for one that is in the trash. */
async function leaveDeletedGoals({ work }: Restoring, ids: string[]): Promise<void> {
  await query(
    work.manager,
    sql`UPDATE tasks t SET week_goal_id = NULL FROM week_goals g
        WHERE t.id = ANY(${ids}) AND t.status = 'BACKLOG' AND g.id = t.week_goal_id AND g.deleted_at IS NOT NULL`,
  );
}

/** Open work goes into its goal's present week with its due date. Returns the dates that it had. */
async function followDueDates({ work }: Restoring, ids: string[]): Promise<Map<string, Day>> {
  const moved = await query<{
    id: string;
    status: TaskStatus;
    deadline: Day;
    origin: Day;
    week: Day;
  }>(
    work.manager,
    sql`SELECT t.id, t.status, t.deadline, coalesce(t.deadline_before_move, t.deadline) AS origin,
          g.week_time_id AS week
        FROM tasks t JOIN week_goals g ON g.id = t.week_goal_id AND g.week_time_id <> t.week_time_id
        WHERE t.id = ANY(${ids}) AND t.parent_id IS NULL
          AND (t.deadline < g.week_time_id OR t.deadline_before_move IS NOT NULL)`,
  );
  const open = moved.filter(isOpenWork);
  await reviseRows(
    work,
    sql`tasks`,
    sql`deadline, deadline_before_move`,
    open.map(({ id, week, deadline, origin }) => ({
      id,
      columns: {
        deadline: dueDateIn(week, deadline < week ? deadline : origin),
        deadline_before_move: origin < week ? origin : null,
      },
    })),
  );
  return new Map(open.map(({ id, deadline }) => [id, deadline]));
}

/** While the tasks were away, their goal or parent may have moved, or their people left. */
async function catchUp({ work }: Restoring, ids: string[]): Promise<void> {
  await query(
    work.manager,
    sql`DELETE FROM task_assignees WHERE member_id IN (${DEACTIVATED_IDS})
        AND task_id IN (SELECT id FROM tasks WHERE id = ANY(${ids}) AND status <> 'COMPLETED')`,
  );
  const tasks = await query<{ id: string; siblings: number }>(
    work.manager,
    sql`UPDATE tasks t
        SET week_time_id = coalesce((SELECT week_time_id FROM week_goals WHERE id = t.week_goal_id), week_time_id)
        WHERE id = ANY(${ids})
        RETURNING id, (SELECT count(*) FROM tasks WHERE parent_id = t.parent_id AND deleted_at IS NULL) AS siblings`,
  );
  if (tasks.some(({ siblings }) => siblings > LIMITS.subtasks))
    throw conflict(`A task can have at most ${LIMITS.subtasks} sub-tasks`);
  await followParents(work, idsOf(tasks.filter(({ siblings }) => siblings > 0)));
}
