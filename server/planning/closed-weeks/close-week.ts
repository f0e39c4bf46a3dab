import { Injectable } from '@nestjs/common';
import { type Day, shiftWeek } from '../../contract/dates';
import { defineMessages } from '../../contract/messages';
import type { ProjectScope } from '../../contract/projects';
import { Clock } from '../../platform/clock/clock';
import type { Abridged } from '../../platform/database/rich-record-source';
import { sql } from '../../platform/database/sql';
import { insertMany, insertOne } from '../../platform/database/writes';
import { invalid } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, byId, idsOf, uniqueIds } from '../../platform/utils/collections';
import { mapInTimeSlices } from '../../platform/utils/time-slices';
import { CarryGoal } from '../../work/carried-goals/carry-goal';
import { ProjectAccess } from '../../work/projects/project-access';
import { TaskBulkUpdater } from '../../work/tasks/task-bulk-updater';
import { keepSeriesDates } from '../../work/tasks/task-rows';
import type { Task } from '../../work/tasks/task-views.dto';
import { loadTasksWhere } from '../../work/tasks/task.presenter';
import { GOALS } from '../../work/week-goals/week-goal.presenter';
import { WeekGoalsService } from '../../work/week-goals/week-goals.service';
import { lockToPlan } from '../plans/plan.policy';
import { assertBegun } from '../weeks/weeks.dto';
import { CarriedTaskEntity, ClosedWeekEntity } from './closed-week.entity';
import { weekClosed } from './closed-week.events';
import type { ClosedWeek, CloseWeekInput } from './closed-weeks.dto';
import { closedWeeksSeenBy } from './closed-weeks.reader';
import { ShareConfirmer } from './share-confirmer';

const MESSAGES = defineMessages('week', { noSuchGoal: 'There is no such goal in this week' });

/** Sets a week's goal statuses, carries its unfinished tasks on and confirms its hours, all or nothing. */
@Injectable()
export class CloseWeek {
  constructor(
    private readonly access: ProjectAccess,
    private readonly goals: WeekGoalsService,
    private readonly carryGoal: CarryGoal,
    private readonly updater: TaskBulkUpdater,
    private readonly confirmer: ShareConfirmer,
    private readonly clock: Clock,
  ) {}

  async run(tx: Transaction, input: CloseWeekInput): Promise<ClosedWeek> {
    const { manager } = tx;
    const { project_id, week_time_id, task_ids } = input;
    const project = await lockToPlan(this.access, tx, project_id);
    const today = await this.clock.today(manager);
    assertBegun(week_time_id, today);
    await this.review(tx, project, input);
    // Before carrying moves the deadlines that the lead has looked at.
    await this.confirmer.confirmWeek(tx, { project_id, week_time_id }, input.confirmations);

    // One that was finished or moved since the lead looked is left where it is.
    const unfinished = await loadTasksWhere(
      manager,
      sql`t.project_id = ${project_id} AND t.week_time_id = ${week_time_id}
          AND t.parent_id IS NULL AND t.status NOT IN ('BACKLOG', 'COMPLETED', 'CANCELLED')`,
    );
    const carried = unfinished.filter(({ id }) => task_ids?.includes(id) ?? true);
    // Recorded first, since the tasks that are pushed show where they were carried from.
    const id = await this.record(tx, input, carried);
    await this.carryGoal.takeBackMet(tx, project_id, week_time_id);
    await this.carry(tx, carried, shiftWeek(week_time_id, 1));
    await this.carryGoal.continueRepeats(tx, project_id, week_time_id);

    tx.emit(weekClosed(id, input, carried.length));
    return closedWeeksSeenBy(tx.actor).load(manager, id);
  }

  private async record(
    tx: Transaction,
    { project_id, week_time_id }: CloseWeekInput,
    carried: Abridged<Task>[],
  ): Promise<string> {
    const week = { project_id, week_time_id };
    const author = { id: crypto.randomUUID(), created_at: tx.now, created_by: tx.actor.id };
    const [closed] = await insertOne(
      tx,
      ClosedWeekEntity,
      { ...author, ...week },
      {
        onConflict: { on: ['project_id', 'week_time_id'], update: ['project_id'] },
        returning: ['id'],
      },
    );
    const rows = carried.map(({ id, week_goal_id }) => ({ ...week, task_id: id, week_goal_id }));
    await insertMany(tx, CarriedTaskEntity, rows, {
      onConflict: { on: ['project_id', 'week_time_id', 'task_id'], update: ['week_goal_id'] },
    });
    return assertDefined(closed).id;
  }

  private async review(
    tx: Transaction,
    project: ProjectScope,
    { goals = [], week_time_id }: CloseWeekInput,
  ): Promise<void> {
    const statuses = byId(goals);
    const found = await GOALS.loadAll(tx.manager, [...statuses.keys()]);
    const own = found.filter(
      (goal) => goal.project_id === project.id && goal.week_time_id === week_time_id,
    );
    if (own.length < statuses.size) throw invalid('goals', MESSAGES.noSuchGoal);
    for (const { id, status } of own) {
      const change = { status: statuses.get(id)?.status };
      if (change.status === status) continue;
      await this.goals.update(tx, { project, goal: await GOALS.load(tx.manager, id) }, change);
    }
  }

  private async carry(tx: Transaction, tasks: Abridged<Task>[], week: Day): Promise<void> {
    const counterparts = new Map<string | null, string>();
    for (const goalId of uniqueIds(tasks.map(({ week_goal_id }) => week_goal_id)))
      counterparts.set(goalId, await this.carryGoal.run(tx, goalId, week));
    await keepSeriesDates(tx, idsOf(tasks));

    const items = await mapInTimeSlices(tasks, ({ id, week_goal_id }) => ({
      id,
      week_time_id: week,
      week_goal_id: counterparts.get(week_goal_id) ?? null,
    }));
    await this.updater.updateMany(tx, { items });
  }
}
