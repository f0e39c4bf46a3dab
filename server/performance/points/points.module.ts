import { Module } from '@nestjs/common';
import { PointPoster } from './point-poster';
import { PointsController } from './points.controller';
import { PointsKind } from './points.kind';
import { PointsReader } from './points.reader';
import { PointsService } from './points.service';

@Module({
  controllers: [PointsController],
  providers: [PointsKind, PointsReader, PointsService, PointPoster],
})
export class PointsModule {}
