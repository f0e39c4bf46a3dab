import { Module } from '@nestjs/common';
import { TagsService } from './tags.service';
import { TagsReader } from './tags.reader';
import { TagsController } from './tags.controller';
import { TagKind } from './tag.kind';
import { ProjectsModule } from '../projects/projects.module';

@Module({
  imports: [ProjectsModule],
  controllers: [TagsController],
  providers: [TagKind, TagsReader, TagsService],
  exports: [TagsReader, TagsService],
})
export class TagsModule {}
