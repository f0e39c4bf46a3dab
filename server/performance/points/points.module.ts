import { Module } from '@nestjs/common';
import { ProjectsModule } from '../../work/projects/projects.module';
import { LeaderboardsReader } from './leaderboards.reader';
import { PointPoster } from './point-poster';
import { PointsController } from './points.controller';
import { PointsReader } from './points.reader';
import { PointsService } from './points.service';

@Module({
  imports: [ProjectsModule],
  controllers: [PointsController],
  providers: [PointsReader, LeaderboardsReader, PointsService, PointPoster],
})
export class PointsModule {}
