import { Module } from '@nestjs/common';
import { TeamHandOver } from './team-hand-over';
import { TeamsController } from './teams.controller';
import { TeamsReader } from './teams.reader';
import { TeamsService } from './teams.service';

@Module({ controllers: [TeamsController], providers: [TeamsReader, TeamsService, TeamHandOver] })
export class TeamsModule {}
