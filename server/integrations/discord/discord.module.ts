import { Module } from '@nestjs/common';
import { ProjectsModule } from '../../work/projects/projects.module';
import { DiscordApi } from './discord-api';
import { DiscordChannel } from './discord.channel';
import { DiscordController } from './discord.controller';
import { SendTestPost } from './send-test-post';

@Module({
  imports: [ProjectsModule],
  controllers: [DiscordController],
  providers: [DiscordApi, DiscordChannel, SendTestPost],
  exports: [DiscordChannel],
})
export class DiscordModule {}
