import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ProjectsModule } from '../projects/projects.module';
import { WeekGoalsModule } from '../week-goals/week-goals.module';
import { BlockerEntity, StepEntity } from './blocker.entity';
import { BlockersController } from './blockers.controller';
import { BlockersReader } from './blockers.reader';
import { BlockersService } from './blockers.service';
import { StepsController } from './steps.controller';
import { StepsReader } from './steps.reader';
import { StepsService } from './steps.service';

@Module({
  imports: [TypeOrmModule.forFeature([BlockerEntity, StepEntity]), ProjectsModule, WeekGoalsModule],
  controllers: [BlockersController, StepsController],
  providers: [BlockersReader, BlockersService, StepsReader, StepsService],
  exports: [BlockersService],
})
export class BlockersModule {}
