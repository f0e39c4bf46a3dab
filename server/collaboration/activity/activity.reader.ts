import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import type { Viewer } from '../../contract/people';
import { type Page, selectPage } from '../../platform/database/select-page';
import { sql } from '../../platform/database/sql';
import { type PageQuery, windowOf } from '../../platform/http/paging';
import { TasksReader } from '../../work/tasks/tasks.reader';
import type { HistoryLine } from './activity.dto';

type HistoryRow = Omit<HistoryLine, 'created_at'> & { created_at: Date };

@Injectable()
export class ActivityReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly tasks: TasksReader,
  ) {}

  /** By event id, which is the order in which things happened; workers may log in any order. */
  async historyOfTask(viewer: Viewer, id: string, paging: PageQuery): Promise<Page<HistoryLine>> {
    await this.tasks.get(viewer, id);
    return selectPage(this.dataSource.manager, {
      columns: sql`id, action, old_data, data, created_at,
        CASE WHEN invoker_id IS NOT NULL THEN json_build_object('id', invoker_id, 'name', invoker_name) END AS invoker`,
      from: sql`activity_logs`,
      where: sql`entity_type = 'task' AND entity_id = ${id}`,
      orderBy: sql`event_id DESC`,
      window: windowOf(paging, DEFAULT_WORK_PAGE_SIZE),
      present: (row: HistoryRow) => ({ ...row, created_at: row.created_at.toISOString() }),
    });
  }
}
