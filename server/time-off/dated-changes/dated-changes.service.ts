import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { FIRST_DAY, formatDay, monthOf } from '../../contract/dates';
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
import { UnitOfWork, type Work } from '../../platform/unit-of-work/unit-of-work';
import { reachFrom } from '../leave/reach';
import { reassessLeave } from '../leave/reassess-leave';
import { lockTimeBook, readTimeBook } from '../time-book';
import { cancelTimeRequests } from '../time-requests/time-request-remover';
import { previewOf } from './change-preview';
import { keepPayOfLeavers } from './leavers-pay';
import {
  assertLockedEmploymentStands,
  assertLockedMonthsStand,
  reachesLockedMonth,
} from './locked-month-guard';
import { assertNoOwnGain } from './own-gain';
import { announceFilled, fillParentalLeave } from './parental-leave';
import { strandedRequests } from './stranded-requests';
import { runTrial } from './trial';

@Injectable()
export class DatedChangesService extends DatedChanges {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {
    super();
  }

  async lock(work: Work): Promise<OpenDates> {
    await lockTimeBook(work);
    return readTimeBook(work, []);
  }

  async apply(
    work: Work,
    { memberIds, from = FIRST_DAY, cause }: DatedChange,
    write: () => Promise<unknown>,
  ): Promise<void> {
    const before = await readTimeBook(work, memberIds);
    await write();
    const after = await readTimeBook(work, memberIds);
    await assertLockedMonthsStand(before, after, memberIds);

    const stranded = await strandedRequests(work.manager, before, after, memberIds);
    const locked = stranded.find(({ date }) => after.lockedMonths.has(monthOf(date)));
    if (locked)
      throw reachesLockedMonth(`a request of ${locked.member.name}`, monthOf(locked.date));
    if (!memberIds) await assertNoOwnGain(work, before, after);
    await cancelTimeRequests(work, before, stranded, cause);
    await keepPayOfLeavers(work, before, after, memberIds);
    const addedIds = await fillParentalLeave(work, before, after, memberIds);
    await reassessLeave(work, after, { memberIds, exceptIds: addedIds, reaches: reachFrom(from) });
    await announceFilled(work, after, addedIds);
  }

  async loadEmploymentCheck(manager: EntityManager): Promise<EmploymentCheck> {
    const book = await readTimeBook({ manager, now: this.clock.now() });
    return async (memberId, edit) => {
      const before = book.calendarOf(memberId);
      const after = new WorkCalendar(book.studio, edit(before.employment));
      assertLockedEmploymentStands(before, after, book.lockedMonths);
      const [stranded] = await strandedRequests(
        manager,
        book,
        { ...book, calendarOf: () => after },
        [memberId],
      );
      if (stranded)
        throw conflict(
          `That would cancel their request of ${formatDay(stranded.date)}. Change it in their employment instead.`,
        );
    };
  }

  async preview(
    context: RequestContext,
    scope: PreviewScope,
    write: (work: Work) => Promise<unknown>,
  ): Promise<ChangePreview> {
    const trial = await this.unitOfWork.dryRun(context, (work) => runTrial(work, scope, write));
    return previewOf(this.dataSource.manager, context.actor, scope, trial);
  }
}
