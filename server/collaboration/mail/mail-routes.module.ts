import { Module } from '@nestjs/common';
import { UndeliveredMailController } from './undelivered-mail.controller';
import { UndeliveredMailReader } from './undelivered-mail.reader';
import { UnsubscribeController } from './unsubscribe.controller';

/** Apart from `MailModule`, which is all that a worker needs. */
@Module({
  controllers: [UndeliveredMailController, UnsubscribeController],
  providers: [UndeliveredMailReader],
})
export class MailRoutesModule {}
