import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ProjectsModule } from '../projects/projects.module';
import { ReleaseItemsController } from './items.controller';
import { ReleaseItemsReader } from './items.reader';
import { ReleaseItemsService } from './items.service';
import { ReleaseEntity, ReleaseItemEntity } from './release.entity';
import { ReleasesController } from './releases.controller';
import { ReleasesReader } from './releases.reader';
import { ReleasesService } from './releases.service';

@Module({
  imports: [TypeOrmModule.forFeature([ReleaseEntity, ReleaseItemEntity]), ProjectsModule],
  controllers: [ReleasesController, ReleaseItemsController],
  providers: [ReleasesReader, ReleasesService, ReleaseItemsReader, ReleaseItemsService],
  exports: [ReleaseItemsService],
})
export class ReleasesModule {}
