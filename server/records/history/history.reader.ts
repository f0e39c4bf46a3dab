import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { OMITTED_VALUE } from '../../contract/activity';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { msg } from '../../contract/messages';
import { isClient, type Viewer } from '../../contract/people';
import type { KindName } from '../../contract/record-kinds';
import { withInstants } from '../../platform/database/instants';
import { bytesOf, type LongPage, selectLongPage } from '../../platform/database/long-page';
import type { WithDates } from '../../platform/database/record.entity';
import { allOf, anyOf, hasRows, joinSql, type Sql, sql } from '../../platform/database/sql';
import { notFound } from '../../platform/errors/api-error';
import { type PageQuery, windowOf } from '../../platform/http/paging';
import { mapInTimeSlices } from '../../platform/utils/time-slices';
import { KindRegistry } from '../registry/kind-registry';
import { RecordsReader } from '../registry/records.reader';
import { type History, type HistoryLine, LONGEST_EMBEDDED_VALUE } from './history.dto';

type Values = HistoryLine['data'];
type IsOmitted = (field: string, value: unknown) => boolean;

function omitting(values: Values, isOmitted: IsOmitted): Values {
  if (!values) return null;
  return Object.fromEntries(
    Object.entries(values).map(([field, value]) => [
      field,
      isOmitted(field, value) ? OMITTED_VALUE : value,
    ]),
  );
}

const isLong: IsOmitted = (_field, value) => JSON.stringify(value).length > LONGEST_EMBEDDED_VALUE;

/** Which lines of the log a history has, and which of their values its reader is not shown. */
export interface HistoryLines {
  where: Sql;
  omitted: string[];
  /** An array of the fields that are left out altogether. */
  hidden?: Sql;
}

/** Clients read these as they are now, so that the team can take back what it should not have written. */
const TEXTS_KEPT_FROM_CLIENTS = ['description', 'expected_result'];

/** The size of a row of `activity_logs`, which may hold two descriptions. */
export const LOGGED_BYTES = sql`${bytesOf(sql`old_data::text`)} + ${bytesOf(sql`data::text`)}`;

@Injectable()
export class HistoryReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly kinds: KindRegistry,
    private readonly records: RecordsReader,
  ) {}

  /** The latest lines, to go inside a record that the viewer is known to see. */
  async embeddedIn(viewer: Viewer, id: string): Promise<HistoryLine[]> {
    const lines = await this.linesOf(this.linesAbout(viewer, id), {});
    return mapInTimeSlices(lines.data, (line) => ({
      ...line,
      old_data: omitting(line.old_data, isLong),
      data: omitting(line.data, isLong),
    }));
  }

  async historyOf(viewer: Viewer, kind: KindName, id: string, paging: PageQuery): Promise<History> {
    const record = await this.records.find(this.manager, viewer, id);
    if (record.kind !== kind) throw notFound(msg('Record'));
    return this.historyFrom(this.linesAbout(viewer, id), paging);
  }

  /** For lines that the viewer is known to see. */
  async historyFrom(lines: HistoryLines, paging: PageQuery): Promise<History> {
    // Asked first, so that a "no" holds for the lines that are read next.
    const unlogged = sql`deliveries WHERE consumer = 'activity' AND parked_at IS NULL`;
    const is_behind = await hasRows(this.manager, unlogged);
    return { ...(await this.linesOf(lines, paging)), is_behind };
  }

  /** Of any kind in a project: a converted record keeps its id, and so the lines of what it was. */
  private linesAbout(viewer: Viewer, id: string): HistoryLines {
    const kinds = this.kinds.having('history').filter(([, { columns }]) => columns);
    const hidden = kinds.flatMap(([, { history }]) => history.hiddenFields?.(viewer, id) ?? []);
    return {
      where: allOf(
        anyOf([
          sql`entity_type = ANY(${kinds.map(([kind]) => kind)}) AND entity_id = ${id}`,
          ...kinds.flatMap(([, { history }]) => history.moreLines?.(viewer, id) ?? []),
        ]),
        isClient(viewer) &&
          sql`created_at > ALL(SELECT moved_at FROM former_codes WHERE record_id = ${id} AND changed_clients)`,
      ),
      hidden: hidden.length > 0 ? sql`(${joinSql(hidden, ' || ')})` : undefined,
      omitted: isClient(viewer) ? TEXTS_KEPT_FROM_CLIENTS : [],
    };
  }

  /** By event id, which is the order in which things happened; workers may log in any order. */
  private linesOf(
    { where, omitted, hidden }: HistoryLines,
    paging: PageQuery,
  ): Promise<LongPage<HistoryLine>> {
    const isOmitted: IsOmitted = (field) => omitted.includes(field);
    const shown = (values: Sql): Sql => (hidden ? sql`${values} - ${hidden} AS ${values}` : values);
    return selectLongPage(this.manager, {
      id: sql`id`,
      bytes: LOGGED_BYTES,
      columns: sql`id, action, ${shown(sql`old_data`)}, ${shown(sql`data`)}, created_at,
        (SELECT json_build_object('id', id, 'name', invoker_name, 'avatar', avatar)
          FROM members WHERE id = invoker_id) AS invoker`,
      from: sql`activity_logs`,
      where: allOf(where, hidden && sql`(data <> '{}' AND data - ${hidden} = '{}') IS NOT TRUE`),
      orderBy: sql`event_id DESC`,
      window: windowOf(paging, DEFAULT_WORK_PAGE_SIZE),
      present: (row: WithDates<HistoryLine>) => ({
        ...withInstants(row),
        old_data: omitting(row.old_data, isOmitted),
        data: omitting(row.data, isOmitted),
      }),
    });
  }
}
