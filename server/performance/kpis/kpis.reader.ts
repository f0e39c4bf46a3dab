import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import {
  KPI_LOGS_PAGE_SIZE,
  KPI_REVIEWS_PAGE_SIZE,
  periodsIn,
  reportRangeProblem,
} from '../../contract/kpis';
import { msg } from '../../contract/messages';
import type { Viewer } from '../../contract/people';
import { Clock } from '../../platform/clock/clock';
import type { Page } from '../../platform/database/select-page';
import {
  allOf,
  contains,
  jsonList,
  nameOrder,
  query,
  sql,
  type Sql,
} from '../../platform/database/sql';
import { invalid, notFound } from '../../platform/errors/api-error';
import { assertDateOrder, windowOf } from '../../platform/http/paging';
import { assigneesAsked } from '../visibility/assignee-filter';
import { holdsFor } from '../visibility/audience';
import type {
  KpiFiguresQuery,
  KpiLog,
  KpiPeriod,
  KpiReportQuery,
  KpiReview,
} from './kpi-figures.dto';
import {
  hasAssignee,
  logsAround,
  percentOf,
  periodsTable,
  targetAround,
  totalAround,
} from './kpi-sql';
import { kpiLogVisibleTo, seesFiguresOf, seesKpi } from './kpi.policy';
import { KPI_LOGS, KPI_REVIEWS, kpisFor } from './kpi.presenter';
import type { Kpi, KpisQuery } from './kpis.dto';

@Injectable()
export class KpisReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly clock: Clock,
  ) {}

  async list(viewer: Viewer, filter: KpisQuery): Promise<Page<Kpi>> {
    const { frequency, is_running } = filter;
    const assignees = assigneesAsked(viewer, filter);
    return kpisFor(viewer, await this.clock.today(this.manager)).page(this.manager, {
      where: allOf(
        holdsFor(viewer, seesKpi),
        assignees && hasAssignee(sql`a.member_id IN (${assignees})`),
        frequency && sql`k.frequency = ${frequency}`,
        is_running !== undefined && sql`k.is_running = ${is_running}`,
        contains(sql`concat_ws(' ', k.name, k.code)`, filter.name),
      ),
      orderBy: sql`k.is_running DESC, ${nameOrder(sql`k.name`)}, k.id`,
      window: windowOf(filter),
    });
  }

  async get(viewer: Viewer, id: string): Promise<Kpi> {
    const kpis = kpisFor(viewer, await this.clock.today(this.manager));
    return kpis.load(this.manager, id, holdsFor(viewer, seesKpi));
  }

  log(viewer: Viewer, id: string): Promise<KpiLog> {
    return KPI_LOGS.load(this.manager, id, kpiLogVisibleTo(viewer));
  }

  async logs(viewer: Viewer, filter: KpiFiguresQuery): Promise<Page<KpiLog>> {
    return KPI_LOGS.page(this.manager, {
      where: await this.figuresMatching(viewer, filter, sql`l.member_id`, sql`l.date`),
      orderBy: sql`l.date DESC, l.created_at DESC, l.id`,
      window: windowOf(filter, KPI_LOGS_PAGE_SIZE),
    });
  }

  async reviews(viewer: Viewer, filter: KpiFiguresQuery): Promise<Page<KpiReview>> {
    return KPI_REVIEWS.page(this.manager, {
      where: await this.figuresMatching(viewer, filter, sql`r.member_id`, sql`r.end_date`),
      orderBy: sql`r.end_date DESC, r.member_id, r.id`,
      window: windowOf(filter, KPI_REVIEWS_PAGE_SIZE),
    });
  }

  async report(viewer: Viewer, id: string, filter: KpiReportQuery): Promise<KpiPeriod[]> {
    const { frequency } = await this.get(viewer, id);
    const end_date = filter.end_date ?? (await this.clock.today(this.manager));
    const range = { start_date: filter.start_date ?? end_date, end_date };
    const problem = reportRangeProblem(range);
    if (problem) throw invalid('end_date', problem);

    const member = sql`${filter.member_id ?? viewer.id}::uuid`;
    const day = sql`period.start_date`;
    const [total, target] = [totalAround(day, member), targetAround(day)];
    const days = jsonList(
      sql`days`,
      sql`(SELECT logged.date, sum(logged.value) AS value FROM ${logsAround(day)}
           AND logged.member_id = ${member} GROUP BY logged.date) AS days`,
      sql`days.date`,
    );
    const periods = await query<KpiPeriod>(
      this.manager,
      sql`SELECT period.start_date, period.end_date, ${total} AS value, ${target} AS kpi_target,
            ${percentOf(total, target)} AS complete_percent, ${days} AS days,
            r.id IS NOT NULL AS is_reviewed, r.value AS reviewed_value
          FROM kpis k CROSS JOIN ${periodsTable(periodsIn(frequency, range))}
          LEFT JOIN kpi_reviews r ON (r.kpi_id, r.member_id, r.start_date) = (k.id, ${member}, ${day})
          WHERE k.id = ${id} AND ${holdsFor(viewer, seesFiguresOf(member))}
          ORDER BY period.start_date`,
    );
    if (periods.length === 0) throw notFound(msg('Report'));
    return periods;
  }

  private async figuresMatching(
    viewer: Viewer,
    filter: KpiFiguresQuery,
    member: Sql,
    date: Sql,
  ): Promise<Sql> {
    const { kpi_id, member_id, start_date, end_date } = filter;
    assertDateOrder(filter);
    if (kpi_id) await this.get(viewer, kpi_id);
    return allOf(
      holdsFor(viewer, seesFiguresOf(member)),
      kpi_id && sql`k.id = ${kpi_id}`,
      member_id && sql`${member} = ${member_id}`,
      start_date && sql`${date} >= ${start_date}`,
      end_date && sql`${date} <= ${end_date}`,
    );
  }
}
