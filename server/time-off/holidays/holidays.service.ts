import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { asDay, defineMessages, msg } from '../../contract/messages';
import { refreshOf, STREAMS } from '../../contract/realtime';
import type { EventType } from '../../contract/record-kinds';
import {
  assertMonthOpen,
  type DatedChange,
  DatedChanges,
  type OpenDates,
} from '../../people/dated-changes/dated-changes';
import { RecordSource } from '../../platform/database/record-source';
import { authorStamp } from '../../platform/database/record.entity';
import { softDelete, updateRecord } from '../../platform/database/rows';
import type { Page } from '../../platform/database/select-page';
import { allOf, sql } from '../../platform/database/sql';
import { insertMany } from '../../platform/database/writes';
import { conflict } from '../../platform/errors/api-error';
import { changesAsked } from '../../platform/http/expected';
import { assertDateOrder, windowOf } from '../../platform/http/paging';
import {
  type DomainEvent,
  loggedEvent,
  snapshotsOf,
  type States,
} from '../../platform/unit-of-work/domain-event';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, idsOf, isEmpty, pick } from '../../platform/utils/collections';
import { HolidayEntity } from './holiday.entity';
import type { CreateHoliday, Holiday, HolidaysQuery, UpdateHoliday } from './holidays.dto';

const ERRORS = defineMessages('holiday', {
  dateTaken: '{date} is already a holiday',
});

const HOLIDAY_NOTICES = defineMessages('notice.holiday', {
  added: '{actor} added a holiday, and so cancelled {record}',
  deleted: '{actor} deleted a holiday, and so cancelled {record}',
});

const HOLIDAYS = new RecordSource<Holiday>({
  what: msg('Holiday'),
  id: sql`id`,
  columns: sql`id, version, created_at, updated_at, date, name`,
  from: sql`holidays`,
  exists: sql`deleted_at IS NULL`,
});

/** Requests on a new holiday are cancelled, so that they use no quota. */
const newHolidaysOn = (dates: Day[]): DatedChange => ({
  from: dates.toSorted()[0],
  cancellationNotice: HOLIDAY_NOTICES.added,
});

async function assertFree({ manager }: Transaction, open: OpenDates, dates: Day[]): Promise<void> {
  const taken = new Set(
    (await HOLIDAYS.where(manager, sql`date = ANY(${dates})`)).map(({ date }) => date),
  );
  for (const date of dates) {
    assertMonthOpen(open, date);
    if (taken.has(date)) throw conflict(ERRORS.dateTaken({ date: asDay(date) }), 'date');
    taken.add(date);
  }
}

@Injectable()
export class HolidaysService {
  constructor(
    private readonly manager: EntityManager,
    private readonly datedChanges: DatedChanges,
  ) {}

  get(id: string): Promise<Holiday> {
    return HOLIDAYS.load(this.manager, id);
  }

  list(filter: HolidaysQuery): Promise<Page<Holiday>> {
    const { start_date, end_date } = filter;
    assertDateOrder(filter);
    return HOLIDAYS.page(this.manager, {
      where: allOf(start_date && sql`date >= ${start_date}`, end_date && sql`date <= ${end_date}`),
      orderBy: sql`date`,
      window: windowOf(filter, LIMITS.pageSize),
    });
  }

  async create(tx: Transaction, input: CreateHoliday): Promise<Holiday> {
    return assertDefined((await this.createMany(tx, [input]))[0]);
  }

  async createMany(tx: Transaction, items: CreateHoliday[]): Promise<Holiday[]> {
    if (items.length === 0) return [];
    const { manager } = tx;
    const dates = items.map(({ date }) => date);
    await assertFree(tx, await this.datedChanges.lock(tx), dates);
    const rows = items.map((item) => ({ ...item, ...authorStamp(tx) }));
    await this.datedChanges.apply(tx, newHolidaysOn(dates), () =>
      insertMany(tx, HolidayEntity, rows),
    );
    const holidays = await HOLIDAYS.loadAll(manager, idsOf(rows));
    tx.emit(...holidays.map((after) => holidayEvent('holiday.created', { after })));
    return holidays;
  }

  async update(tx: Transaction, id: string, input: UpdateHoliday): Promise<Holiday> {
    const open = await this.datedChanges.lock(tx);
    const before = await HOLIDAYS.load(tx.manager, id);
    const columns = changesAsked(before, input);
    if (isEmpty(columns)) return before;
    const store = (): Promise<void> => updateRecord(tx, HolidayEntity, id, columns);
    if (columns.date) {
      assertMonthOpen(open, before.date);
      await assertFree(tx, open, [columns.date]);
      await this.datedChanges.apply(tx, newHolidaysOn([before.date, columns.date]), store);
    } else await store();
    const after = await HOLIDAYS.load(tx.manager, id);
    tx.emit(holidayEvent('holiday.updated', { before, after }));
    return after;
  }

  async remove(tx: Transaction, id: string): Promise<void> {
    const open = await this.datedChanges.lock(tx);
    const before = await HOLIDAYS.load(tx.manager, id);
    assertMonthOpen(open, before.date);
    const change = { from: before.date, cancellationNotice: HOLIDAY_NOTICES.deleted };
    await this.datedChanges.apply(tx, change, () => softDelete(tx, HolidayEntity, { id }));
    tx.emit(holidayEvent('holiday.deleted', { before }));
  }
}

function holidayEvent(type: EventType, { before, after }: States<Holiday>): DomainEvent {
  const { id, name } = assertDefined(after ?? before);
  const push = { streams: [STREAMS.studio], change: refreshOf('holiday') };
  return {
    ...loggedEvent(type, { kind: 'holiday', id, name, project_id: null }, push),
    ...snapshotsOf({ before, after }, (state) => pick(state, ['date', 'name'])),
  };
}
