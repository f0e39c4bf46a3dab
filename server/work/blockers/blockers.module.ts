import { Module } from '@nestjs/common';
import { historyController } from '../../records/history/history.controller';
import { ProjectsModule } from '../projects/projects.module';
import { BlockerKind, StepKind } from './blocker.kind';
import { BlockersController } from './blockers.controller';
import { BlockersReader } from './blockers.reader';
import { BlockersService } from './blockers.service';
import { StepsController } from './steps.controller';
import { StepsService } from './steps.service';

@Module({
  imports: [ProjectsModule],
  controllers: [BlockersController, StepsController, historyController('blocker', 'v1/blockers')],
  providers: [BlockerKind, StepKind, BlockersReader, BlockersService, StepsService],
  exports: [BlockersService],
})
export class BlockersModule {}
