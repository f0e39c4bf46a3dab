import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import type { Viewer } from '../../contract/people';
import { type Page, selectPage } from '../../platform/database/select-page';
import { sql } from '../../platform/database/sql';
import { notFound } from '../../platform/http/api-error';
import { type PageQuery, windowOf } from '../../platform/http/paging';
import { BugsReader } from '../../work/bugs/bugs.reader';
import { findRecord, type WorkKind } from '../../work/records/work-records';
import { KINDS_WITH_HISTORY } from './activity-recorder';
import type { BugWithHistory, HistoryLine } from './activity.dto';

type HistoryRow = Omit<HistoryLine, 'created_at'> & { created_at: Date };

@Injectable()
export class ActivityReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly bugs: BugsReader,
  ) {}

  async bugWithHistory(viewer: Viewer, id: string): Promise<BugWithHistory> {
    const bug = await this.bugs.get(viewer, id);
    return { ...bug, activity_logs: (await this.linesOf(id, {})).data };
  }

  async historyOf(
    viewer: Viewer,
    kind: WorkKind,
    id: string,
    paging: PageQuery,
  ): Promise<Page<HistoryLine>> {
    const record = await findRecord(this.dataSource.manager, viewer, id);
    if (record.kind !== kind) throw notFound('Record');
    return this.linesOf(id, paging);
  }

  /**
   * By event id, which is the order in which things happened; workers may log in any order. A
   * converted record keeps its id, and so the lines of what it was.
   */
  private linesOf(id: string, paging: PageQuery): Promise<Page<HistoryLine>> {
    return selectPage(this.dataSource.manager, {
      columns: sql`id, action, old_data, data, created_at,
        (SELECT json_build_object('id', id, 'name', invoker_name, 'avatar', avatar)
          FROM members WHERE id = invoker_id) AS invoker`,
      from: sql`activity_logs`,
      where: sql`entity_type = ANY(${KINDS_WITH_HISTORY}) AND entity_id = ${id}`,
      orderBy: sql`event_id DESC`,
      window: windowOf(paging, DEFAULT_WORK_PAGE_SIZE),
      present: (row: HistoryRow) => ({ ...row, created_at: row.created_at.toISOString() }),
    });
  }
}
