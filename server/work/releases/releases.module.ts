import { Module } from '@nestjs/common';
import { historyController } from '../../records/history/history.controller';
import { ProjectsModule } from '../projects/projects.module';
import { ReleaseItemsController } from './items.controller';
import { ReleaseItemsReader } from './items.reader';
import { ReleaseItemsService } from './items.service';
import { ReleaseItemKind, ReleaseKind } from './release.kind';
import { ReleasesController } from './releases.controller';
import { ReleasesReader } from './releases.reader';
import { ReleasesService } from './releases.service';

@Module({
  imports: [ProjectsModule],
  controllers: [
    ReleasesController,
    ReleaseItemsController,
    historyController('release', 'v1/releases'),
    historyController('release-item', 'v1/release-items'),
  ],
  providers: [
    ReleaseItemKind,
    ReleaseKind,
    ReleasesReader,
    ReleasesService,
    ReleaseItemsReader,
    ReleaseItemsService,
  ],
  exports: [ReleaseItemsService],
})
export class ReleasesModule {}
