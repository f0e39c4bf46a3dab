import { Controller, Get, Param, Query, type StreamableFile } from '@nestjs/common';
import { firstDayOf } from '../../contract/dates';
import { msg } from '../../contract/messages';
import { readsTimeDashboard } from '../../contract/people';
import { columnsOfSheet } from '../../contract/time-sheets';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { IdParam } from '../../platform/http/common.dto';
import { type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { Exporter, ReturnsSpreadsheet } from '../../platform/spreadsheets/exporter';
import { DashboardReader } from './dashboard.reader';
import { DashboardQuery, ExportQuery, LockMonth, MemberMonth, MemberSummary } from './payroll.dto';

@Controller('v1/time-requests')
export class DashboardController {
  constructor(
    private readonly reader: DashboardReader,
    private readonly exporter: Exporter,
  ) {}

  @Get('summary')
  @Allow(readsTimeDashboard)
  @ReturnsList(MemberSummary, 'Totals of the members who have overtime, or another `type`')
  summary(
    @CurrentActor() actor: Actor,
    @Query() filter: DashboardQuery,
  ): Promise<Page<MemberSummary>> {
    return this.reader.page('ot', filter, actor.locale);
  }

  @Get('summary-all')
  @Allow(readsTimeDashboard)
  @ReturnsList(MemberSummary, "Everyone's totals")
  summaryOfAll(
    @CurrentActor() actor: Actor,
    @Query() filter: DashboardQuery,
  ): Promise<Page<MemberSummary>> {
    return this.reader.page('summary', filter, actor.locale);
  }

  @Get('day-off')
  @Allow(readsTimeDashboard)
  @ReturnsList(MemberSummary, 'Days off, by member and date')
  daysOff(
    @CurrentActor() actor: Actor,
    @Query() filter: DashboardQuery,
  ): Promise<Page<MemberSummary>> {
    return this.reader.page('day-off', filter, actor.locale);
  }

  @Get('parking')
  @Allow(readsTimeDashboard)
  @ReturnsList(MemberSummary, 'Days in the office, of those enrolled in parking')
  parking(
    @CurrentActor() actor: Actor,
    @Query() filter: DashboardQuery,
  ): Promise<Page<MemberSummary>> {
    return this.reader.page('parking', filter, actor.locale);
  }

  @Get('summary/:id')
  @Allow(readsTimeDashboard)
  @Returns(MemberMonth, "The days that one member's figures for a month add up from")
  memberMonth(
    @CurrentActor() actor: Actor,
    @Param() { id }: IdParam,
    @Query() { month }: LockMonth,
  ): Promise<One<MemberMonth>> {
    return one(this.reader.memberMonth(id, month, actor.locale));
  }

  @Get('export')
  @Allow(readsTimeDashboard)
  @ReturnsSpreadsheet("One of the dashboard's tabs for a month, as .xlsx")
  async export(
    @Context() context: RequestContext,
    @Query() { type, month }: ExportQuery,
  ): Promise<StreamableFile> {
    const filter = { start_date: firstDayOf(month) };
    const window = { offset: 0, limit: Infinity };
    const { data } = await this.reader.page(type, filter, context.actor.locale, window);
    const columns = columnsOfSheet(type, month, data);
    const name = msg(
      {
        context: 'workbook',
        template:
          '{type, select, ot {ot} parking {parking} summary {summary} other {day-off}}-{month}',
      },
      { type, month },
    );
    return this.exporter.export(context, name, columns, data);
  }
}
