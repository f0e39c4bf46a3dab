import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { decidesTime, worksHere } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { PageQuery } from '../../platform/http/paging';
import {
  all,
  type Count,
  count,
  done,
  type One,
  one,
  Returns,
  ReturnsCount,
  ReturnsList,
} from '../../platform/http/responses';
import { ReadRoutes } from '../../platform/routes/record-routes';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import { QuotasReader } from './quotas.reader';
import { RangesReader } from './ranges.reader';
import { TimeRequestCreator } from './time-request-creator';
import {
  BalanceQuery,
  CreateTimeRequest,
  CreateTimeRequests,
  DeleteTimeRequests,
  LeaveOutlookQuery,
  OvertimeOutlookQuery,
  TimeRequestsQuery,
  UpdateTimeRequest,
  UpdateTimeRequests,
} from './time-request-inputs.dto';
import { TimeRequestRemover } from './time-request-remover';
import { TimeRequestUpdater } from './time-request-updater';
import {
  Balance,
  LeaveOutlook,
  OvertimeOutlook,
  RequestRange,
  TimeRequest,
} from './time-request-views.dto';
import { TimeRequestsReader } from './time-requests.reader';

@Controller('v1/time-requests')
export class TimeRequestsController extends ReadRoutes({
  allow: worksHere,
  view: TimeRequest,
  reader: TimeRequestsReader,
  list: {
    query: TimeRequestsQuery,
    summary: 'Time requests, latest date first unless sorted otherwise',
  },
  get: { summary: 'One time request' },
}) {
  constructor(
    private readonly quotas: QuotasReader,
    private readonly ranges: RangesReader,
    private readonly creator: TimeRequestCreator,
    private readonly updater: TimeRequestUpdater,
    private readonly remover: TimeRequestRemover,
  ) {
    super();
  }

  @Get('count')
  @Allow(worksHere)
  @ReturnsCount('How many time requests match')
  count(@CurrentActor() actor: Actor, @Query() filter: TimeRequestsQuery): Promise<Count> {
    return count(this.reader.count(actor, filter));
  }

  @Get('remaining-member-requests')
  @Allow(worksHere)
  @Returns(Balance, "What is left of a member's quotas on a date")
  balance(@CurrentActor() actor: Actor, @Query() filter: BalanceQuery): Promise<One<Balance>> {
    return one(this.quotas.get(actor, filter));
  }

  @Get('leave-outlook')
  @Allow(worksHere)
  @Returns(LeaveOutlook, 'Who would pay these days off, and what annual leave they would leave')
  leaveOutlook(
    @CurrentActor() actor: Actor,
    @Query() asked: LeaveOutlookQuery,
  ): Promise<One<LeaveOutlook>> {
    return one(this.quotas.leaveOutlook(actor, asked));
  }

  @Get('overtime-outlook')
  @Allow(worksHere)
  @Returns(OvertimeOutlook, 'The rate of this overtime, and the limits that it would pass')
  overtimeOutlook(
    @CurrentActor() actor: Actor,
    @Query() asked: OvertimeOutlookQuery,
  ): Promise<One<OvertimeOutlook>> {
    return one(this.quotas.overtimeOutlook(actor, asked));
  }

  @Get('queue')
  @Allow(decidesTime)
  @ReturnsList(RequestRange, 'What waits for my decision, a batch at a time')
  waiting(@CurrentActor() actor: Actor, @Query() paging: PageQuery): Promise<Page<RequestRange>> {
    return this.ranges.queue(actor, paging);
  }

  @Get('ranges')
  @Allow(worksHere)
  @ReturnsList(
    RequestRange,
    "My requests, or everyone's for HR, a range at a time and latest first",
  )
  listRanges(
    @CurrentActor() actor: Actor,
    @Query() filter: TimeRequestsQuery,
  ): Promise<Page<RequestRange>> {
    return this.ranges.list(actor, filter);
  }

  @Post()
  @Allow(worksHere)
  @Returns(TimeRequest, 'Ask for time on one date')
  create(@Writes() write: Write, @Body() input: CreateTimeRequest): Promise<One<TimeRequest>> {
    return one(write((tx) => this.creator.create(tx, input)));
  }

  @Post('bulk-create')
  @Allow(worksHere)
  @ReturnsList(TimeRequest, 'Ask for several dates, all or none; non-working days are skipped')
  createMany(
    @Writes() write: Write,
    @Body() input: CreateTimeRequests,
  ): Promise<Page<TimeRequest>> {
    return all(write((tx) => this.creator.createMany(tx, input)));
  }

  @Post('bulk-delete')
  @Allow(worksHere)
  @Returns(Done, 'Delete several, all or none')
  removeMany(@Writes() write: Write, @Body() { items }: DeleteTimeRequests): Promise<One<Done>> {
    return done(write((tx) => this.remover.removeMany(tx, items)));
  }

  @Put('bulk-update')
  @Allow(worksHere)
  @ReturnsList(TimeRequest, 'Decide or change several, all or none')
  updateMany(
    @Writes() write: Write,
    @Body() { items }: UpdateTimeRequests,
  ): Promise<Page<TimeRequest>> {
    return all(write((tx) => this.updater.updateMany(tx, items)));
  }

  @Put(':id')
  @Allow(worksHere)
  @Returns(TimeRequest, 'Decide it, or change the fields sent')
  update(
    @Writes() write: Write,
    @Param() { id }: IdParam,
    @Body() input: UpdateTimeRequest,
  ): Promise<One<TimeRequest>> {
    return one(write((tx) => this.updater.update(tx, id, input)));
  }

  @Delete(':id')
  @Allow(worksHere)
  @Returns(Done, 'Delete it, and give its quota back')
  remove(@Writes() write: Write, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(write((tx) => this.remover.removeMany(tx, [{ id }])));
  }
}
