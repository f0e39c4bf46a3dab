import { Body, Controller, Delete, Get, Param, Post } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow, NoApiTokens } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { all, done, one, type One, Returns, ReturnsList } from '../../platform/http/responses';
import { CalendarFeed, CreateCalendarFeed, NewCalendarFeed } from './calendar-feeds.dto';
import { CalendarFeedsReader } from './calendar-feeds.reader';
import { CalendarFeedsService } from './calendar-feeds.service';
import { Writes, type Write } from '../../platform/unit-of-work/writes.decorator';

@Controller('v1/calendar-feeds')
@NoApiTokens()
export class CalendarFeedsController {
  constructor(
    private readonly reader: CalendarFeedsReader,
    private readonly feeds: CalendarFeedsService,
  ) {}

  @Get()
  @Allow(anyoneSignedIn)
  @ReturnsList(CalendarFeed, 'My calendar feeds, without their addresses')
  list(@CurrentActor() actor: Actor): Promise<Page<CalendarFeed>> {
    return all(this.reader.list(actor));
  }

  @Post()
  @Allow(anyoneSignedIn)
  @Returns(NewCalendarFeed, 'Make my feed of one kind')
  create(
    @Context() context: RequestContext,
    @Body() { kind }: CreateCalendarFeed,
  ): Promise<One<NewCalendarFeed>> {
    return one(this.feeds.create(context, kind));
  }

  @Post(':id/renew')
  @Allow(anyoneSignedIn)
  @Returns(NewCalendarFeed, 'Give a feed a new address, and end the old one')
  renew(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
  ): Promise<One<NewCalendarFeed>> {
    return one(this.feeds.renew(context, id));
  }

  @Delete(':id')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'Revoke one of my feeds')
  revoke(@Writes() write: Write, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(write((tx) => this.feeds.revoke(tx, id)));
  }
}
