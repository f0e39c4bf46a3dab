import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { HistoryModule } from '../history/history.module';
import { ProjectsModule } from '../projects/projects.module';
import { BugEntity } from './bug.entity';
import { BugUpdater } from './bug-updater';
import { BugsController } from './bugs.controller';
import { BugsReader } from './bugs.reader';
import { BugsService } from './bugs.service';

@Module({
  imports: [TypeOrmModule.forFeature([BugEntity]), ProjectsModule, HistoryModule],
  controllers: [BugsController],
  providers: [BugsReader, BugsService, BugUpdater],
  exports: [BugsReader, BugUpdater],
})
export class BugsModule {}
