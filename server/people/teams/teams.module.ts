import { Module } from '@nestjs/common';
import { TeamsController } from './teams.controller';
import { TeamsReader } from './teams.reader';

@Module({ controllers: [TeamsController], providers: [TeamsReader] })
export class TeamsModule {}
