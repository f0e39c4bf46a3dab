import { Controller, Get, Post, Query } from '@nestjs/common';
import { isAdmin } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import { type Page } from '../../platform/database/select-page';
import { Done } from '../../platform/http/common.dto';
import { done, type One, Returns, ReturnsList } from '../../platform/http/responses';
import { MailQueue } from '../../platform/mail/mail-queue';
import { UndeliveredMail, UndeliveredMailQuery } from './undelivered-mail.dto';
import { UndeliveredMailReader } from './undelivered-mail.reader';
import { Writes, type Write } from '../../platform/unit-of-work/writes.decorator';

@Controller('v1/undelivered-mail')
export class UndeliveredMailController {
  constructor(
    private readonly reader: UndeliveredMailReader,
    private readonly queue: MailQueue,
  ) {}

  @Get()
  @Allow(isAdmin)
  @ReturnsList(UndeliveredMail, 'Whose mail the mail server has not taken, and why')
  list(@Query() query: UndeliveredMailQuery): Promise<Page<UndeliveredMail>> {
    return this.reader.list(query);
  }

  @Post('retry')
  @Allow(isAdmin)
  @Returns(Done, 'Try all of it again now')
  retry(@Writes() write: Write): Promise<One<Done>> {
    return done(write((tx) => this.queue.retryFailed(tx)));
  }
}
