import { Module } from '@nestjs/common';
import { historyController } from '../../records/history/history.controller';
import { ProjectsModule } from '../projects/projects.module';
import { BugUpdater } from './bug-updater';
import { BugKind } from './bug.kind';
import { BugsController } from './bugs.controller';
import { BugsReader } from './bugs.reader';
import { BugsService } from './bugs.service';

@Module({
  imports: [ProjectsModule],
  controllers: [BugsController, historyController('bug', 'v1/bugs')],
  providers: [BugKind, BugsReader, BugsService, BugUpdater],
  exports: [BugsReader, BugUpdater],
})
export class BugsModule {}
