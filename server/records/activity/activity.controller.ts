import { Controller, Get, Query, type StreamableFile } from '@nestjs/common';
import { msg } from '../../contract/messages';
import { isAdmin } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { LongPage } from '../../platform/database/long-page';
import { ReturnsList } from '../../platform/http/responses';
import { Exporter, ReturnsSpreadsheet } from '../../platform/spreadsheets/exporter';
import { LogFilter, LogLine, LogQuery } from './activity.dto';
import { ActivityReader } from './activity.reader';

@Controller('v1/activity-logs')
export class ActivityController {
  constructor(
    private readonly reader: ActivityReader,
    private readonly exporter: Exporter,
  ) {}

  @Get()
  @Allow(isAdmin)
  @ReturnsList(LogLine, 'Who did what, latest first', { is_total_exact: { type: 'boolean' } })
  list(@CurrentActor() actor: Actor, @Query() filter: LogQuery): Promise<LongPage<LogLine>> {
    return this.reader.list(actor, filter);
  }

  @Get('export')
  @Allow(isAdmin)
  @ReturnsSpreadsheet('The lines that match, as a sheet')
  async export(
    @Context() context: RequestContext,
    @Query() filter: LogFilter,
  ): Promise<StreamableFile> {
    const { columns, lines } = await this.reader.sheet(context.actor, filter);
    return this.exporter.export(
      context,
      msg({ context: 'workbook', template: 'activities' }),
      columns,
      lines,
    );
  }
}
