import { Controller, Get, Param, Post, Query } from '@nestjs/common';
import { isStaff, worksHere } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { IdParam } from '../../platform/http/common.dto';
import { PageQuery } from '../../platform/http/paging';
import { type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { RecordRoutes } from '../../platform/routes/record-routes';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import { ProcessRunner } from './process-runner';
import { CreateProcess, Process, ProcessesQuery, ProcessRun, UpdateProcess } from './processes.dto';
import { ProcessesReader } from './processes.reader';
import { ProcessesService } from './processes.service';

@Controller('v1/working-processes')
export class ProcessesController extends RecordRoutes({
  allow: isStaff,
  view: Process,
  reader: ProcessesReader,
  service: ProcessesService,
  list: {
    allow: worksHere,
    query: ProcessesQuery,
    summary: 'Working processes, the next to run first',
  },
  get: { allow: worksHere, summary: 'One working process' },
  create: { body: CreateProcess, summary: 'Create a working process' },
  update: {
    body: UpdateProcess,
    summary: 'Change the fields sent; `is_running` starts and stops it',
  },
  remove: { summary: 'Delete a working process. What it made stays' },
}) {
  constructor(private readonly runner: ProcessRunner) {
    super();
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

  @Post(':id/run')
  @Allow(isStaff)
  @Returns(ProcessRun, 'Run it today, unless it has run today already')
  run(@Writes() write: Write, @Param() { id }: IdParam): Promise<One<ProcessRun>> {
    return one(write((tx) => this.runner.runNow(tx, id)));
  }
}
