import { Module } from '@nestjs/common';
import { FilesModule } from '../../server/collaboration/files/files.module';
import { TrashPurger } from '../../server/collaboration/trash/trash-purger';
import { Housekeeping } from './housekeeping';
import { Retention } from './retention';

@Module({ imports: [FilesModule], providers: [Housekeeping, Retention, TrashPurger] })
export class HousekeepingModule {}
