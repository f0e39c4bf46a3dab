import { Body, Controller, Get, Post } from '@nestjs/common';
import { isAdmin } from '../../contract/people';
import { Allow, NoApiTokens } from '../../platform/access/allow';
import { Done } from '../../platform/http/common.dto';
import { done, one, type One, Returns } from '../../platform/http/responses';
import { OutboundStatus, ResumeSending } from './outbound.dto';
import { OutboundReader } from './outbound.reader';
import { resumeSending } from './resume-sending';
import { Writes, type Write } from '../../platform/unit-of-work/writes.decorator';

@Controller('v1/outbound')
export class OutboundController {
  constructor(private readonly reader: OutboundReader) {}

  @Get()
  @Allow(isAdmin)
  @Returns(OutboundStatus, 'Whether sending is paused or the mail server fails, and what waits')
  status(): Promise<One<OutboundStatus>> {
    return one(this.reader.status());
  }

  /** The original's tokens work in a copy too, and no script can tell which of the two it has reached. */
  @Post('resume')
  @NoApiTokens()
  @Allow(isAdmin)
  @Returns(Done, 'Let a restored studio send mail and Discord posts')
  resume(@Writes() write: Write, @Body() input: ResumeSending): Promise<One<Done>> {
    return done(write((tx) => resumeSending(tx, input)));
  }
}
