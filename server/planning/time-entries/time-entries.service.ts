import { Injectable } from '@nestjs/common';
import type { Day } from '../../contract/dates';
import { asDay } from '../../contract/messages';
import { sumOf, toHundredths } from '../../contract/numbers';
import { canManageProject } from '../../contract/projects';
import { compareKeys } from '../../contract/text';
import { sql } from '../../platform/database/sql';
import { conflict, forbidden } from '../../platform/errors/api-error';
import { assertExpected, changesAsked } from '../../platform/http/expected';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, isEmpty, omit, uniqueIds } from '../../platform/utils/collections';
import { ProjectAccess } from '../../work/projects/project-access';
import { assertMayLog, hoursVisibleTo } from '../timesheets/timesheet.policy';
import { TIMESHEETS } from '../timesheets/timesheet.presenter';
import { loadLoggedRecord } from './logged-records';
import { MemberHours } from './member-hours';
import {
  CreateTimeEntry,
  FillDays,
  SetDayTotal,
  TimeEntry,
  UpdateTimeEntry,
  WorkedOn,
} from './time-entries.dto';
import { ENTRY_ERRORS } from './time-entry.messages';
import { TIME_ENTRIES } from './time-entry.presenter';

@Injectable()
export class TimeEntriesService {
  constructor(private readonly access: ProjectAccess) {}

  async create(tx: Transaction, input: CreateTimeEntry): Promise<TimeEntry> {
    await assertMayLog(tx, await this.access.lock(tx, input.project_id), input.date);
    return addTo(tx, await MemberHours.lock(tx), input);
  }

  async update(tx: Transaction, id: string, input: UpdateTimeEntry): Promise<TimeEntry> {
    const { before, hours } = await this.lock(tx, id, input);
    const changes = changesAsked(before, input);
    if (isEmpty(changes)) return before;
    if (changes.project_id && before.member_id !== tx.actor.id)
      throw forbidden(ENTRY_ERRORS.notOwn);

    const { project_id, record_id } = { ...before, ...changes };
    const isOnOtherWork = project_id !== before.project_id || record_id !== before.record_id;
    const logged_record = isOnOtherWork
      ? await loadLoggedRecord(tx.manager, project_id, record_id)
      : undefined;
    return hours.change(before, { ...changes, logged_record });
  }

  async remove(tx: Transaction, id: string): Promise<void> {
    const { before, hours } = await this.lock(tx, id);
    await hours.remove(before);
  }

  /** More goes to the day's latest entry. Less is taken from the latest backwards. */
  async setDayTotal(tx: Transaction, input: SetDayTotal): Promise<TimeEntry[]> {
    await assertMayLog(tx, await this.access.lock(tx, input.project_id), input.date);
    const hours = await MemberHours.lock(tx);
    const entries = await entriesOfDay(tx, input);
    const logged = sumOf(entries.map((entry) => entry.hours));
    assertExpected({ hours: logged }, input);

    let excess = toHundredths(logged - input.hours);
    if (entries.length === 0 && excess < 0) await addTo(tx, hours, omit(input, ['expected']));
    for (const entry of entries) {
      if (excess === 0) break;
      const kept = Math.max(0, toHundredths(entry.hours - excess));
      excess = toHundredths(excess - (entry.hours - kept));
      if (kept === 0 && entry.note && entries.length > 1)
        throw conflict(ENTRY_ERRORS.severalNotes({ day: asDay(entry.date) }), 'hours');
      await (kept > 0 ? hours.change(entry, { hours: kept }) : hours.remove(entry));
    }
    return entriesOfDay(tx, input);
  }

  /** Skips a day that has hours on that work by now, so that offers accepted twice count once. */
  async fill(tx: Transaction, { items }: FillDays): Promise<TimeEntry[]> {
    const projects = await this.access.lockAll(
      tx,
      items.map(({ project_id }) => project_id),
    );
    for (const { project_id, date } of items)
      await assertMayLog(tx, assertDefined(projects.get(project_id)), date);
    const hours = await MemberHours.lock(tx);
    const added: TimeEntry[] = [];
    for (const item of items)
      if ((await entriesOfDay(tx, item)).length === 0) added.push(await addTo(tx, hours, item));
    return added;
  }

  private async lock(
    tx: Transaction,
    id: string,
    next: Pick<UpdateTimeEntry, 'project_id' | 'date'> = {},
  ): Promise<{ before: TimeEntry; hours: MemberHours }> {
    const { manager, actor } = tx;
    const found = await TIME_ENTRIES.load(manager, id, hoursVisibleTo(actor));
    const projects = await this.access.lockAll(tx, uniqueIds([found.project_id, next.project_id]));
    if (found.member_id !== actor.id) {
      const { is_left_behind } = await TIMESHEETS.load(manager, found.timesheet_id);
      if (
        !is_left_behind ||
        !canManageProject(actor, assertDefined(projects.get(found.project_id)))
      )
        throw forbidden(ENTRY_ERRORS.notOwn);
    }
    for (const { project_id = found.project_id, date = found.date } of [found, next])
      await assertMayLog(tx, assertDefined(projects.get(project_id)), date);
    const hours = await MemberHours.lock(tx, found.member_id);
    // It may have changed while the locks were awaited. In another project it would not be locked.
    const before = await TIME_ENTRIES.load(manager, id, sql`e.project_id = ${found.project_id}`);
    return { before, hours };
  }
}

async function addTo(
  tx: Transaction,
  hours: MemberHours,
  { record_id = null, ...entry }: CreateTimeEntry,
): Promise<TimeEntry> {
  return hours.add({
    ...entry,
    record_id,
    logged_record: await loadLoggedRecord(tx.manager, entry.project_id, record_id),
  });
}

/** The actor's, latest first. */
async function entriesOfDay(
  { manager, actor }: Transaction,
  { project_id, record_id = null, date }: WorkedOn & { date: Day },
): Promise<TimeEntry[]> {
  const entries = await TIME_ENTRIES.where(
    manager,
    sql`e.member_id = ${actor.id} AND e.date = ${date} AND e.project_id = ${project_id} AND e.record_id IS NOT DISTINCT FROM ${record_id}::uuid`,
  );
  return entries.sort((a, b) => compareKeys(b.created_at + b.id, a.created_at + a.id));
}
