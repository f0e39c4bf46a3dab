import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { isClient, type Viewer } from '../../contract/people';
import { type LongPage, selectLongPage } from '../../platform/database/long-page';
import { allOf, queryOne, type Sql, sql } from '../../platform/database/sql';
import { notFound } from '../../platform/http/api-error';
import { type PageQuery, windowOf } from '../../platform/http/paging';
import { mapInTimeSlices } from '../../platform/time-slices';
import { findRecord, type WorkKind } from '../records/work-records';
import { type History, type HistoryLine, LONGEST_EMBEDDED_VALUE } from './history.dto';
import { ACTION_KEPT_FROM_CLIENTS, KINDS_WITH_HISTORY, LOGGED_BYTES } from './history-rules';

type HistoryRow = Omit<HistoryLine, 'created_at'> & { created_at: Date };

function withoutLongValues(values: HistoryLine['data']): HistoryLine['data'] {
  if (!values) return null;
  return Object.fromEntries(
    Object.entries(values).map(([field, value]) => [
      field,
      JSON.stringify(value).length > LONGEST_EMBEDDED_VALUE ? '…' : value,
    ]),
  );
}

/** A converted record keeps its id, and so the lines of what it was. A task has its deliverable's too. */
const isAboutWork = (viewer: Viewer, id: string): Sql =>
  allOf(
    sql`(entity_type = ANY(${KINDS_WITH_HISTORY}) AND entity_id = ${id})
      OR (entity_type = 'deliverable' AND entity_id = (SELECT id FROM deliverables WHERE task_id = ${id}))`,
    isClient(viewer) && sql`action <> ${ACTION_KEPT_FROM_CLIENTS}`,
  );

@Injectable()
export class HistoryReader {
  constructor(private readonly dataSource: DataSource) {}

  /** The latest lines, to go inside a record that the viewer is known to see. */
  async embeddedIn(viewer: Viewer, id: string): Promise<HistoryLine[]> {
    const lines = await this.linesOf(isAboutWork(viewer, id), {});
    return mapInTimeSlices(lines.data, (line) => ({
      ...line,
      old_data: withoutLongValues(line.old_data),
      data: withoutLongValues(line.data),
    }));
  }

  async historyOf(viewer: Viewer, kind: WorkKind, id: string, paging: PageQuery): Promise<History> {
    const record = await findRecord(this.dataSource.manager, viewer, id);
    if (record.kind !== kind) throw notFound('Record');
    return this.historyWhere(isAboutWork(viewer, id), paging);
  }

  /** For lines that the viewer is known to see. */
  async historyWhere(where: Sql, paging: PageQuery, hiddenFields?: string[]): Promise<History> {
    // Asked first, so that a "no" holds for the lines that are read next.
    const { is_behind } = await queryOne<Pick<History, 'is_behind'>>(
      this.dataSource.manager,
      sql`SELECT EXISTS (SELECT FROM deliveries WHERE consumer = 'activity' AND parked_at IS NULL) AS is_behind`,
    );
    return { ...(await this.linesOf(where, paging, hiddenFields)), is_behind };
  }

  /** By event id, which is the order in which things happened; workers may log in any order. */
  private linesOf(
    where: Sql,
    paging: PageQuery,
    hiddenFields: string[] = [],
  ): Promise<LongPage<HistoryLine>> {
    return selectLongPage(this.dataSource.manager, {
      id: sql`id`,
      bytes: LOGGED_BYTES,
      columns: sql`id, action, created_at,
        old_data - ${hiddenFields}::text[] AS old_data, data - ${hiddenFields}::text[] AS data,
        (SELECT json_build_object('id', id, 'name', invoker_name, 'avatar', avatar)
          FROM members WHERE id = invoker_id) AS invoker`,
      from: sql`activity_logs`,
      where,
      orderBy: sql`event_id DESC`,
      window: windowOf(paging, DEFAULT_WORK_PAGE_SIZE),
      present: (row: HistoryRow) => ({ ...row, created_at: row.created_at.toISOString() }),
    });
  }
}
