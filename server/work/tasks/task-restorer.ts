import { Injectable } from '@nestjs/common';
import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { msg } from '../../contract/messages';
import { dueDateIn, isOpenWork, TASK_MESSAGES } from '../../contract/tasks';
import { loadStudioLocale } from '../../people/settings/studio-settings';
import type { Abridged } from '../../platform/database/rich-record-source';
import { updateRecords } from '../../platform/database/rows';
import { query, sql } from '../../platform/database/sql';
import { deleteFrom, update } from '../../platform/database/writes';
import { conflict } from '../../platform/errors/api-error';
import { textIn } from '../../platform/locale/in-locale';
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
import { restorationOf } from '../completions/progress';
import { WeekGoalEntity } from '../week-goals/week-goal.entity';
import { WeekGoalsService } from '../week-goals/week-goals.service';
import { progressOfTask, recordTaskProgress } from './task-progress';
import { followParents, recountRelatives } from './task-relatives';
import type { Task } from './task-views.dto';
import { TaskAssigneeEntity, TaskEntity } from './task.entity';
import { followersOfTask, subjectOfTask, taskAdded } from './task.events';
import { TASKS } from './task.presenter';

const NEW_GOAL_NAME = msg('Restored tasks');

@Injectable()
export class TaskRestorer {
  constructor(private readonly goalsService: WeekGoalsService) {}

  async restore(restoring: Restoring): Promise<void> {
    const tasks = await this.bringBackTasks(restoring);
    const ids = new Set(idsOf(tasks));
    const outermost = tasks.filter(({ parent_id }) => !parent_id || !ids.has(parent_id));
    await recountRelatives(restoring.tx, restoring.project, outermost);
  }

  async bringBackTasks(restoring: Restoring): Promise<Abridged<Task>[]> {
    const { tx, project } = restoring;
    const ids = await bringBack(restoring, TaskEntity);
    await this.fitToProject(restoring, ids);
    await leaveDeletedGoals(restoring, ids);
    const restored = sql`tasks WHERE id = ANY(${ids})`;
    await assertNotInTrash(tx, TaskEntity, sql`SELECT parent_id FROM ${restored}`);
    await assertNotInTrash(
      tx,
      WeekGoalEntity,
      sql`SELECT week_goal_id FROM ${restored} AND parent_id IS NULL`,
    );
    const formerDeadlines = await followDueDates(restoring, ids);
    await followChangesSince(restoring, ids);

    const tasks = await TASKS.loadAll(tx.manager, ids);
    await recordTaskProgress(
      tx,
      tasks.map(progressOfTask).map((after) => ({
        ...restorationOf({ ...after, deadline: formerDeadlines.get(after.id) ?? after.deadline }),
        after,
      })),
    );
    for await (const task of inTimeSlices(tasks)) {
      const notice = { to: followersOfTask(task), toCommenters: true };
      tx.emit(restoredEvent(subjectOfTask(task), taskAdded(project, task), notice));
    }
    tx.push(refreshInProject(project.id, 'comment'));
    return tasks;
  }

  /** With all its work deleted, a project may have changed between goals and tasks. */
  private async fitToProject({ tx, project }: Restoring, id: string[]): Promise<void> {
    if (project.management_type === 'TASK') {
      await update(tx, TaskEntity, { id, label: null }, { week_goal_id: null, label: 'TASK' });
      return;
    }
    await update(tx, TaskEntity, sql`id = ANY(${id}) AND label IS NOT NULL`, { label: null });
    const withoutGoal = await query<Pick<TaskEntity, 'week_time_id'>>(
      tx.manager,
      sql`SELECT DISTINCT week_time_id FROM tasks WHERE id = ANY(${id}) AND parent_id IS NULL AND week_goal_id IS NULL
            AND coalesce(cancelled_from, status) <> 'BACKLOG' ORDER BY 1`,
    );
    for (const week_time_id of uniqueIds(withoutGoal.map((task) => task.week_time_id))) {
      const name = textIn(await loadStudioLocale(tx.manager), NEW_GOAL_NAME);
      const fields = { project_id: project.id, week_time_id, name };
      const goal = await this.goalsService.create(tx, { ...fields, type: 'GOAL' });
      await update(
        tx,
        TaskEntity,
        { id, week_time_id, week_goal_id: null },
        { week_goal_id: goal.id },
      );
    }
  }
}

/** A card in the backlog needs no goal, so it does not wait for one that is in the trash. */
async function leaveDeletedGoals({ tx }: Restoring, ids: string[]): Promise<void> {
  const inDeletedGoal = sql`id = ANY(${ids}) AND status = 'BACKLOG'
    AND (SELECT deleted_at FROM week_goals WHERE id = week_goal_id) IS NOT NULL`;
  await update(tx, TaskEntity, inDeletedGoal, { week_goal_id: null });
}

type MovedTask = Pick<Task, 'id' | 'status'> & Record<'deadline' | 'origin' | 'week', Day>;

/** Open work goes into its goal's present week with its due date. Returns the dates that it had. */
async function followDueDates({ tx }: Restoring, ids: string[]): Promise<Map<string, Day>> {
  const moved = await query<MovedTask>(
    tx.manager,
    sql`SELECT t.id, t.status, t.deadline, coalesce(t.deadline_before_move, t.deadline) AS origin,
          g.week_time_id AS week
        FROM tasks t JOIN week_goals g ON g.id = t.week_goal_id AND g.week_time_id <> t.week_time_id
        WHERE t.id = ANY(${ids}) AND t.parent_id IS NULL
          AND (t.deadline < g.week_time_id OR t.deadline_before_move IS NOT NULL)`,
  );
  const open = moved.filter(isOpenWork);
  const rows = open.map(({ id, week, deadline, origin }) => ({
    id,
    deadline: dueDateIn(week, deadline < week ? deadline : origin),
    deadline_before_move: origin < week ? origin : null,
  }));
  await updateRecords(tx, TaskEntity, rows);
  return new Map(open.map(({ id, deadline }) => [id, deadline]));
}

/** While the tasks were in the trash, their goal or parent may have moved, or their people left. */
async function followChangesSince({ tx }: Restoring, ids: string[]): Promise<void> {
  const leavers = sql`member_id IN (${DEACTIVATED_IDS})
    AND task_id IN (SELECT id FROM tasks WHERE id = ANY(${ids}) AND status NOT IN ('COMPLETED', 'CANCELLED'))`;
  await deleteFrom(tx, TaskAssigneeEntity, leavers);
  const week_time_id = sql`coalesce((SELECT week_time_id FROM week_goals WHERE id = week_goal_id), week_time_id)`;
  // Each further write to a row in one transaction checks all its foreign keys again.
  await update(
    tx,
    TaskEntity,
    sql`id = ANY(${ids}) AND parent_id IS NULL AND week_time_id IS DISTINCT FROM ${week_time_id}`,
    { week_time_id },
  );
  const tasks = await query<{ id: string; siblings: number }>(
    tx.manager,
    sql`SELECT id, (SELECT count(*) FROM tasks WHERE parent_id = t.parent_id AND deleted_at IS NULL) AS siblings
        FROM tasks t WHERE id = ANY(${ids})`,
  );
  if (tasks.some(({ siblings }) => siblings > LIMITS.subtasks))
    throw conflict(TASK_MESSAGES.tooManySubtasks({ max: LIMITS.subtasks }));
  await followParents(tx, idsOf(tasks.filter(({ siblings }) => siblings > 0)));
}
