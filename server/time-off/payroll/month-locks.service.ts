import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { daysOf, firstDayOf, lastDayOf, type Month } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { asMonth, defineMessages, msg } from '../../contract/messages';
import { refreshOf, STREAMS } from '../../contract/realtime';
import type { EventType } from '../../contract/record-kinds';
import { assertMonthOpen } from '../../people/dated-changes/dated-changes';
import { personWithId } from '../../platform/access/person';
import { RecordSource } from '../../platform/database/record-source';
import { authorStamp } from '../../platform/database/record.entity';
import type { Page } from '../../platform/database/select-page';
import { allOf, sql } from '../../platform/database/sql';
import { insertMany, insertOne, update } from '../../platform/database/writes';
import { conflict } from '../../platform/errors/api-error';
import { type PageQuery, windowOf } from '../../platform/http/paging';
import { type DomainEvent, loggedEvent } from '../../platform/unit-of-work/domain-event';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { chunksOf } from '../../platform/utils/chunks';
import { assertDefined, idsOf } from '../../platform/utils/collections';
import { type Calendars, loadCalendars, lockTimeOff } from '../calendars/calendars';
import { TIME_REQUESTS } from '../time-requests/time-request.presenter';
import { LockedMonthEntity } from './locked-month.entity';
import { PayrollLineEntity } from './payroll-line.entity';
import { loadPayrollLines } from './payroll-lines';
import { loadPayrollMembers } from './payroll-members';
import type { LockedMonth } from './payroll.dto';

const ERRORS = defineMessages('payroll', {
  requestsPending:
    '{month} cannot be locked while {count, plural, one {# request is} other {# requests are}} pending',
});

const LOCKED_MONTHS = new RecordSource<LockedMonth>({
  what: msg('Locked month'),
  id: sql`l.id`,
  columns: sql`l.id, l.version, l.created_at, l.updated_at, l.month, ${personWithId(sql`l.created_by`)} AS created_by`,
  from: sql`locked_months l`,
  exists: sql`l.unlocked_at IS NULL`,
});

@Injectable()
export class MonthLocksService {
  constructor(private readonly manager: EntityManager) {}

  list(paging: PageQuery): Promise<Page<LockedMonth>> {
    return LOCKED_MONTHS.page(this.manager, {
      where: allOf(),
      orderBy: sql`l.month DESC`,
      window: windowOf(paging, LIMITS.pageSize),
    });
  }

  async lock(tx: Transaction, month: Month): Promise<LockedMonth> {
    const { manager } = tx;
    await lockTimeOff(tx);
    const calendars = await loadCalendars(tx);
    assertMonthOpen(calendars, firstDayOf(month));
    const pending = await TIME_REQUESTS.count(
      manager,
      sql`r.status = 'PENDING' AND r.date BETWEEN ${firstDayOf(month)} AND ${lastDayOf(month)}`,
    );
    if (pending > 0)
      throw conflict(ERRORS.requestsPending({ month: asMonth(month), count: pending }));

    const row = { ...authorStamp(tx), month };
    const lines = await linesToStore(tx, calendars, row);
    await insertOne(tx, LockedMonthEntity, row);
    for (const chunk of chunksOf(lines)) await insertMany(tx, PayrollLineEntity, chunk);
    const lock = await LOCKED_MONTHS.load(manager, row.id);
    tx.emit(lockEvent('month.locked', lock));
    return lock;
  }

  /** Changes no figure: the month's terms are dated, and its leave is reassessed only when a write affects it. */
  async unlock(tx: Transaction, id: string): Promise<void> {
    await lockTimeOff(tx);
    const lock = await LOCKED_MONTHS.load(tx.manager, id);
    await update(tx, LockedMonthEntity, { id }, { unlocked_at: tx.now });
    tx.emit(lockEvent('month.unlocked', lock));
  }
}

async function linesToStore(
  { manager }: Transaction,
  calendars: Calendars,
  lock: { id: string; month: Month },
): Promise<PayrollLineEntity[]> {
  const dates = daysOf(lock.month);
  const members = (await loadPayrollMembers(manager, calendars, { dates })).filter(
    ({ is_staff, has_parking, has_requests }) => is_staff || has_parking || has_requests,
  );
  const lines = await loadPayrollLines(manager, calendars, { memberIds: idsOf(members), dates });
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

function lockEvent(type: EventType, { id, month }: LockedMonth): DomainEvent {
  const subject = { kind: 'locked-month', id, name: asMonth(month), project_id: null } as const;
  return loggedEvent(type, subject, {
    streams: [STREAMS.studio],
    change: refreshOf('locked-month'),
  });
}
