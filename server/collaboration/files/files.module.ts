import { Global, Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { FileLinks } from '../../platform/storage/file-links';
import { FileLinker } from './file-linker';
import { FileRemover } from './file-remover';
import { FileSender } from './file-sender';
import { FileEntity } from './file.entity';
import { FilesController } from './files.controller';
import { Uploader } from './uploader';

/** Global, because the domains below it link files through the platform's `FileLinks`. */
@Global()
@Module({
  imports: [TypeOrmModule.forFeature([FileEntity])],
  controllers: [FilesController],
  providers: [Uploader, FileSender, FileRemover, { provide: FileLinks, useClass: FileLinker }],
  exports: [FileLinks, FileRemover],
})
export class FilesModule {}
