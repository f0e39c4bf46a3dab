import { type Day, mondayOf } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { asDay } from '../../contract/messages';
import { sumOf } from '../../contract/numbers';
import { assertMonthOpen } from '../../people/dated-changes/dated-changes';
import { takeAdvisoryLockOn } from '../../platform/database/advisory-locks';
import { creationStamp } from '../../platform/database/record.entity';
import { updateRecord } from '../../platform/database/rows';
import { queryOne, queryValue, sql } from '../../platform/database/sql';
import { deleteFrom, insertOne } from '../../platform/database/writes';
import { conflict, invalid } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined } from '../../platform/utils/collections';
import { type Calendars, loadCalendars } from '../../time-off/calendars/calendars';
import { assertTakesHours } from '../timesheets/timesheet-rules';
import { closingStatement, jobRoleIdsOf } from '../timesheets/timesheet-sql';
import { TimesheetEntity } from '../timesheets/timesheet.entity';
import { TIMESHEET_ERRORS } from '../timesheets/timesheet.messages';
import { TIMESHEETS } from '../timesheets/timesheet.presenter';
import { StatementLink } from '../timesheets/timesheets.dto';
import { isBillableWeek } from '../weeks/extended-weeks';
import { TimeEntry } from './time-entries.dto';
import { TimeEntryEntity } from './time-entry.entity';
import { entryEvent } from './time-entry.events';
import { ENTRY_ERRORS } from './time-entry.messages';
import { TIME_ENTRIES } from './time-entry.presenter';

export type NewEntry = Pick<
  TimeEntryEntity,
  'project_id' | 'record_id' | 'logged_record' | 'date' | 'hours'
> &
  Partial<Pick<TimeEntryEntity, 'note' | 'is_billable'>>;

/**
 * One member's hours within one write, under the rules that every entry keeps. The caller has locked and
 * authorised the projects.
 */
export class MemberHours {
  private constructor(
    private readonly tx: Transaction,
    private readonly memberId: string,
    readonly calendars: Calendars,
  ) {}

  /** A day's limit spans projects, so the member has a lock of their own. */
  static async lock(tx: Transaction, memberId = tx.actor.id): Promise<MemberHours> {
    await takeAdvisoryLockOn(tx.manager, 'hours', memberId);
    return new MemberHours(tx, memberId, await loadCalendars(tx, [memberId]));
  }

  async add(entry: NewEntry): Promise<TimeEntry> {
    const { tx, memberId: member_id } = this;
    const row = {
      ...entry,
      ...creationStamp(tx.now),
      member_id,
      timesheet_id: await this.placeOf(entry),
      is_billable: entry.is_billable ?? (await this.startsBillable(entry)),
    };
    await this.assertFits(entry.date, entry.hours);
    await insertOne(tx, TimeEntryEntity, row);
    const after = await TIME_ENTRIES.load(tx.manager, row.id);
    tx.emit(entryEvent('created', { after }));
    return after;
  }

  async change(before: TimeEntry, changes: Partial<NewEntry>): Promise<TimeEntry> {
    const { tx } = this;
    const { project_id, date, hours } = { ...before, ...changes };
    await this.assertOpen(before.timesheet_id, before.date);
    const isMoved = project_id !== before.project_id || date !== before.date;
    const timesheet_id = isMoved ? await this.placeOf({ project_id, date }) : undefined;
    await this.assertFits(date, date === before.date ? hours - before.hours : hours);
    await updateRecord(tx, TimeEntryEntity, before.id, { ...changes, timesheet_id });
    const after = await TIME_ENTRIES.load(tx.manager, before.id);
    tx.emit(entryEvent('updated', { before, after }));
    return after;
  }

  async remove(before: TimeEntry): Promise<void> {
    await this.assertOpen(before.timesheet_id, before.date);
    await deleteFrom(this.tx, TimeEntryEntity, { id: before.id });
    this.tx.emit(entryEvent('deleted', { before }));
  }

  /** The id of the sheet that takes new hours on this date. */
  async placeOf({ project_id, date }: Pick<NewEntry, 'project_id' | 'date'>): Promise<string> {
    const { tx, memberId: member_id, calendars } = this;
    const week_time_id = mondayOf(date);
    if (week_time_id > calendars.today)
      throw invalid('date', ENTRY_ERRORS.weekNotBegun({ day: asDay(date) }));
    if (!calendars.calendarOf(member_id).isEmployedOn(date))
      throw conflict(ENTRY_ERRORS.notEmployed({ day: asDay(date) }), 'date');

    await this.assertNotStated(project_id, date);

    const [sheet] = await insertOne(
      tx,
      TimesheetEntity,
      {
        ...creationStamp(tx.now),
        project_id,
        member_id,
        week_time_id,
        status: 'OPEN',
        role_ids: jobRoleIdsOf(sql`${member_id}`),
      },
      {
        onConflict: {
          on: ['member_id', 'week_time_id', 'project_id'],
          update: { status: sql`timesheets.status` },
        },
        returning: ['id'],
      },
    );
    const { id } = assertDefined(sheet);
    await this.assertOpen(id, date);
    return id;
  }

  private async assertOpen(sheetId: string, date: Day): Promise<void> {
    const sheet = await TIMESHEETS.load(this.tx.manager, sheetId);
    // A lead corrects a leaver's sheet as it is, since nobody could submit it again.
    const isCorrected = sheet.is_left_behind && this.memberId !== this.tx.actor.id;
    assertTakesHours(isCorrected ? { ...sheet, status: 'OPEN' } : sheet, date);
    assertMonthOpen(this.calendars, date);
  }

  private async assertNotStated(projectId: string, date: Day): Promise<void> {
    const { name, statement } = await queryOne<{ name: string; statement: StatementLink | null }>(
      this.tx.manager,
      sql`SELECT p.name, ${closingStatement(sql`${this.memberId}`, sql`${mondayOf(date)}`)} AS statement FROM projects p WHERE p.id = ${projectId}`,
    );
    if (!statement || date > statement.end_date) return;
    throw conflict(
      TIMESHEET_ERRORS.periodStated({
        project: name,
        day: asDay(statement.end_date),
        number: statement.number ?? 0,
      }),
      'date',
    );
  }

  /** A deleted project's hours count too: they are still a cost, and it may be restored. */
  private async assertFits(date: Day, added: number): Promise<void> {
    if (added <= 0) return;
    const logged = await queryValue<number>(
      this.tx.manager,
      sql`SELECT coalesce(sum(e.hours), 0) FROM time_entries e WHERE e.member_id = ${this.memberId} AND e.date = ${date}`.prepared(),
    );
    const hours = sumOf([logged, added]);
    if (hours > LIMITS.dayHours)
      throw invalid(
        'hours',
        ENTRY_ERRORS.dayTooLong({ max: LIMITS.dayHours, day: asDay(date), hours }),
      );
  }

  private startsBillable({ project_id, date }: NewEntry): Promise<boolean> {
    return queryValue(
      this.tx.manager,
      sql`SELECT ${isBillableWeek(sql`${mondayOf(date)}`)} FROM projects p WHERE p.id = ${project_id}`,
    );
  }
}
