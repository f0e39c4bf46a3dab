import { Module } from '@nestjs/common';
import { historyController } from '../../records/history/history.controller';
import { ProjectsModule } from '../projects/projects.module';
import { WeekGoalsModule } from '../week-goals/week-goals.module';
import { BlockerKind } from './blocker.kind';
import { BlockersController } from './blockers.controller';
import { BlockersReader } from './blockers.reader';
import { BlockersService } from './blockers.service';
import { StepKind } from './step.kind';
import { StepsController } from './steps.controller';
import { StepsReader } from './steps.reader';
import { StepsService } from './steps.service';

@Module({
  imports: [ProjectsModule, WeekGoalsModule],
  controllers: [BlockersController, StepsController, historyController('blocker', 'v1/blockers')],
  providers: [StepKind, BlockerKind, BlockersReader, BlockersService, StepsReader, StepsService],
  exports: [BlockersService],
})
export class BlockersModule {}
