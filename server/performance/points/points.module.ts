import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { LeaderboardsReader } from './leaderboards.reader';
import { PointPoster } from './point-poster';
import { PointsController } from './points.controller';
import { PointsReader } from './points.reader';
import { PointsService } from './points.service';
import { PostedLineEntity } from './posted-line.entity';
import { PostedWeekEntity } from './posted-week.entity';

@Module({
  imports: [TypeOrmModule.forFeature([PostedWeekEntity, PostedLineEntity])],
  controllers: [PointsController],
  providers: [PointsReader, LeaderboardsReader, PointsService, PointPoster],
})
export class PointsModule {}
