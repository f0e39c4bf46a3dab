import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { isStaff, worksHere } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { PageQuery } from '../../platform/http/paging';
import { done, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { ProcessRunner } from './process-runner';
import { CreateProcess, Process, ProcessesQuery, ProcessRun, UpdateProcess } from './processes.dto';
import { ProcessesReader } from './processes.reader';
import { ProcessesService } from './processes.service';

@Controller('v1/working-processes')
export class ProcessesController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly reader: ProcessesReader,
    private readonly processes: ProcessesService,
    private readonly runner: ProcessRunner,
  ) {}

  @Get()
  @Allow(worksHere)
  @ReturnsList(Process, 'Working processes, the next to run first')
  list(@CurrentActor() actor: Actor, @Query() filter: ProcessesQuery): Promise<Page<Process>> {
    return this.reader.list(actor, filter);
  }

  @Get(':id')
  @Allow(worksHere)
  @Returns(Process, 'One working process')
  get(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<Process>> {
    return one(this.reader.get(actor, id));
  }

  @Get(':id/runs')
  @Allow(worksHere)
  @ReturnsList(ProcessRun, "A process's runs with what they made, latest first")
  runs(
    @CurrentActor() actor: Actor,
    @Param() { id }: IdParam,
    @Query() paging: PageQuery,
  ): Promise<Page<ProcessRun>> {
    return this.reader.runsOf(actor, id, paging);
  }

  @Post()
  @Allow(isStaff)
  @Returns(Process, 'Create a working process')
  create(@Context() context: RequestContext, @Body() input: CreateProcess): Promise<One<Process>> {
    return one(this.unitOfWork.run(context, (work) => this.processes.create(work, input)));
  }

  @Put(':id')
  @Allow(isStaff)
  @Returns(Process, 'Change the fields sent; `is_running` starts and stops it')
  update(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: UpdateProcess,
  ): Promise<One<Process>> {
    return one(this.unitOfWork.run(context, (work) => this.processes.update(work, id, input)));
  }

  @Post(':id/run')
  @Allow(isStaff)
  @Returns(ProcessRun, 'Run it today, unless it has run today already')
  run(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<ProcessRun>> {
    return one(this.unitOfWork.run(context, (work) => this.runner.runNow(work, id)));
  }

  @Delete(':id')
  @Allow(isStaff)
  @Returns(Done, 'Delete a working process. What it made stays')
  remove(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.processes.remove(work, id)));
  }
}
