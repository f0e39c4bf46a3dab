import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { firstDayOf, formatMonth, lastDayOf, type Month } from '../../contract/dates';
import type { EventType } from '../../contract/events';
import { LIMITS } from '../../contract/limits';
import { quantityOf } from '../../contract/numbers';
import { refreshOf, STREAMS } from '../../contract/realtime';
import { personWithId } from '../../people/members/member-sql';
import { authorStamp, withInstants } from '../../platform/database/record.entity';
import { RecordSource } from '../../platform/database/record-source';
import type { Page } from '../../platform/database/select-page';
import { allOf, insertRows, query, sql } from '../../platform/database/sql';
import { conflict } from '../../platform/http/api-error';
import { type PageQuery, windowOf } from '../../platform/http/paging';
import { type DomainEvent, loggedEvent } from '../../platform/unit-of-work/domain-event';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { assertMonthOpen, lockTimeBook, readTimeBook } from '../time-book';
import { reassessLeave } from '../time-requests/leave-ledgers';
import { TIME_REQUESTS } from '../time-requests/time-request.presenter';
import type { LockedMonth } from './payroll.dto';
import { loadPresentTerms } from './terms';

const LOCKS = new RecordSource({
  what: 'Locked month',
  id: sql`l.id`,
  columns: sql`l.id, l.version, l.created_at, l.updated_at, l.month, ${personWithId(sql`l.created_by`)} AS created_by`,
  from: sql`locked_months l`,
  exists: sql`TRUE`,
  present: withInstants<LockedMonth>,
});

function lockEvent(type: EventType, { id, month }: LockedMonth): DomainEvent {
  const subject = { kind: 'locked-month', id, name: formatMonth(month), project_id: null } as const;
  return loggedEvent(type, subject, {
    streams: [STREAMS.studio],
    change: refreshOf('locked-month'),
  });
}

@Injectable()
export class MonthLocks {
  constructor(private readonly dataSource: DataSource) {}

  list(paging: PageQuery): Promise<Page<LockedMonth>> {
    return LOCKS.page(this.dataSource.manager, {
      where: allOf(),
      orderBy: sql`l.month DESC`,
      window: windowOf(paging, LIMITS.pageSize),
    });
  }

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
    const lock = await LOCKS.load(manager, row.id);
    work.emit(lockEvent('month.locked', lock));
    return lock;
  }

  /** Its figures then follow today's settings and quota again. */
  async unlock(work: Work, id: string): Promise<void> {
    await lockTimeBook(work);
    const lock = await LOCKS.load(work.manager, id);
    await query(work.manager, sql`DELETE FROM locked_months WHERE id = ${id}`);
    await reassessLeave(work, await readTimeBook(work.manager, work.now));
    work.emit(lockEvent('month.unlocked', lock));
  }
}
