import { Module } from '@nestjs/common';
import { KpiHandOver } from './kpi-hand-over';
import { KpiLogsController } from './kpi-logs.controller';
import { KpiLogsService } from './kpi-logs.service';
import { KpiReviewSchedule } from './kpi-reviews';
import { KpiReviewsController } from './kpi-reviews.controller';
import { KpiKind } from './kpi.kind';
import { KpisController } from './kpis.controller';
import { KpisReader } from './kpis.reader';
import { KpisService } from './kpis.service';

@Module({
  controllers: [KpisController, KpiLogsController, KpiReviewsController],
  providers: [KpiKind, KpisReader, KpisService, KpiLogsService, KpiReviewSchedule, KpiHandOver],
})
export class KpisModule {}
