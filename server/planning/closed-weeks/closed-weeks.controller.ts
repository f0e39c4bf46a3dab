import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { anyoneSignedIn, isStaff } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import { QueuedByProject } from '../../platform/access/write-target';
import type { Page } from '../../platform/database/select-page';
import { all, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import { WeekOfProject } from '../weeks/weeks.dto';
import { CloseWeek } from './close-week';
import { ClosedWeek, CloseWeekInput } from './closed-weeks.dto';
import { ClosedWeeksReader } from './closed-weeks.reader';

@Controller('v1/closed-weeks')
@QueuedByProject()
export class ClosedWeeksController {
  constructor(
    private readonly reader: ClosedWeeksReader,
    private readonly closeWeek: CloseWeek,
  ) {}

  @Get()
  @Allow(anyoneSignedIn)
  @ReturnsList(ClosedWeek, 'What a week carried over; empty unless it is closed')
  list(@CurrentActor() actor: Actor, @Query() week: WeekOfProject): Promise<Page<ClosedWeek>> {
    return all(this.reader.of(actor, week));
  }

  @Post()
  @Allow(isStaff)
  @Returns(ClosedWeek, 'Close a week, and carry its unfinished tasks into the next')
  close(@Writes() write: Write, @Body() input: CloseWeekInput): Promise<One<ClosedWeek>> {
    return one(write((tx) => this.closeWeek.run(tx, input)));
  }
}
