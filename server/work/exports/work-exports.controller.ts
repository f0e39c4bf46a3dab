import { Controller, Get, Query, type StreamableFile } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import { Context, type RequestContext } from '../../platform/access/request-context';
import { Exporter, ReturnsCsv } from '../../platform/spreadsheets/exporter';
import { BugExportQuery, TaskExportQuery } from './work-exports.dto';
import { WorkExportsReader } from './work-exports.reader';

@Controller('v1')
export class WorkExportsController {
  constructor(
    private readonly reader: WorkExportsReader,
    private readonly exporter: Exporter,
  ) {}

  @Get('week-goal-tasks/export')
  @Allow(anyoneSignedIn)
  @ReturnsCsv('The tasks that the list would give, each with its sub-tasks')
  async tasks(
    @Context() context: RequestContext,
    @Query() filter: TaskExportQuery,
  ): Promise<StreamableFile> {
    return this.exporter.exportCsv(context, await this.reader.tasks(context.actor, filter));
  }

  @Get('bugs/export')
  @Allow(anyoneSignedIn)
  @ReturnsCsv('The bugs that the list would give')
  async bugs(
    @Context() context: RequestContext,
    @Query() filter: BugExportQuery,
  ): Promise<StreamableFile> {
    return this.exporter.exportCsv(context, await this.reader.bugs(context.actor, filter));
  }
}
