import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { weekOf } from '../../contract/dates';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import type { Viewer } from '../../contract/people';
import { Clock } from '../../platform/clock/clock';
import { type Page, selectPage } from '../../platform/database/select-page';
import { allOf, contains, isAnyOf, jsonList, nameOrder, sql } from '../../platform/database/sql';
import { windowOf } from '../../platform/http/paging';
import { assertDefined } from '../../platform/utils/collections';
import { COUNTS_IN_MILESTONE } from '../../work/milestones/milestone.presenter';
import { visibleTo } from '../../work/projects/project-sql';
import { weeksIn } from '../weeks/weeks.dto';
import { TimelineProject, TimelineQuery } from './timeline.dto';

@Injectable()
export class TimelineReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly clock: Clock,
  ) {}

  async list(viewer: Viewer, filter: TimelineQuery): Promise<Page<TimelineProject>> {
    const weeks = weeksIn(filter, await this.clock.today(this.manager));
    const goals = sql`week_goals g WHERE milestone_id = ms.id AND deleted_at IS NULL AND ${COUNTS_IN_MILESTONE}`;
    const marks = jsonList(
      sql`to_json(mark)`,
      sql`(SELECT 'milestone' AS kind, id, name, due_date AS date,
             (SELECT coalesce(bool_and(status = 'COMPLETED'), false) FROM ${goals}) AS is_done
           FROM milestones ms WHERE project_id = p.id AND deleted_at IS NULL
           UNION ALL
           SELECT 'release', id, name, target_date, status = 'CLIENT_CONFIRMED' FROM releases WHERE project_id = p.id AND deleted_at IS NULL
          ) AS mark WHERE date BETWEEN ${weeks[0]} AND ${weekOf(assertDefined(weeks.at(-1))).end_date}`,
      sql`date, kind, id`,
    );
    return selectPage<TimelineProject>(this.manager, {
      columns: sql`p.id, p.name, p.logo, p.status, p.start_date, ${marks} AS marks,
        date_trunc('week', p.start_date::timestamp)::date + 7 * p.duration - 1 AS end_date`,
      from: sql`projects p`,
      where: allOf(
        visibleTo(viewer),
        contains(sql`p.name || ' ' || p.prefix`, filter.name),
        isAnyOf(sql`p.status`, filter.statuses),
        isAnyOf(sql`p.type`, filter.types),
      ),
      orderBy: sql`p.start_date, ${nameOrder(sql`p.name`)}, p.id`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
  }
}
