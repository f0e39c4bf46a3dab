import { Controller, Get, Param, Query, StreamableFile } from '@nestjs/common';
import { LIMITS } from '../../contract/limits';
import { msg } from '../../contract/messages';
import { decidesTime, worksHere } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { IdParam } from '../../platform/http/common.dto';
import { windowOf } from '../../platform/http/paging';
import { type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { Exporter, ReturnsSpreadsheet } from '../../platform/spreadsheets/exporter';
import { BALANCE_COLUMNS } from './leave-balance';
import {
  LeaveBalance,
  LeaveBalancesQuery,
  LeaveBalanceWorking,
  YearQuery,
} from './leave-balances.dto';
import { LeaveBalancesReader } from './leave-balances.reader';

@Controller('v1/leave-balances')
export class LeaveBalancesController {
  constructor(
    private readonly reader: LeaveBalancesReader,
    private readonly exporter: Exporter,
  ) {}

  @Get()
  @Allow(worksHere)
  @ReturnsList(
    LeaveBalance,
    "A year's annual leave: everyone's for HR and execs, and otherwise mine",
  )
  list(
    @CurrentActor() actor: Actor,
    @Query() filter: LeaveBalancesQuery,
  ): Promise<Page<LeaveBalance>> {
    return this.reader.list(actor, filter, windowOf(filter, LIMITS.pageSize));
  }

  @Get('export')
  @Allow(decidesTime)
  @ReturnsSpreadsheet("Everyone's balances for a year, as .xlsx")
  async export(
    @Context() context: RequestContext,
    @Query() query: YearQuery,
  ): Promise<StreamableFile> {
    const year = await this.reader.yearOr(query.year);
    const { data } = await this.reader.list(
      context.actor,
      { year },
      { offset: 0, limit: Infinity },
    );
    return this.exporter.export(
      context,
      msg({ context: 'workbook', template: 'leave-balances-{year}' }, { year }),
      BALANCE_COLUMNS,
      data,
    );
  }

  @Get(':id')
  @Allow(worksHere)
  @Returns(LeaveBalanceWorking, "One member's balance, with how each figure comes about")
  get(
    @CurrentActor() actor: Actor,
    @Param() { id }: IdParam,
    @Query() { year }: YearQuery,
  ): Promise<One<LeaveBalanceWorking>> {
    return one(this.reader.get(actor, id, year));
  }
}
