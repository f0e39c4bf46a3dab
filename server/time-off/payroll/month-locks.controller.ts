import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { decidesTime, worksHere } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import type { Page } from '../../platform/database/select-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { PageQuery } from '../../platform/http/paging';
import { done, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import { MonthLocksService } from './month-locks.service';
import { LockedMonth, LockMonth } from './payroll.dto';

@Controller('v1/locked-months')
export class MonthLocksController {
  constructor(private readonly locks: MonthLocksService) {}

  @Get()
  @Allow(worksHere)
  @ReturnsList(LockedMonth, 'The months that are closed for payroll, latest first')
  list(@Query() paging: PageQuery): Promise<Page<LockedMonth>> {
    return this.locks.list(paging);
  }

  @Post()
  @Allow(decidesTime)
  @Returns(LockedMonth, 'Lock a month that has nothing pending')
  lock(@Writes() write: Write, @Body() { month }: LockMonth): Promise<One<LockedMonth>> {
    return one(write((tx) => this.locks.lock(tx, month)));
  }

  @Delete(':id')
  @Allow(decidesTime)
  @Returns(Done, 'Open a month again')
  unlock(@Writes() write: Write, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(write((tx) => this.locks.unlock(tx, id)));
  }
}
