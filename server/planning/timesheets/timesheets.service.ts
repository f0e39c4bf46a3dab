import { Injectable } from '@nestjs/common';
import { type Day, shiftWeek, startOfDayIn } from '../../contract/dates';
import { asWeek, msg } from '../../contract/messages';
import { canManageProject, type ProjectScope } from '../../contract/projects';
import { isEditable } from '../../contract/timesheets';
import { Clock } from '../../platform/clock/clock';
import { updateRecord } from '../../platform/database/rows';
import { hasRows, sql } from '../../platform/database/sql';
import { conflict, forbidden } from '../../platform/errors/api-error';
import { assertExpected } from '../../platform/http/expected';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { unlessClosed } from '../../records/registry/project-records';
import { ProjectAccess } from '../../work/projects/project-access';
import { visibleTo } from '../../work/projects/project-sql';
import { assertHasOpenDay, assertWithinEmployment, decisionOn, whyLocked } from './timesheet-rules';
import { jobRoleIdsOf } from './timesheet-sql';
import { TimesheetEntity } from './timesheet.entity';
import { sheetDecided, sheetSubmitted, sheetWithdrawn } from './timesheet.events';
import { TIMESHEET_ERRORS } from './timesheet.messages';
import { hoursVisibleTo, loadApproverIds } from './timesheet.policy';
import { TIMESHEETS } from './timesheet.presenter';
import { SubmitWeek, Timesheet, UpdateTimesheet } from './timesheets.dto';
import { loadOwnSheets } from './timesheets.reader';

/** Hours that were worked are submitted and decided even once their project is closed. */
@Injectable()
export class TimesheetsService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly clock: Clock,
  ) {}

  /** Gives all of the week's sheets, with those that were submitted before. */
  async submitWeek(tx: Transaction, { week_time_id }: SubmitWeek): Promise<Timesheet[]> {
    const { manager, actor } = tx;
    const projectIds = (await loadOwnSheets(manager, actor, week_time_id)).map(
      ({ project_id }) => project_id,
    );
    const projects = await this.access.lockAll(tx, projectIds);
    const sheets = await loadOwnSheets(manager, actor, week_time_id);
    if (sheets.length === 0)
      throw conflict(
        TIMESHEET_ERRORS.nothingToSubmit({ week: asWeek(week_time_id) }),
        'week_time_id',
      );

    for (const sheet of sheets) {
      const project = projects.get(sheet.project_id);
      if (project && isEditable(sheet.status)) await this.submit(tx, project, sheet);
    }
    return loadOwnSheets(manager, actor, week_time_id);
  }

  async update(tx: Transaction, id: string, input: UpdateTimesheet): Promise<Timesheet> {
    const project = await this.access.lock(
      tx,
      sql`SELECT project_id FROM timesheets WHERE id = ${id}`,
      msg('Timesheet'),
    );
    const before = await TIMESHEETS.load(tx.manager, id, hoursVisibleTo(tx.actor));
    if (before.member_id === tx.actor.id) return this.changeOwn(tx, project, before, input);

    if (!canManageProject(tx.actor, project)) throw forbidden(TIMESHEET_ERRORS.notLead);
    const decision = decisionOn(before, input);
    assertExpected(before, input);
    // Nobody could correct it in a closed project.
    if (decision.status === 'REJECTED') unlessClosed(project);
    else await assertWithinEmployment(tx, before);
    if (before.status === 'APPROVED') await assertHasOpenDay(tx, before);
    await updateRecord(tx, TimesheetEntity, id, {
      ...decision,
      moderated_by: tx.actor.id,
      moderated_at: tx.now,
    });
    const after = await TIMESHEETS.load(tx.manager, id);
    tx.emit(sheetDecided(project, before, after));
    return after;
  }

  private async changeOwn(
    tx: Transaction,
    project: ProjectScope,
    before: Timesheet,
    input: UpdateTimesheet,
  ): Promise<Timesheet> {
    const { status } = input;
    if (status === 'APPROVED' || status === 'REJECTED') throw conflict(TIMESHEET_ERRORS.own);
    if (before.status === 'APPROVED') throw conflict(whyLocked(before));
    assertExpected(before, input);
    if (isEditable(status) === isEditable(before.status)) return before;
    if (status === 'SUBMITTED') return this.submit(tx, project, before);

    await updateRecord(tx, TimesheetEntity, before.id, { status });
    const after = await TIMESHEETS.load(tx.manager, before.id);
    tx.emit(sheetWithdrawn(before, after));
    return after;
  }

  private async submit(
    tx: Transaction,
    project: ProjectScope,
    before: Timesheet,
  ): Promise<Timesheet> {
    const { manager } = tx;
    const { id, member_id, week_time_id } = before;
    if (before.hours === 0)
      throw conflict(TIMESHEET_ERRORS.nothingToSubmit({ week: asWeek(week_time_id) }));
    await this.assertNoTimerRuns(tx, week_time_id);
    await updateRecord(tx, TimesheetEntity, id, {
      status: 'SUBMITTED',
      submitted_at: tx.now,
      moderated_by: null,
      moderated_at: null,
      reason: null,
      role_ids: sql`CASE WHEN submitted_at IS NULL OR role_ids = '{}' THEN ${jobRoleIdsOf(sql`${member_id}`)} ELSE role_ids END`,
    });
    const after = await TIMESHEETS.load(manager, id);
    tx.emit(sheetSubmitted(before, after, await loadApproverIds(manager, project, id)));
    return after;
  }

  /** Its hours could no longer be logged. */
  private async assertNoTimerRuns({ manager, actor }: Transaction, week: Day): Promise<void> {
    const weekEnd = startOfDayIn(await this.clock.timeZone(manager), shiftWeek(week, 1));
    const timer = sql`timers t JOIN projects p ON p.id = t.project_id
      WHERE t.member_id = ${actor.id} AND t.started_at < ${weekEnd} AND ${visibleTo(actor)}`;
    if (await hasRows(manager, timer)) throw conflict(TIMESHEET_ERRORS.timerRuns);
  }
}
