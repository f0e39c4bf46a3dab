import { Body, Controller, Delete, Get, Param, Post } from '@nestjs/common';
import { worksHere } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { all, done, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import { TimeEntry, WorkedOn } from '../time-entries/time-entries.dto';
import { StopTimer, Timer } from './timers.dto';
import { TimersService } from './timers.service';

@Controller('v1/timers')
export class TimersController {
  constructor(private readonly timers: TimersService) {}

  @Get()
  @Allow(worksHere)
  @ReturnsList(Timer, 'My running timer, if I have one')
  list(@CurrentActor() actor: Actor): Promise<Page<Timer>> {
    return all(this.timers.list(actor));
  }

  @Post()
  @Allow(worksHere)
  @Returns(Timer, 'Start my timer. One that runs on other work is stopped and logged')
  start(@Writes() write: Write, @Body() input: WorkedOn): Promise<One<Timer>> {
    return one(write((tx) => this.timers.start(tx, input)));
  }

  @Post(':id/stop')
  @Allow(worksHere)
  @ReturnsList(TimeEntry, 'Stop my timer, and log its hours')
  stop(
    @Writes() write: Write,
    @Param() { id }: IdParam,
    @Body() input: StopTimer,
  ): Promise<Page<TimeEntry>> {
    return all(write((tx) => this.timers.stop(tx, id, input)));
  }

  @Delete(':id')
  @Allow(worksHere)
  @Returns(Done, 'Stop my timer, and log nothing')
  discard(@Writes() write: Write, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(write((tx) => this.timers.discard(tx, id)));
  }
}
