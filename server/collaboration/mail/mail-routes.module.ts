import { Module } from '@nestjs/common';
import { UndeliveredMailController } from './undelivered-mail.controller';

/** Apart from `MailModule`, which is all that a worker needs. */
@Module({ controllers: [UndeliveredMailController] })
export class MailRoutesModule {}
