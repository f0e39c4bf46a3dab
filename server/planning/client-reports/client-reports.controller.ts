import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { anyoneSignedIn, isStaff } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import {
  ClientReport,
  ClientReportQuery,
  ClientReportsQuery,
  PublishedReport,
  PublishReport,
} from './client-reports.dto';
import { ClientReportsReader } from './client-reports.reader';
import { ClientReportsService } from './client-reports.service';

@Controller('v1')
export class ClientReportsController {
  constructor(
    private readonly reader: ClientReportsReader,
    private readonly reports: ClientReportsService,
  ) {}

  @Get('week-goals/client-report')
  @Allow(anyoneSignedIn)
  @Returns(ClientReport, "A week's published report, or its preview for a lead")
  get(
    @CurrentActor() actor: Actor,
    @Query() filter: ClientReportQuery,
  ): Promise<One<ClientReport>> {
    return one(this.reader.get(actor, filter));
  }

  @Get('client-reports')
  @Allow(anyoneSignedIn)
  @ReturnsList(PublishedReport, 'Published reports, latest first')
  list(
    @CurrentActor() actor: Actor,
    @Query() filter: ClientReportsQuery,
  ): Promise<Page<PublishedReport>> {
    return this.reader.list(actor, filter);
  }

  @Post('client-reports')
  @Allow(isStaff)
  @Returns(PublishedReport, "Freeze a week's report, and tell the clients")
  publish(@Writes() write: Write, @Body() input: PublishReport): Promise<One<PublishedReport>> {
    return one(write((tx) => this.reports.publish(tx, input)));
  }
}
