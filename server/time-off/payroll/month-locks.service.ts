import { Injectable } from '@nestjs/common';
import { daysOf, firstDayOf, formatMonth, lastDayOf, type Month } from '../../contract/dates';
import { quantityOf } from '../../contract/numbers';
import { assertMonthOpen } from '../../people/dated-changes/dated-changes';
import { authorStamp } from '../../platform/database/record.entity';
import { sql } from '../../platform/database/sql';
import { conflict } from '../../platform/errors/api-error';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { chunksOf } from '../../platform/utils/chunks';
import { assertDefined, idsOf } from '../../platform/utils/collections';
import { lockTimeBook, readTimeBook, type TimeBook } from '../time-book';
import { TIME_REQUESTS } from '../time-requests/time-request.presenter';
import { LockedMonthEntity } from './locked-month.entity';
import { lockEvent } from './month-lock.events';
import { LOCKED_MONTHS } from './month-lock.presenter';
import { PayrollLineEntity } from './payroll-line.entity';
import { loadPayrollLines } from './payroll-lines';
import { loadPayrollMembers } from './payroll-members';
import type { LockedMonth } from './payroll.dto';

@Injectable()
export class MonthLocksService {
  async lock(work: Work, month: Month): Promise<LockedMonth> {
    const { manager } = work;
    await lockTimeBook(work);
    const book = await readTimeBook(work);
    assertMonthOpen(book, firstDayOf(month));
    const pending = await TIME_REQUESTS.count(
      manager,
      sql`r.status = 'PENDING' AND r.date BETWEEN ${firstDayOf(month)} AND ${lastDayOf(month)}`,
    );
    if (pending > 0)
      throw conflict(
        `${formatMonth(month)} cannot be locked while ${quantityOf(pending, 'request')} ${pending === 1 ? 'is' : 'are'} pending`,
      );

    const row = { ...authorStamp(work), month };
    const lines = await linesToStore(work, book, row);
    await manager.insert(LockedMonthEntity, row);
    for (const chunk of chunksOf(lines)) await manager.insert(PayrollLineEntity, chunk);
    const lock = await LOCKED_MONTHS.load(manager, row.id);
    work.emit(lockEvent('month.locked', lock));
    return lock;
  }

  /** It moves no figure: the month's terms are dated, and its leave is not reassessed until that changes. */
  async unlock(work: Work, id: string): Promise<void> {
    await lockTimeBook(work);
    const lock = await LOCKED_MONTHS.load(work.manager, id);
    await work.manager.update(LockedMonthEntity, id, { unlocked_at: work.now });
    work.emit(lockEvent('month.unlocked', lock));
  }
}

async function linesToStore(
  { manager }: Work,
  book: TimeBook,
  lock: { id: string; month: Month },
): Promise<PayrollLineEntity[]> {
  const dates = daysOf(lock.month);
  const members = (await loadPayrollMembers(manager, book, { dates })).filter(
    ({ is_staff, has_parking, has_requests }) => is_staff || has_parking || has_requests,
  );
  const lines = await loadPayrollLines(manager, book, { memberIds: idsOf(members), dates });
  return members.map(({ id, name, code, is_staff, has_parking }, index) => ({
    ...assertDefined(lines[index]),
    lock_id: lock.id,
    member_id: id,
    name,
    code,
    is_staff,
    has_parking,
  }));
}
