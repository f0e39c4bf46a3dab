import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { type Day, mondayOf, shiftWeek } from '../../contract/dates';
import {
  latestRunDate,
  PROCESS_MESSAGES,
  weeksBetweenRuns,
  whatIsMissing,
} from '../../contract/processes';
import { type ProjectScope, contributorIdsOf } from '../../contract/projects';
import { isRunning } from '../../contract/recurrence';
import { Clock, type StudioTime } from '../../platform/clock/clock';
import { updateRecord } from '../../platform/database/rows';
import { queryIds, sql } from '../../platform/database/sql';
import { insertOne } from '../../platform/database/writes';
import { conflict } from '../../platform/errors/api-error';
import { onBehalfOf, type Schedule, Scheduled } from '../../platform/schedules/schedule';
import type { SystemTransaction, Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, idsOf } from '../../platform/utils/collections';
import { setBasisOfRun } from '../completions/initial-basis';
import { ProjectAccess } from '../projects/project-access';
import { TaskCreator } from '../tasks/task-creator';
import { progressOfTask } from '../tasks/task-progress';
import type { Goal } from '../week-goals/week-goals.dto';
import { WeekGoalsService } from '../week-goals/week-goals.service';
import { confirmedHoursOf, lockProcess } from './process-rows';
import { ProcessEntity, ProcessRunEntity } from './process.entity';
import { processChanged, processRan } from './process.events';
import { RUNS } from './process.presenter';
import type { Process, ProcessRun } from './processes.dto';
import { ProcessesService } from './processes.service';

/** Makes a process's goal and tasks, on schedule or by hand, at most once for a date. */
@Scheduled('processes')
@Injectable()
export class ProcessRunner implements Schedule {
  constructor(
    private readonly access: ProjectAccess,
    private readonly processes: ProcessesService,
    private readonly goals: WeekGoalsService,
    private readonly tasks: TaskCreator,
    private readonly clock: Clock,
  ) {}

  dueKeys(manager: EntityManager, { today }: StudioTime): Promise<string[]> {
    return queryIds(
      manager,
      sql`SELECT w.id FROM working_processes w JOIN projects p ON p.id = w.project_id
          WHERE w.deleted_at IS NULL AND p.deleted_at IS NULL AND w.next_run_date <= ${today}`,
    );
  }

  /** In a project that is not running, the date passes with no run, so that none is made up when it resumes. */
  async run(tx: SystemTransaction, id: string, { today }: StudioTime): Promise<void> {
    const process = await lockProcess(tx, id);
    if (!process?.next_run_date || process.next_run_date > today) return;
    const project = await this.access.lockAsSystem(tx, assertDefined(process.project_id));

    const date = latestRunDate(process, process.next_run_date, today);
    await updateRecord(tx, ProcessEntity, id, {
      next_run_date: shiftWeek(date, weeksBetweenRuns(process)),
    });
    tx.push(processChanged(process));
    if (project && isRunning(project) && !(await hasRun(tx, id, date)))
      await this.make(onBehalfOf(tx, process.owner_id), process, project, {
        date,
        started_by: null,
      });
  }

  async runNow(tx: Transaction, id: string): Promise<ProcessRun> {
    const { process, project } = await this.processes.lock(tx, id);
    const date = await this.clock.today(tx.manager);
    const [missing] = Object.values(whatIsMissing(process));
    if (missing || !project) throw conflict(assertDefined(missing));
    if (!isRunning(project)) throw conflict(PROCESS_MESSAGES.projectNotRunning);
    if (await hasRun(tx, id, date))
      throw conflict(PROCESS_MESSAGES.alreadyRan({ name: process.name }));
    if (!process.participants.some(({ is_active }) => is_active))
      throw conflict(PROCESS_MESSAGES.nobodyActive);

    await updateRecord(tx, ProcessEntity, id, {});
    return RUNS.load(
      tx.manager,
      await this.make(tx, process, project, { date, started_by: tx.actor.id }),
    );
  }

  /** Returns the run's id. */
  private async make(
    tx: Transaction,
    process: Process,
    project: ProjectScope,
    run: { date: Day; started_by: string | null },
  ): Promise<string> {
    const shared = { project_id: project.id, name: process.name, week_time_id: mondayOf(run.date) };
    const participants = process.participants.filter(
      ({ member_id, is_active }) => is_active && contributorIdsOf(project).includes(member_id),
    );
    const needsGoal = project.management_type === 'GOAL' && participants.length > 0;
    const goalId = needsGoal ? await this.goalIdFor(tx, shared) : undefined;
    const tasks = await this.tasks.createMany(
      tx,
      participants.map(({ member_id, working_hours, deliver_label }) => ({
        ...shared,
        week_goal_id: goalId,
        member_ids: [member_id],
        deadline: run.date,
        estimate_hour: working_hours || null,
        is_deliverable: !!deliver_label,
        deliverable: { name: deliver_label },
      })),
    );
    const confirmedHours = await confirmedHoursOf(tx, process.id);
    // An extra run is extra work, so whoever starts one does not confirm their own hours.
    if (run.started_by) confirmedHours.set(run.started_by, 0);
    await setBasisOfRun(tx, tasks.map(progressOfTask), confirmedHours);

    const row = {
      ...run,
      id: crypto.randomUUID(),
      created_at: tx.now,
      process_id: process.id,
      project_id: project.id,
      goal_id: goalId,
      task_ids: idsOf(tasks),
    };
    await insertOne(tx, ProcessRunEntity, row);
    tx.emit(processRan(process, run.date, tasks.length));
    return row.id;
  }

  /** The week may have the process's goal already, from a run that was carried over or an earlier one. */
  private async goalIdFor(
    tx: Transaction,
    fields: Pick<Goal, 'project_id' | 'name' | 'week_time_id'>,
  ): Promise<string> {
    const [id] = await queryIds(
      tx.manager,
      sql`SELECT id FROM week_goals WHERE project_id = ${fields.project_id} AND name = ${fields.name}
            AND week_time_id = ${fields.week_time_id} AND deleted_at IS NULL ORDER BY number LIMIT 1`,
    );
    if (!id) return (await this.goals.create(tx, { ...fields, type: 'GOAL' })).id;
    await this.goals.reopen(tx, id);
    return id;
  }
}

async function hasRun({ manager }: SystemTransaction, id: string, date: Day): Promise<boolean> {
  return (await RUNS.count(manager, sql`r.process_id = ${id} AND r.date = ${date}`)) > 0;
}
