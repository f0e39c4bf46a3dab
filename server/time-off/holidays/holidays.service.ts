import { Injectable } from '@nestjs/common';
import { type Day, formatDay } from '../../contract/dates';
import {
  assertMonthOpen,
  type DatedChange,
  DatedChanges,
  type OpenDates,
} from '../../people/dated-changes/dated-changes';
import { authorStamp } from '../../platform/database/record.entity';
import { removeRows, reviseRows } from '../../platform/database/rows';
import { insertRows, sql } from '../../platform/database/sql';
import { conflict } from '../../platform/errors/api-error';
import { changesAsked } from '../../platform/http/expected';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, idsOf, isEmpty } from '../../platform/utils/collections';
import { holidayEvent } from './holiday.events';
import { HOLIDAYS } from './holiday.presenter';
import type { CreateHoliday, Holiday, UpdateHoliday } from './holidays.dto';

/** Nobody is charged for a holiday: what was booked on it is cancelled, and its member told. */
const newHolidaysOn = (dates: Day[]): DatedChange => ({
  from: dates.toSorted()[0],
  cause: 'added a holiday',
});

async function assertFree({ manager }: Work, open: OpenDates, dates: Day[]): Promise<void> {
  const taken = new Set(
    (await HOLIDAYS.where(manager, sql`date = ANY(${dates})`)).map(({ date }) => date),
  );
  for (const date of dates) {
    assertMonthOpen(open, date);
    if (taken.has(date)) throw conflict(`${formatDay(date)} is already a holiday`, 'date');
    taken.add(date);
  }
}

@Injectable()
export class HolidaysService {
  constructor(private readonly datedChanges: DatedChanges) {}

  async create(work: Work, input: CreateHoliday): Promise<Holiday> {
    return assertDefined((await this.createMany(work, [input]))[0]);
  }

  async createMany(work: Work, items: CreateHoliday[]): Promise<Holiday[]> {
    if (items.length === 0) return [];
    const { manager } = work;
    await assertFree(
      work,
      await this.datedChanges.lock(work),
      items.map(({ date }) => date),
    );
    const rows = items.map((item) => ({ ...item, ...authorStamp(work) }));
    await this.datedChanges.apply(work, newHolidaysOn(items.map(({ date }) => date)), () =>
      insertRows(manager, sql`holidays`, rows),
    );
    const holidays = await HOLIDAYS.loadAll(manager, idsOf(rows));
    work.emit(...holidays.map((after) => holidayEvent('holiday.created', { after })));
    return holidays;
  }

  async update(work: Work, id: string, input: UpdateHoliday): Promise<Holiday> {
    const open = await this.datedChanges.lock(work);
    const before = await HOLIDAYS.load(work.manager, id);
    const columns = changesAsked(before, input);
    if (isEmpty(columns)) return before;
    const store = (): Promise<void> =>
      reviseRows(work, sql`holidays`, sql`date, name`, [{ id, columns }]);
    if (columns.date) {
      assertMonthOpen(open, before.date);
      await assertFree(work, open, [columns.date]);
      await this.datedChanges.apply(work, newHolidaysOn([before.date, columns.date]), store);
    } else await store();
    const after = await HOLIDAYS.load(work.manager, id);
    work.emit(holidayEvent('holiday.updated', { before, after }));
    return after;
  }

  async remove(work: Work, id: string): Promise<void> {
    const open = await this.datedChanges.lock(work);
    const before = await HOLIDAYS.load(work.manager, id);
    assertMonthOpen(open, before.date);
    await this.datedChanges.apply(work, { from: before.date, cause: 'deleted a holiday' }, () =>
      removeRows(work, sql`holidays`, [id]),
    );
    work.emit(holidayEvent('holiday.deleted', { before }));
  }
}
