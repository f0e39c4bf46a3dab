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
import type { Work } from '../../platform/unit-of-work/unit-of-work';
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

async function assertFree({ manager }: Work, open: OpenDates, dates: Day[]): Promise<void> {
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

  async create(work: Work, input: CreateHoliday): Promise<Holiday> {
    return assertDefined((await this.createMany(work, [input]))[0]);
  }

  async createMany(work: Work, items: CreateHoliday[]): Promise<Holiday[]> {
    if (items.length === 0) return [];
    const { manager } = work;
    const dates = items.map(({ date }) => date);
    await assertFree(work, await this.datedChanges.lock(work), dates);
    const rows = items.map((item) => ({ ...item, ...authorStamp(work) }));
    await this.datedChanges.apply(work, newHolidaysOn(dates), () =>
      insertMany(work, HolidayEntity, rows),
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
    const store = (): Promise<void> => updateRecord(work, HolidayEntity, id, columns);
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
    const change = { from: before.date, cancellationNotice: HOLIDAY_NOTICES.deleted };
    await this.datedChanges.apply(work, change, () => softDelete(work, HolidayEntity, { id }));
    work.emit(holidayEvent('holiday.deleted', { before }));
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
