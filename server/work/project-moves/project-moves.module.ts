import { Module } from '@nestjs/common';
import { ProjectMovesService } from './project-moves.service';
import { ProjectMovesController } from './project-moves.controller';
import { MoveRows } from './move-rows';
import { WeekGoalsModule } from '../week-goals/week-goals.module';
import { TagsModule } from '../tags/tags.module';
import { ProjectsModule } from '../projects/projects.module';

@Module({
  imports: [ProjectsModule, TagsModule, WeekGoalsModule],
  controllers: [ProjectMovesController],
  providers: [MoveRows, ProjectMovesService],
})
export class ProjectMovesModule {}
