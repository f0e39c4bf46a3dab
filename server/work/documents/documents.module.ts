import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ProjectsModule } from '../projects/projects.module';
import { DocumentEntity } from './document.entity';
import { DocumentsController } from './documents.controller';
import { DocumentsReader } from './documents.reader';
import { DocumentsService } from './documents.service';

@Module({
  imports: [TypeOrmModule.forFeature([DocumentEntity]), ProjectsModule],
  controllers: [DocumentsController],
  providers: [DocumentsReader, DocumentsService],
})
export class DocumentsModule {}
