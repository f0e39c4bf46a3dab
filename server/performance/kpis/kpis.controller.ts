import { Controller, Get, Param, Query } from '@nestjs/common';
import { isStaff } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { IdParam } from '../../platform/http/common.dto';
import { all, ReturnsList } from '../../platform/http/responses';
import { RecordRoutes } from '../../platform/routes/record-routes';
import { KpiPeriod, KpiReportQuery } from './kpi-figures.dto';
import { CreateKpi, Kpi, KpisQuery, UpdateKpi } from './kpis.dto';
import { KpisReader } from './kpis.reader';
import { KpisService } from './kpis.service';

@Controller('v1/kpis')
export class KpisController extends RecordRoutes({
  allow: isStaff,
  view: Kpi,
  reader: KpisReader,
  service: KpisService,
  list: { query: KpisQuery, summary: "KPIs with this period's progress, running ones first" },
  get: { summary: 'One KPI' },
  create: { body: CreateKpi, summary: 'Create a KPI' },
  update: {
    body: UpdateKpi,
    summary: 'Change the fields sent. A new target holds from the present period on',
  },
  remove: { summary: 'Delete a KPI, with its logs and reviews' },
}) {
  @Get(':id/report')
  @Allow(isStaff)
  @ReturnsList(KpiPeriod, "One member's figures in each period that a range touches")
  report(
    @CurrentActor() actor: Actor,
    @Param() { id }: IdParam,
    @Query() filter: KpiReportQuery,
  ): Promise<Page<KpiPeriod>> {
    return all(this.reader.report(actor, id, filter));
  }
}
