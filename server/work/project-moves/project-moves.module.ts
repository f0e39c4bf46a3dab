import { Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { ProjectsModule } from '../projects/projects.module';
import { TagsModule } from '../tags/tags.module';
import { WeekGoalsModule } from '../week-goals/week-goals.module';
import { MoveFollowers } from './move-followers';
import { MoveRows } from './move-rows';
import { ProjectMovesController } from './project-moves.controller';
import { ProjectMovesService } from './project-moves.service';

@Module({
  imports: [DiscoveryModule, ProjectsModule, TagsModule, WeekGoalsModule],
  controllers: [ProjectMovesController],
  providers: [MoveFollowers, MoveRows, ProjectMovesService],
})
export class ProjectMovesModule {}
