import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { LINES_COUNTED_AHEAD } from '../../contract/activity';
import { shiftDay, startOfDayIn } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { defineMessages } from '../../contract/messages';
import { KIND_NAMES } from '../../contract/record-kinds';
import type { SheetColumn } from '../../contract/time-sheets';
import type { Actor } from '../../platform/access/actor';
import { Clock } from '../../platform/clock/clock';
import { type LongPage, selectLongPage } from '../../platform/database/long-page';
import type { PageWindow } from '../../platform/database/select-page';
import { allOf, query, type Sql, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors/api-error';
import type { Named } from '../../platform/http/common.dto';
import { assertDateOrder, windowOf } from '../../platform/http/paging';
import { inLocale } from '../../platform/locale/in-locale';
import { type LongList, mapBatches } from '../../platform/utils/streamed-list';
import { mapInTimeSlices } from '../../platform/utils/time-slices';
import { LOGGED_BYTES } from '../history/history.reader';
import { KindRegistry } from '../registry/kind-registry';
import type { LogFilter, LogLine, LogQuery } from './activity.dto';
import { LOG_COLUMNS, type LogRow, logSheetColumns, presentLine } from './activity.presenter';
import { idsAmong, type Names } from './logged-values';

const LOG_PAGE_SIZE = 50;

const MESSAGES = defineMessages('log', {
  tooManyLines: 'An export may hold at most {max, number} lines. Choose fewer days.',
});

function linesMatching(filter: LogFilter, timeZone: string): Sql {
  const { member_id, project_id, kind, entity_id, start_date, end_date } = filter;
  assertDateOrder(filter);
  return allOf(
    // Nobody is shown a line of a kind that no longer has a rule.
    !kind && sql`l.entity_type = ANY(${KIND_NAMES})`,
    member_id && sql`l.invoker_id = ${member_id}`,
    project_id && sql`l.project_id = ${project_id}`,
    kind && sql`l.entity_type = ${kind}`,
    entity_id && sql`l.entity_id = ${entity_id}`,
    start_date && sql`l.created_at >= ${startOfDayIn(timeZone, start_date)}`,
    end_date && sql`l.created_at < ${startOfDayIn(timeZone, shiftDay(end_date, 1))}`,
  );
}

@Injectable()
export class ActivityReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
    private readonly kinds: KindRegistry,
  ) {}

  async list(
    viewer: Actor,
    filter: LogQuery,
  ): Promise<LongPage<LogLine> & { is_total_exact: boolean }> {
    const window = windowOf(filter, LOG_PAGE_SIZE);
    const countsUpTo = window.offset + LINES_COUNTED_AHEAD;
    const page = await this.read(viewer, filter, window, countsUpTo);
    return { ...page, is_total_exact: page.total < countsUpTo };
  }

  async sheet(
    viewer: Actor,
    filter: LogFilter,
  ): Promise<{ columns: SheetColumn<LogLine>[]; lines: LongList<LogLine> }> {
    const most = LIMITS.exportRows;
    const { total } = await this.read(viewer, filter, { offset: 0, limit: 1 }, most + 1);
    if (total > most) throw invalid('start_date', MESSAGES.tooManyLines({ max: most }));
    const { data } = await this.read(viewer, filter, { offset: 0, limit: most }, most);
    return {
      columns: logSheetColumns(await this.clock.timeZone(this.dataSource.manager)),
      lines: data,
    };
  }

  private async read(
    viewer: Actor,
    filter: LogFilter,
    window: PageWindow,
    countsUpTo: number,
  ): Promise<LongPage<LogLine>> {
    const { data, total } = await selectLongPage(this.dataSource.manager, {
      id: sql`l.id`,
      bytes: LOGGED_BYTES,
      columns: sql`${LOG_COLUMNS}, ${this.kinds.visibleTo(viewer, sql`l.entity_type`, sql`l.entity_id`)} AS is_visible`,
      from: sql`activity_logs l`,
      where: linesMatching(filter, await this.clock.timeZone(this.dataSource.manager)),
      orderBy: sql`l.created_at DESC, l.event_id DESC`,
      window,
      countsUpTo,
      present: (row: LogRow) => row,
    });
    const present = async (rows: LogRow[]): Promise<LogLine[]> => {
      const names = await this.namesOf(idsAmong(rows));
      return mapInTimeSlices(rows, (row) =>
        inLocale(viewer.locale, () => presentLine(row, { viewer, names, kinds: this.kinds })),
      );
    };
    return { total, data: await mapBatches(data, present) };
  }

  private async namesOf(ids: string[]): Promise<Names> {
    const members = await query<Named>(
      this.dataSource.manager,
      sql`SELECT id, name FROM members WHERE id = ANY(${ids})`,
    );
    return new Map(members.map(({ id, name }) => [id, name]));
  }
}
