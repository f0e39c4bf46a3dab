import { Module } from '@nestjs/common';
import { ProjectsModule } from '../../work/projects/projects.module';
import { DiscordApi } from './discord-api';
import { DiscordQueue } from './discord-queue';
import { DiscordSender } from './discord-sender';
import { DiscordController } from './discord.controller';
import { SendTestPost } from './send-test-post';

@Module({
  imports: [ProjectsModule],
  controllers: [DiscordController],
  providers: [DiscordApi, DiscordQueue, DiscordSender, SendTestPost],
  exports: [DiscordQueue, DiscordSender],
})
export class DiscordModule {}
