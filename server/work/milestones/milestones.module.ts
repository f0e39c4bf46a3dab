import { Module } from '@nestjs/common';
import { ProjectsModule } from '../projects/projects.module';
import { MilestoneKind } from './milestone.kind';
import { MilestonesController } from './milestones.controller';
import { MilestonesReader } from './milestones.reader';
import { MilestonesService } from './milestones.service';

@Module({
  imports: [ProjectsModule],
  controllers: [MilestonesController],
  providers: [MilestoneKind, MilestonesReader, MilestonesService],
})
export class MilestonesModule {}
