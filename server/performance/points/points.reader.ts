import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Viewer } from '../../contract/people';
import type { Page } from '../../platform/database/select-page';
import { queryIds, sql } from '../../platform/database/sql';
import { windowOf } from '../../platform/http/paging';
import { uniqueIds } from '../../platform/utils/collections';
import { sightOf } from '../../work/projects/project-sql';
import { assertSeesReportOf } from '../reports/report.policy';
import { presentEntry, POINT_ENTRIES } from './point-entry.presenter';
import type { PointEntry, PointsQuery } from './points.dto';

@Injectable()
export class PointsReader {
  constructor(private readonly dataSource: DataSource) {}

  async history(
    viewer: Viewer,
    { member_id = viewer.id, ...paging }: PointsQuery,
  ): Promise<Page<PointEntry>> {
    const { manager } = this.dataSource;
    await assertSeesReportOf(manager, viewer, member_id);
    const { data, total } = await POINT_ENTRIES.page(manager, {
      where: sql`e.member_id = ${member_id}`,
      orderBy: sql`e.week_time_id DESC, e.created_at DESC, e.created_by IS NULL, e.id`,
      window: windowOf(paging),
    });

    const projectIds = uniqueIds(data.flatMap(({ items }) => items.map((item) => item.project_id)));
    const visible = await queryIds(
      manager,
      sql`SELECT p.id FROM projects p WHERE p.id = ANY(${projectIds}) AND (${sightOf(viewer)})`,
    );
    return { total, data: data.map((entry) => presentEntry(entry, visible)) };
  }
}
