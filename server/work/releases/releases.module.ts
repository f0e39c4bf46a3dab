import { Module } from '@nestjs/common';
import { historyController } from '../../records/history/history.controller';
import { ProjectsModule } from '../projects/projects.module';
import { ReleaseItemKind, ReleaseKind } from './release.kind';
import { ReleasesController } from './releases.controller';
import { ReleasesReader } from './releases.reader';
import { ReleasesService } from './releases.service';

@Module({
  imports: [ProjectsModule],
  controllers: [ReleasesController, historyController('release', 'v1/releases')],
  providers: [ReleaseKind, ReleaseItemKind, ReleasesReader, ReleasesService],
})
export class ReleasesModule {}
