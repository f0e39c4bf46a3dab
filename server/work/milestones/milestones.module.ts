import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ProjectsModule } from '../projects/projects.module';
import { MilestoneEntity } from './milestone.entity';
import { MilestonesController } from './milestones.controller';
import { MilestonesReader } from './milestones.reader';
import { MilestonesService } from './milestones.service';

@Module({
  imports: [TypeOrmModule.forFeature([MilestoneEntity]), ProjectsModule],
  controllers: [MilestonesController],
  providers: [MilestonesReader, MilestonesService],
})
export class MilestonesModule {}
