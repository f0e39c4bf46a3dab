import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { isStaff } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { all, done, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { KpiPeriod, KpiReportQuery } from './kpi-figures.dto';
import { CreateKpi, Kpi, KpisQuery, UpdateKpi } from './kpis.dto';
import { KpisReader } from './kpis.reader';
import { KpisService } from './kpis.service';

@Controller('v1/kpis')
export class KpisController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly reader: KpisReader,
    private readonly kpis: KpisService,
  ) {}

  @Get()
  @Allow(isStaff)
  @ReturnsList(Kpi, "KPIs with this period's progress, running ones first")
  list(@CurrentActor() actor: Actor, @Query() filter: KpisQuery): Promise<Page<Kpi>> {
    return this.reader.list(actor, filter);
  }

  @Get(':id')
  @Allow(isStaff)
  @Returns(Kpi, 'One KPI')
  get(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<Kpi>> {
    return one(this.reader.get(actor, id));
  }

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

  @Post()
  @Allow(isStaff)
  @Returns(Kpi, 'Create a KPI')
  create(@Context() context: RequestContext, @Body() input: CreateKpi): Promise<One<Kpi>> {
    return one(this.unitOfWork.run(context, (work) => this.kpis.create(work, input)));
  }

  @Put(':id')
  @Allow(isStaff)
  @Returns(Kpi, 'Change the fields sent. A new target holds from the present period on')
  update(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: UpdateKpi,
  ): Promise<One<Kpi>> {
    return one(this.unitOfWork.run(context, (work) => this.kpis.update(work, id, input)));
  }

  @Delete(':id')
  @Allow(isStaff)
  @Returns(Done, 'Delete a KPI, with its logs and reviews')
  remove(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.kpis.remove(work, id)));
  }
}
