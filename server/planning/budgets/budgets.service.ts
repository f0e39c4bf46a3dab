import { Injectable } from '@nestjs/common';
import { type Day, weekOrder, weeksFrom } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { asDay, asWeek, msg } from '../../contract/messages';
import { PLAN_MESSAGES, weekAfterEnd } from '../../contract/planning';
import { query, sql } from '../../platform/database/sql';
import { deleteFrom, insertMany, insertOne } from '../../platform/database/writes';
import { conflict, invalid, notFound } from '../../platform/errors/api-error';
import { assertExpected } from '../../platform/http/expected';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, idsOf } from '../../platform/utils/collections';
import { ProjectAccess } from '../../work/projects/project-access';
import type { Project } from '../../work/projects/project-views.dto';
import { ProjectsReader } from '../../work/projects/projects.reader';
import { ProjectsService } from '../../work/projects/projects.service';
import { planEvent } from '../plans/plan.events';
import { lockToPlan } from '../plans/plan.policy';
import { ExtendedWeekEntity, TimeBudgetEntity } from './budget.entity';
import type { BudgetWeek, DropExtendedWeek, ExtendProject, SetBudget } from './budgets.dto';
import { budgetWeeksOf } from './budgets.reader';

@Injectable()
export class BudgetsService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly reader: ProjectsReader,
    private readonly projects: ProjectsService,
  ) {}

  async setBudget(tx: Transaction, projectId: string, input: SetBudget): Promise<BudgetWeek> {
    const { week_time_id, hours } = input;
    const scope = await lockToPlan(this.access, tx, projectId);
    const before = assertDefined((await budgetWeeksOf(tx.manager, projectId, [week_time_id]))[0]);
    assertExpected(before, input);
    if (before.hours === hours) return before;

    const week = { project_id: projectId, week_time_id };
    await deleteFrom(tx, TimeBudgetEntity, week);
    if (hours > 0) await insertOne(tx, TimeBudgetEntity, { ...week, hours });
    tx.emit({
      ...planEvent('plan.budgeted', scope, asWeek(week_time_id)),
      before: { hours: before.hours },
      after: { hours },
    });
    return { ...before, hours };
  }

  /** The project's `duration` grows to take in the new weeks. */
  async extend(tx: Transaction, input: ExtendProject): Promise<BudgetWeek[]> {
    const { project_id, duration, reason } = input;
    const scope = await lockToPlan(this.access, tx, project_id);
    const project = await this.reader.load(tx.manager, project_id);
    const weeks = idsOf(weeksFrom(firstNewWeek(project, input), duration));
    const length = weekOrder(project.start_date, assertDefined(weeks.at(-1)));
    if (length > LIMITS.projectWeeks)
      throw invalid('duration', PLAN_MESSAGES.projectTooLong({ max: LIMITS.projectWeeks }));

    // These may be left from before its duration was shortened.
    const isLeftOver = sql`project_id = ${project_id} AND week_time_id >= ${weeks[0]}`;
    await deleteFrom(tx, ExtendedWeekEntity, isLeftOver);
    const { project_type = project.type } = input;
    const rows = weeks.map((week_time_id) => ({ project_id, week_time_id, project_type, reason }));
    await insertMany(tx, ExtendedWeekEntity, rows);
    await this.projects.update(tx, project_id, { duration: length });
    tx.emit({
      ...planEvent('plan.extended', scope, PLAN_MESSAGES.weeks({ count: duration })),
      after: { type: project_type, reason },
    });
    return budgetWeeksOf(tx.manager, project_id, weeks);
  }

  async dropExtendedWeek(
    tx: Transaction,
    { project_id, week_time_id }: DropExtendedWeek,
  ): Promise<void> {
    const { manager } = tx;
    const scope = await lockToPlan(this.access, tx, project_id);
    const isOfWeek = sql`project_id = ${project_id} AND week_time_id = ${week_time_id}`;
    const [week] = await query<{ is_used: boolean }>(
      manager,
      sql`SELECT EXISTS (SELECT FROM week_goals WHERE ${isOfWeek} AND deleted_at IS NULL)
              OR EXISTS (SELECT FROM tasks WHERE ${isOfWeek} AND deleted_at IS NULL)
              OR EXISTS (SELECT FROM allocations WHERE ${isOfWeek} AND hours + tentative_hours > 0) AS is_used
          FROM extended_weeks WHERE ${isOfWeek}`,
    );
    if (!week) throw notFound(msg('Extended week'));
    const { start_date, duration } = await this.reader.load(manager, project_id);
    const order = weekOrder(start_date, week_time_id);
    if (order !== duration) throw conflict(PLAN_MESSAGES.notLastWeek);
    if (week.is_used) throw conflict(PLAN_MESSAGES.weekInUse);

    await deleteFrom(tx, ExtendedWeekEntity, isOfWeek);
    await deleteFrom(tx, TimeBudgetEntity, isOfWeek);
    await this.projects.update(tx, project_id, { duration: order - 1 || null });
    tx.emit(planEvent('plan.shortened', scope, asWeek(week_time_id)));
  }
}

function firstNewWeek({ start_date, duration }: Project, asked: ExtendProject): Day {
  if (!duration && !asked.start_date) throw conflict(PLAN_MESSAGES.noEnd);
  const earliest = weekAfterEnd(start_date, duration ?? 1);
  if (asked.start_date && asked.start_date < earliest)
    throw invalid('start_date', PLAN_MESSAGES.startsTooEarly({ day: asDay(earliest) }));
  return asked.start_date ?? earliest;
}
