import { Module } from '@nestjs/common';
import { MembersModule } from '../../people/members/members.module';
import { ProjectsModule } from '../../work/projects/projects.module';
import { MailChoicesController } from './mail-choices.controller';
import { NotificationsController } from './notifications.controller';
import { NotificationsReader } from './notifications.reader';
import { NotificationsService } from './notifications.service';
import { Notifier } from './notifier';
import { Recipients } from './recipients';

@Module({
  imports: [MembersModule, ProjectsModule],
  controllers: [NotificationsController, MailChoicesController],
  providers: [NotificationsReader, NotificationsService, Notifier, Recipients],
  exports: [Notifier],
})
export class NotificationsModule {}
