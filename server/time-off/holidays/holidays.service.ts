import { Injectable } from '@nestjs/common';
import { type Day, formatDay } from '../../contract/dates';
import { authorStamp } from '../../platform/database/record.entity';
import { removeRows, reviseRows } from '../../platform/database/rows';
import { insertRows, sql } from '../../platform/database/sql';
import { conflict } from '../../platform/http/api-error';
import { changesAsked } from '../../platform/http/expected';
import { isEmpty } from '../../platform/records';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { assertMonthOpen, lockTimeBook, type TimeBook } from '../time-book';
import { removeTimeRequests } from '../time-requests/time-request-remover';
import { IS_STANDING, TIME_REQUESTS } from '../time-requests/time-request.presenter';
import { holidayEvent } from './holiday.events';
import { HOLIDAYS } from './holiday.presenter';
import type { CreateHoliday, Holiday, UpdateHoliday } from './holidays.dto';

/** Nobody is charged for a holiday: what was booked on it is cancelled, and its member told. */
async function clearDay(work: Work, book: TimeBook, date: Day): Promise<void> {
  assertMonthOpen(book, date);
  if (book.holidays.has(date)) throw conflict(`${formatDay(date)} is already a holiday`, 'date');
  const booked = await TIME_REQUESTS.where(
    work.manager,
    sql`${IS_STANDING} AND r.date = ${date} AND r.type <> 'OT'`,
  );
  await removeTimeRequests(work, book, booked, 'added a holiday, and so cancelled');
}

@Injectable()
export class HolidaysService {
  async create(work: Work, input: CreateHoliday): Promise<Holiday> {
    await clearDay(work, await lockTimeBook(work), input.date);
    const row = { ...input, ...authorStamp(work) };
    await insertRows(work.manager, sql`holidays`, [row]);

    const after = await HOLIDAYS.load(work.manager, row.id);
    work.emit(holidayEvent('holiday.created', { after }));
    return after;
  }

  async update(work: Work, id: string, input: UpdateHoliday): Promise<Holiday> {
    const book = await lockTimeBook(work);
    const before = await HOLIDAYS.load(work.manager, id);
    const columns = changesAsked(before, input);
    if (isEmpty(columns)) return before;
    if (columns.date) {
      assertMonthOpen(book, before.date);
      await clearDay(work, book, columns.date);
    }
    await reviseRows(work, sql`holidays`, sql`date, name`, [{ id, columns }]);

    const after = await HOLIDAYS.load(work.manager, id);
    work.emit(holidayEvent('holiday.updated', { before, after }));
    return after;
  }

  async remove(work: Work, id: string): Promise<void> {
    const book = await lockTimeBook(work);
    const before = await HOLIDAYS.load(work.manager, id);
    assertMonthOpen(book, before.date);
    await removeRows(work, sql`holidays`, [id]);
    work.emit(holidayEvent('holiday.deleted', { before }));
  }
}
