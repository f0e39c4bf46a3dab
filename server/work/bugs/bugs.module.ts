import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ProjectsModule } from '../projects/projects.module';
import { BugUpdater } from './bug-updater';
import { BugEntity } from './bug.entity';
import { BugsController } from './bugs.controller';
import { BugsReader } from './bugs.reader';
import { BugsService } from './bugs.service';

@Module({
  imports: [TypeOrmModule.forFeature([BugEntity]), ProjectsModule],
  controllers: [BugsController],
  providers: [BugsReader, BugsService, BugUpdater],
  exports: [BugsReader],
})
export class BugsModule {}
