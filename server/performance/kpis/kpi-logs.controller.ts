import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { isStaff } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { done, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { CreateKpiLog, KpiFiguresQuery, KpiLog, UpdateKpiLog } from './kpi-figures.dto';
import { KpiLogsService } from './kpi-logs.service';
import { KpisReader } from './kpis.reader';

@Controller('v1/kpi-logs')
export class KpiLogsController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly reader: KpisReader,
    private readonly logs: KpiLogsService,
  ) {}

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

  @Post()
  @Allow(isStaff)
  @Returns(KpiLog, "Log a value, which adds to its period's total")
  create(@Context() context: RequestContext, @Body() input: CreateKpiLog): Promise<One<KpiLog>> {
    return one(this.unitOfWork.run(context, (work) => this.logs.create(work, input)));
  }

  @Put(':id')
  @Allow(isStaff)
  @Returns(KpiLog, 'Correct a logged value')
  update(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: UpdateKpiLog,
  ): Promise<One<KpiLog>> {
    return one(this.unitOfWork.run(context, (work) => this.logs.update(work, id, input)));
  }

  @Delete(':id')
  @Allow(isStaff)
  @Returns(Done, 'Delete a logged value')
  remove(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.logs.remove(work, id)));
  }
}
