import { Module } from '@nestjs/common';
import { ProjectsModule } from '../../work/projects/projects.module';
import { SearchController } from './search.controller';
import { SearchReader } from './search.reader';

@Module({ imports: [ProjectsModule], controllers: [SearchController], providers: [SearchReader] })
export class SearchModule {}
