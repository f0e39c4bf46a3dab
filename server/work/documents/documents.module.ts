import { Module } from '@nestjs/common';
import { ProjectsModule } from '../projects/projects.module';
import { DocumentKind } from './document.kind';
import { DocumentsController } from './documents.controller';
import { DocumentsReader } from './documents.reader';
import { DocumentsService } from './documents.service';

@Module({
  imports: [ProjectsModule],
  controllers: [DocumentsController],
  providers: [DocumentKind, DocumentsReader, DocumentsService],
})
export class DocumentsModule {}
