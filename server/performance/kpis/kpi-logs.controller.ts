import { Controller, Get, Param, Query } from '@nestjs/common';
import { isStaff } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { IdParam } from '../../platform/http/common.dto';
import { type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { WriteRoutes } from '../../platform/routes/record-routes';
import { CreateKpiLog, KpiFiguresQuery, KpiLog, UpdateKpiLog } from './kpi-figures.dto';
import { KpiLogsService } from './kpi-logs.service';
import { KpisReader } from './kpis.reader';

@Controller('v1/kpi-logs')
export class KpiLogsController extends WriteRoutes({
  allow: isStaff,
  view: KpiLog,
  service: KpiLogsService,
  create: { body: CreateKpiLog, summary: "Log a value, which adds to its period's total" },
  update: { body: UpdateKpiLog, summary: 'Correct a logged value' },
  remove: { summary: 'Delete a logged value' },
}) {
  constructor(private readonly reader: KpisReader) {
    super();
  }

  @Get()
  @Allow(isStaff)
  @ReturnsList(KpiLog, 'Logged values, latest first')
  list(@CurrentActor() actor: Actor, @Query() filter: KpiFiguresQuery): Promise<Page<KpiLog>> {
    return this.reader.logs(actor, filter);
  }

  @Get(':id')
  @Allow(isStaff)
  @Returns(KpiLog, 'One logged value')
  get(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<KpiLog>> {
    return one(this.reader.log(actor, id));
  }
}
