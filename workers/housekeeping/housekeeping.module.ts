import { Module } from '@nestjs/common';
import { FilesModule } from '../../server/collaboration/files/files.module';
import { Housekeeping } from './housekeeping';
import { Retention } from './retention';

@Module({ imports: [FilesModule], providers: [Housekeeping, Retention] })
export class HousekeepingModule {}
