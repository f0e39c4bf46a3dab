import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { decidesTime, worksHere } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import { Context, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { PageQuery } from '../../platform/http/paging';
import { done, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { MonthLocksService } from './month-locks.service';
import { LockedMonth, LockMonth } from './payroll.dto';

@Controller('v1/locked-months')
export class MonthLocksController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly locks: MonthLocksService,
  ) {}

  @Get()
  @Allow(worksHere)
  @ReturnsList(LockedMonth, 'The months that are closed for payroll, latest first')
  list(@Query() paging: PageQuery): Promise<Page<LockedMonth>> {
    return this.locks.list(paging);
  }

  @Post()
  @Allow(decidesTime)
  @Returns(LockedMonth, 'Lock a month that has nothing pending')
  lock(
    @Context() context: RequestContext,
    @Body() { month }: LockMonth,
  ): Promise<One<LockedMonth>> {
    return one(this.unitOfWork.run(context, (work) => this.locks.lock(work, month)));
  }

  @Delete(':id')
  @Allow(decidesTime)
  @Returns(Done, 'Open a month again')
  unlock(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.locks.unlock(work, id)));
  }
}
