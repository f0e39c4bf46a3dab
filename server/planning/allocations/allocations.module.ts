import { Module } from '@nestjs/common';
import { ProjectsModule } from '../../work/projects/projects.module';
import { CreditsModule } from '../credits/credits.module';
import { AllocationHandOver } from './allocation-hand-over';
import { AllocationsController } from './allocations.controller';
import { AllocationsReader } from './allocations.reader';
import { AllocationsService } from './allocations.service';
import { PlanKind } from '../plans/plan.kind';
import { PlansReader } from './plans.reader';

@Module({
  imports: [CreditsModule, ProjectsModule],
  controllers: [AllocationsController],
  providers: [PlanKind, AllocationsReader, PlansReader, AllocationsService, AllocationHandOver],
})
export class AllocationsModule {}
