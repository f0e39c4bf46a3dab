import { Module } from '@nestjs/common';
import { historyController } from '../../records/history/history.controller';
import { ProjectsModule } from '../projects/projects.module';
import { ReleaseItemsController } from './release-items.controller';
import { ReleaseItemsReader } from './release-items.reader';
import { ReleaseItemsService } from './release-items.service';

/** The routes of items, which list their bugs. Bugs depend on `releases`, so these cannot be there. */
@Module({
  imports: [ProjectsModule],
  controllers: [ReleaseItemsController, historyController('release-item', 'v1/release-items')],
  providers: [ReleaseItemsReader, ReleaseItemsService],
  exports: [ReleaseItemsService],
})
export class ReleaseItemsModule {}
