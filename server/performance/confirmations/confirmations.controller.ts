import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { isStaff } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { all, ReturnsList } from '../../platform/http/responses';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import { SharesSeen, UnconfirmedQuery, UnconfirmedShare } from './confirmations.dto';
import { ConfirmationsReader } from './confirmations.reader';
import { ConfirmationsService } from './confirmations.service';

@Controller('v1/unconfirmed-hours')
export class ConfirmationsController {
  constructor(
    private readonly reader: ConfirmationsReader,
    private readonly confirmations: ConfirmationsService,
  ) {}

  @Get()
  @Allow(isStaff)
  @ReturnsList(UnconfirmedShare, 'Hours and postponed deadlines that await my confirmation')
  list(
    @CurrentActor() actor: Actor,
    @Query() filter: UnconfirmedQuery,
  ): Promise<Page<UnconfirmedShare>> {
    return this.reader.list(actor, filter);
  }

  @Post('confirm')
  @Allow(isStaff)
  @ReturnsList(
    UnconfirmedShare,
    'Stand behind these shares. Answers with those that were still waiting',
  )
  confirm(@Writes() write: Write, @Body() { items }: SharesSeen): Promise<Page<UnconfirmedShare>> {
    return all(write((tx) => this.confirmations.confirm(tx, items)));
  }

  @Post('decline')
  @Allow(isStaff)
  @ReturnsList(
    UnconfirmedShare,
    'Leave these shares unconfirmed, or take their confirmation back, and stop asking about them',
  )
  decline(@Writes() write: Write, @Body() { items }: SharesSeen): Promise<Page<UnconfirmedShare>> {
    return all(write((tx) => this.confirmations.decline(tx, items)));
  }

  @Post('take-back')
  @Allow(isStaff)
  @ReturnsList(UnconfirmedShare, 'Undo the confirmation of these shares, so that they wait again')
  takeBack(@Writes() write: Write, @Body() { items }: SharesSeen): Promise<Page<UnconfirmedShare>> {
    return all(write((tx) => this.confirmations.takeBack(tx, items)));
  }
}
