import { Module } from '@nestjs/common';
import { TeamHandOver } from './team-hand-over';
import { TeamKind } from './team.kind';
import { TeamsController } from './teams.controller';
import { TeamsService } from './teams.service';

@Module({
  controllers: [TeamsController],
  providers: [TeamKind, TeamsService, TeamHandOver],
})
export class TeamsModule {}
