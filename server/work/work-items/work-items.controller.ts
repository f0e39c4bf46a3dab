import { Body, Controller, Get, Put, Query, type StreamableFile } from '@nestjs/common';
import { anyoneSignedIn, worksHere } from '../../contract/people';
import { type Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, type RequestContext, CurrentActor } from '../../platform/access/request-context';
import { QueuedByProject } from '../../platform/access/write-target';
import type { Page } from '../../platform/database/select-page';
import { all, ReturnsList } from '../../platform/http/responses';
import { Exporter, ReturnsCsv } from '../../platform/spreadsheets/exporter';
import { Writes, type Write } from '../../platform/unit-of-work/writes.decorator';
import { WorkItemsSheet } from './work-items-sheet';
import { WorkItem, WorkItemsQuery, WorkListing, UpdateWorkItems } from './work-items.dto';
import { WorkItemsReader, type WorkItemsPage } from './work-items.reader';
import { WorkItemsService } from './work-items.service';

const EXACT = {
  is_total_exact: { type: 'boolean', description: 'False if there are more than `total`.' },
};

@Controller('v1/work-items')
@QueuedByProject()
export class WorkItemsController {
  constructor(
    private readonly reader: WorkItemsReader,
    private readonly service: WorkItemsService,
    private readonly sheet: WorkItemsSheet,
    private readonly exporter: Exporter,
  ) {}

  @Get()
  @Allow(anyoneSignedIn)
  @ReturnsList(
    WorkItem,
    'Tasks and bugs of every project that I see, latest change first unless sorted otherwise',
    EXACT,
  )
  list(@CurrentActor() actor: Actor, @Query() filter: WorkItemsQuery): Promise<WorkItemsPage> {
    return this.reader.list(actor, filter);
  }

  @Get('export')
  @Allow(anyoneSignedIn)
  @ReturnsCsv('The tasks and bugs that the list would give')
  async export(
    @Context() context: RequestContext,
    @Query() filter: WorkListing,
  ): Promise<StreamableFile> {
    return this.exporter.exportCsv(context, await this.sheet.of(context.actor, filter));
  }

  @Put('update-many')
  @Allow(worksHere)
  @ReturnsList(WorkItem, 'Change tasks and bugs of any projects, all or none')
  updateMany(@Writes() write: Write, @Body() input: UpdateWorkItems): Promise<Page<WorkItem>> {
    return all(write((tx) => this.service.updateMany(tx, input)));
  }
}
