import { Injectable } from '@nestjs/common';
import { firstDayOf, formatMonth, lastDayOf, type Month } from '../../contract/dates';
import { quantityOf } from '../../contract/numbers';
import { authorStamp } from '../../platform/database/record.entity';
import { insertRows, query, sql } from '../../platform/database/sql';
import { conflict } from '../../platform/http/api-error';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { assertMonthOpen, lockTimeBook, readTimeBook } from '../time-book';
import { reassessLeave } from '../time-requests/leave-ledgers';
import { TIME_REQUESTS } from '../time-requests/time-request.presenter';
import { lockEvent } from './month-lock.events';
import { LOCKED_MONTHS } from './month-lock.presenter';
import type { LockedMonth } from './payroll.dto';
import { loadPresentTerms } from './terms';

@Injectable()
export class MonthLocksService {
  async lock(work: Work, month: Month): Promise<LockedMonth> {
    const { manager } = work;
    const book = await lockTimeBook(work);
    assertMonthOpen(book, firstDayOf(month));
    const pending = await TIME_REQUESTS.count(
      manager,
      sql`r.status = 'PENDING' AND r.date BETWEEN ${firstDayOf(month)} AND ${lastDayOf(month)}`,
    );
    if (pending > 0)
      throw conflict(
        `${formatMonth(month)} cannot be locked while ${quantityOf(pending, 'request')} ${pending === 1 ? 'is' : 'are'} pending`,
      );

    const row = {
      ...authorStamp(work),
      month,
      terms: await loadPresentTerms(manager, book.settings),
    };
    await insertRows(manager, sql`locked_months`, [row]);
    const lock = await LOCKED_MONTHS.load(manager, row.id);
    work.emit(lockEvent('month.locked', lock));
    return lock;
  }

  /** Its figures then follow today's settings and quota again. */
  async unlock(work: Work, id: string): Promise<void> {
    await lockTimeBook(work);
    const lock = await LOCKED_MONTHS.load(work.manager, id);
    await query(work.manager, sql`DELETE FROM locked_months WHERE id = ${id}`);
    await reassessLeave(work, await readTimeBook(work.manager, work.now));
    work.emit(lockEvent('month.unlocked', lock));
  }
}
