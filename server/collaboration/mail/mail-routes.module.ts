import { Module } from '@nestjs/common';
import { UndeliveredMailController } from './undelivered-mail.controller';
import { UndeliveredMailReader } from './undelivered-mail.reader';

/** Apart from `MailModule`, which is all that a worker needs. */
@Module({ controllers: [UndeliveredMailController], providers: [UndeliveredMailReader] })
export class MailRoutesModule {}
