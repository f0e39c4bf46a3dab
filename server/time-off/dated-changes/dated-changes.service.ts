import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { FIRST_DAY, monthOf } from '../../contract/dates';
import { asDay, asMonth } from '../../contract/messages';
import { WorkCalendar } from '../../contract/work-calendar';
import type { ChangePreview } from '../../people/dated-changes/change-preview.dto';
import {
  type DatedChange,
  DatedChanges,
  type EmploymentCheck,
  type OpenDates,
  type PreviewScope,
} from '../../people/dated-changes/dated-changes';
import type { RequestContext } from '../../platform/access/request-context';
import { Clock } from '../../platform/clock/clock';
import { conflict } from '../../platform/errors/api-error';
import { UnitOfWork, type Transaction } from '../../platform/unit-of-work/unit-of-work';
import { loadCalendars, lockTimeOff } from '../calendars/calendars';
import { monthsFrom } from '../leave/affected-months';
import { reassessLeave } from '../time-requests/reassess-leave';
import { cancelTimeRequests } from '../time-requests/time-request-remover';
import { emitCreated } from '../time-requests/time-request.events';
import { previewOf } from './change-preview';
import { CHANGE_ERRORS } from './dated-change.messages';
import { recordDryRun } from './dry-run';
import { keepPayOfLeavers } from './leavers-pay';
import { assertLockedEmploymentUnchanged, assertLockedMonthsUnchanged } from './locked-month-guard';
import { assertNoOwnGain } from './own-gain';
import { fillParentalLeave } from './parental-leave';
import { strandedRequests } from './stranded-requests';

@Injectable()
export class DatedChangesService implements DatedChanges {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly manager: EntityManager,
    private readonly clock: Clock,
  ) {}

  async lock(tx: Transaction): Promise<OpenDates> {
    await lockTimeOff(tx);
    return loadCalendars(tx, []);
  }

  async apply(
    tx: Transaction,
    { memberIds, from = FIRST_DAY, cancellationNotice }: DatedChange,
    write: () => Promise<unknown>,
  ): Promise<void> {
    const before = await loadCalendars(tx, memberIds);
    await write();
    const after = await loadCalendars(tx, memberIds);
    await assertLockedMonthsUnchanged(before, after, memberIds);

    const stranded = await strandedRequests(tx.manager, before, after, memberIds);
    const locked = stranded.find(({ date }) => after.lockedMonths.has(monthOf(date)));
    if (locked)
      throw conflict(
        CHANGE_ERRORS.lockedRequest({
          name: locked.member.name,
          month: asMonth(monthOf(locked.date)),
        }),
      );
    if (!memberIds) await assertNoOwnGain(tx, before, after);
    await cancelTimeRequests(tx, before, stranded, cancellationNotice);
    await keepPayOfLeavers(tx, before, after, memberIds);
    const addedIds = await fillParentalLeave(tx, before, after, memberIds);
    await reassessLeave(tx, after, { memberIds, exceptIds: addedIds, affects: monthsFrom(from) });
    await emitCreated(tx, after, addedIds);
  }

  async loadEmploymentCheck(manager: EntityManager): Promise<EmploymentCheck> {
    const calendars = await loadCalendars({ manager, now: this.clock.now() });
    return async (memberId, edit) => {
      const before = calendars.calendarOf(memberId);
      const after = new WorkCalendar(calendars.studio, edit(before.employment));
      assertLockedEmploymentUnchanged(before, after, calendars.lockedMonths);
      const edited = { ...calendars, calendarOf: () => after };
      const [stranded] = await strandedRequests(manager, calendars, edited, [memberId]);
      if (stranded) throw conflict(CHANGE_ERRORS.cancelsRequest({ date: asDay(stranded.date) }));
    };
  }

  async preview(
    context: RequestContext,
    scope: PreviewScope,
    write: (tx: Transaction) => Promise<unknown>,
  ): Promise<ChangePreview> {
    const run = await this.unitOfWork.dryRun(context, (tx) => recordDryRun(tx, scope, write));
    return previewOf(this.manager, context.actor, scope, run);
  }
}
