import { Module } from '@nestjs/common';
import { ProjectsModule } from '../projects/projects.module';
import { TagKind } from './tag.kind';
import { TagsController } from './tags.controller';
import { TagsReader } from './tags.reader';
import { TagsService } from './tags.service';

@Module({
  imports: [ProjectsModule],
  controllers: [TagsController],
  providers: [TagKind, TagsReader, TagsService],
  exports: [TagsReader, TagsService],
})
export class TagsModule {}
