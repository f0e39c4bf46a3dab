import { Module } from '@nestjs/common';
import { LinksModule } from '../../people/links/links.module';
import { MembersModule } from '../../people/members/members.module';
import { LinkMails } from './link-mails';
import { MailWriter } from './mail-writer';

@Module({
  imports: [LinksModule, MembersModule],
  providers: [LinkMails, MailWriter],
  exports: [LinkMails, MailWriter],
})
export class MailModule {}
