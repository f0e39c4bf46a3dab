import { Module } from '@nestjs/common';
import { TeamsController } from './teams.controller';
import { TeamsReader } from './teams.reader';
import { TeamsService } from './teams.service';

@Module({ controllers: [TeamsController], providers: [TeamsReader, TeamsService] })
export class TeamsModule {}
