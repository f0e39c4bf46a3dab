import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { mondayOf, type Period, shiftWeek } from '../../contract/dates';
import type { Viewer } from '../../contract/people';
import { weeksOfPeriod } from '../../contract/points';
import { IS_STAFF } from '../../people/members/member-sql';
import { Clock } from '../../platform/clock/clock';
import { type Page, selectPage } from '../../platform/database/select-page';
import { allOf, contains, nameOrder, queryIds, sql, type Sql } from '../../platform/database/sql';
import { windowOf } from '../../platform/http/paging';
import { uniqueIds } from '../../platform/utils/collections';
import { visibleEvenIfDeleted, visibleTo } from '../../work/projects/project-sql';
import { assertSeesReportOf, reportsVisibleTo } from '../reports/report.policy';
import { isWithin } from '../reports/week-lines';
import { POINT_ENTRIES, presentEntry } from './point-entry.presenter';
import type {
  PeriodQuery,
  Player,
  PointEntry,
  PointsQuery,
  RankedProject,
  TotalsQuery,
} from './points.dto';
import { CURRENT_STREAK_FIRST } from './week-score';

const BOARD_PAGE_SIZE = 20;

interface Board {
  /** Joins the entries `e` to the members `m`. */
  entries: Sql;
  among: Sql;
  name: Sql;
}

@Injectable()
export class PointsReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly clock: Clock,
  ) {}

  async history(
    viewer: Viewer,
    { member_id = viewer.id, ...paging }: PointsQuery,
  ): Promise<Page<PointEntry>> {
    await assertSeesReportOf(this.manager, viewer, member_id);
    const { data, total } = await POINT_ENTRIES.page(this.manager, {
      where: sql`e.member_id = ${member_id}`,
      orderBy: sql`e.week_time_id DESC, e.created_at DESC, e.created_by IS NULL, e.id`,
      window: windowOf(paging),
    });

    const projectIds = uniqueIds(data.flatMap(({ items }) => items.map((item) => item.project_id)));
    const visible = await queryIds(
      this.manager,
      sql`SELECT p.id FROM projects p WHERE p.id = ANY(${projectIds}) AND (${visibleEvenIfDeleted(viewer)})`,
    );
    return { total, data: data.map((entry) => presentEntry(entry, visible)) };
  }

  async players(viewer: Viewer, filter: PeriodQuery, areEngineers: boolean): Promise<Page<Player>> {
    const inPeriod = isWithin(sql`e.week_time_id`, await this.spanOf(filter));
    return this.ranked(viewer, filter, {
      entries: sql`JOIN point_entries e ON e.member_id = m.id AND ${inPeriod}`,
      among: allOf(areEngineers && sql`e.is_engineer`),
      name: sql`(array_agg(e.member_name ORDER BY e.week_time_id DESC, e.created_by IS NOT NULL, e.created_at))[1]`,
    });
  }

  /** All of staff, with all the points that they have ever had. Leavers with entries are listed too, for corrections. */
  totals(viewer: Viewer, filter: TotalsQuery): Promise<Page<Player>> {
    return this.ranked(viewer, filter, {
      entries: sql`LEFT JOIN point_entries e ON e.member_id = m.id`,
      among: sql`${IS_STAFF} AND (m.status = 'Active' OR e.id IS NOT NULL)`,
      name: sql`m.name`,
    });
  }

  async projects(viewer: Viewer, filter: PeriodQuery): Promise<Page<RankedProject>> {
    return selectPage(this.manager, {
      columns: sql`*`,
      from: sql`(
        SELECT *, rank() OVER (ORDER BY percent DESC) AS rank FROM (
          SELECT p.id, p.name, p.logo, count(*) AS total_goals,
            count(*) FILTER (WHERE g.status = 'COMPLETED') AS completed_goals,
            round(100 * avg((g.status = 'COMPLETED')::integer), 2) AS percent
          FROM projects p JOIN week_goals g ON g.project_id = p.id AND g.deleted_at IS NULL
          WHERE ${visibleTo(viewer)} AND ${isWithin(sql`g.week_time_id`, await this.spanOf(filter))}
            AND g.week_time_id <= ${await this.clock.today(this.manager)}
          GROUP BY p.id) AS counted) AS ranked`,
      where: allOf(),
      orderBy: sql`rank, ${nameOrder(sql`name`)}, id`,
      window: windowOf(filter, BOARD_PAGE_SIZE),
    });
  }

  private ranked(
    viewer: Viewer,
    filter: TotalsQuery,
    { entries, among, name }: Board,
  ): Promise<Page<Player>> {
    return selectPage(this.manager, {
      columns: sql`m.id, ranked.name, m.avatar, rank, points, top_points, multiplier, (${reportsVisibleTo(viewer)}) AS is_open`,
      from: sql`(
        SELECT m.id, ${name} AS name,
          coalesce(sum(e.points), 0) AS points, rank() OVER (ORDER BY coalesce(sum(e.points), 0) DESC) AS rank,
          max(coalesce(sum(e.points), 0)) OVER () AS top_points,
          coalesce((array_agg(e.multiplier ORDER BY ${CURRENT_STREAK_FIRST}) FILTER (WHERE e.reason IS NULL))[1], 1) AS multiplier
        FROM members m ${entries} WHERE ${among} GROUP BY m.id
      ) AS ranked JOIN members m USING (id)`,
      where: allOf(contains(sql`ranked.name`, filter.name)),
      orderBy: sql`rank, ${nameOrder(sql`ranked.name`)}, m.id`,
      window: windowOf(filter, BOARD_PAGE_SIZE),
    });
  }

  private async spanOf({ period = 'MONTH', date }: PeriodQuery): Promise<Period> {
    return weeksOfPeriod(
      period,
      date ?? shiftWeek(mondayOf(await this.clock.today(this.manager)), -1),
    );
  }
}
