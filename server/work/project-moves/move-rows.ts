import { Injectable } from '@nestjs/common';
import { mondayOf } from '../../contract/dates';
import { defineMessages } from '../../contract/messages';
import { isCancelled, isClosedWork } from '../../contract/tasks';
import { isSameName } from '../../contract/text';
import { Clock } from '../../platform/clock/clock';
import { updateRecords, updateRecord } from '../../platform/database/rows';
import { query, sql, queryIds } from '../../platform/database/sql';
import { deleteFrom, update } from '../../platform/database/writes';
import { invalid } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { uniqueIds, assertDefined, idsOf } from '../../platform/utils/collections';
import { Bug } from '../bugs/bug-views.dto';
import { BugEntity } from '../bugs/bug.entity';
import { FEATURES } from '../features/feature.presenter';
import { assertInProject, projectsOfRecords } from '../projects/project-references';
import { withDueDates } from '../tasks/due-dates';
import { takeNumbersAndPositions } from '../tasks/task-order';
import { resolvePlan, UNPLANNED, labelFor } from '../tasks/task-rules';
import { Task } from '../tasks/task-views.dto';
import { TaskEntity, TaskAssigneeEntity } from '../tasks/task.entity';
import { endSeries } from '../week-goals/series';
import { WeekGoalEntity } from '../week-goals/week-goal.entity';
import { GOALS } from '../week-goals/week-goal.presenter';
import { WeekGoalsService } from '../week-goals/week-goals.service';
import { type Move } from './move';
import { type Renumbered } from './move-attachments';
import { MoveEffects } from './project-moves.dto';

const { pastGoal } = defineMessages('move', {
  pastGoal: 'Choose a goal of this week or a later one',
});

/** Gives a task's or a bug's own rows to another project. */
@Injectable()
export class MoveRows {
  constructor(
    private readonly goals: WeekGoalsService,
    private readonly clock: Clock,
  ) {}

  /** It keeps its status. Its due date follows a change of week, as in any other move. */
  async moveTask(
    tx: Transaction,
    move: Move<Task>,
    effects: MoveEffects,
    goalId?: string,
  ): Promise<Renumbered[]> {
    const { record: task, target } = move;
    const week_goal_id = goalId ?? (await this.namesakeGoalId(tx, move, effects));
    const [goal] = await GOALS.loadAll(tx.manager, uniqueIds([week_goal_id]));
    if (goal && goal.week_time_id < mondayOf(move.today)) throw invalid('week_goal_id', pastGoal);
    const plan = resolvePlan({
      project: target,
      status: isCancelled(task) ? 'BACKLOG' : task.status,
      current: { ...UNPLANNED, week_time_id: effects.week_time_id },
      wanted: { week_goal_id },
      goal,
    });
    const changes = plan.week_time_id === task.week_time_id ? {} : plan;
    const [dated] = await withDueDates(tx, this.clock, [{ task, changes, isDateGiven: false }]);
    const { deadline } = { ...task, ...dated?.changes };
    if (task.repeat_frequency) await leaveSeries(tx, task);
    if (isCancelled(task))
      await update(tx, TaskEntity, { id: task.id }, { cancelled_from: 'BACKLOG' });

    // Deleted sub-tasks too, and in one statement: a sub-task is always in its parent's project.
    const family = await query<Pick<TaskEntity, 'id' | 'number' | 'name' | 'label'>>(
      tx.manager,
      sql`SELECT id, number, name, label FROM tasks WHERE ${task.id} IN (id, parent_id) ORDER BY parent_id IS NOT NULL, position`,
    );
    const slots = await takeNumbersAndPositions(tx, target.id, family.length);
    const rows = family.map(({ id, label }, index) => ({
      id,
      ...plan,
      deadline,
      ...assertDefined(slots[index]),
      project_id: target.id,
      release_item_id: null,
      label: labelFor(target, target.management_type === 'TASK' ? label : null),
    }));
    await updateRecords(tx, TaskEntity, rows);
    await deleteFrom(tx, TaskAssigneeEntity, {
      task_id: idsOf(rows),
      member_id: idsOf(effects.dropped_assignees),
    });
    return rows.map(({ id, number }, index) => ({
      id,
      number,
      former_number: assertDefined(family[index]).number,
      name: assertDefined(family[index]).name,
    }));
  }

  /** It gets the feature of the same name, or else the general one, and the goal of the same name and week if there is one. */
  async moveBug(
    tx: Transaction,
    { record: bug, target }: Move<Bug>,
    effects: MoveEffects,
    goalId?: string,
  ): Promise<Renumbered[]> {
    assertInProject(
      await projectsOfRecords(tx, WeekGoalEntity, [goalId]),
      target.id,
      'week_goal_id',
      goalId,
    );
    const features = await FEATURES.where(tx.manager, sql`f.project_id = ${target.id}`);
    const feature =
      features.find(({ name }) => isSameName(name, bug.feature_info.name)) ??
      features.find(({ is_general }) => is_general);
    const [namesakeId] = await queryIds(
      tx.manager,
      sql`SELECT id FROM week_goals WHERE project_id = ${target.id} AND deleted_at IS NULL
            AND (week_time_id, name) = (SELECT week_time_id, name FROM week_goals WHERE id = ${bug.week_goal_id}) ORDER BY number`,
    );
    const { number } = assertDefined((await takeNumbersAndPositions(tx, target.id, 1))[0]);
    await updateRecord(tx, BugEntity, bug.id, {
      project_id: target.id,
      number,
      feature_id: assertDefined(feature).id,
      week_goal_id: goalId ?? namesakeId ?? null,
      release_item_id: null,
      member_id: effects.dropped_assignees.length > 0 ? null : bug.member_id,
    });
    return [{ id: bug.id, number, former_number: bug.number, name: bug.title }];
  }

  private async namesakeGoalId(
    tx: Transaction,
    { record, target }: Move<Task>,
    { goal_name: name, week_time_id }: MoveEffects,
  ): Promise<string | undefined> {
    if (!name) return undefined;
    const place = { project_id: target.id, week_time_id: assertDefined(week_time_id) };
    const [id] = await queryIds(
      tx.manager,
      sql`SELECT id FROM week_goals WHERE project_id = ${target.id} AND week_time_id = ${place.week_time_id}
            AND name = ${name} AND deleted_at IS NULL ORDER BY number`,
    );
    if (!id)
      return (
        await this.goals.create(tx, { ...place, name, type: record.week_goal?.type ?? 'GOAL' })
      ).id;
    if (!isClosedWork(record)) await this.goals.reopen(tx, id);
    return id;
  }
}

/** The latest copy takes its series along. An earlier one stops repeating, and the series goes on without it. */
async function leaveSeries(tx: Transaction, task: Task): Promise<void> {
  const { id, number } = task;
  const [laterId] = await queryIds(
    tx.manager,
    sql`SELECT id FROM tasks WHERE project_id = ${task.project_id} AND number > ${number} AND deleted_at IS NULL
          AND repeat_frequency IS NOT NULL AND series_id = (SELECT coalesce(series_id, id) FROM tasks WHERE id = ${id})`,
  );
  if (!laterId) return endSeries(tx, 'task', TaskEntity, task);
  // A series goes by the id of its first record, which may begin another.
  await update(tx, TaskEntity, { series_id: id }, { series_id: laterId });
  await update(
    tx,
    TaskEntity,
    { id },
    { repeat_frequency: null, series_id: null, series_date: null },
  );
}
