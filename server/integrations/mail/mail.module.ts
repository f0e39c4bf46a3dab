import { Module } from '@nestjs/common';
import { LinksModule } from '../../people/links/links.module';
import { MembersModule } from '../../people/members/members.module';
import { LinkMails } from './link-mails';
import { MailWriter } from './mail-writer';
import { UndeliveredMailController } from './undelivered-mail.controller';
import { UndeliveredMailReader } from './undelivered-mail.reader';
import { UnsubscribeController } from './unsubscribe.controller';

@Module({
  imports: [LinksModule, MembersModule],
  controllers: [UndeliveredMailController, UnsubscribeController],
  providers: [LinkMails, MailWriter, UndeliveredMailReader],
  exports: [LinkMails, MailWriter],
})
export class MailModule {}
