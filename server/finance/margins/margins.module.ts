import { Module } from '@nestjs/common';
import { ProjectsModule } from '../../work/projects/projects.module';
import { MarginsController } from './margins.controller';
import { MarginsReader } from './margins.reader';
import { UtilisationReader } from './utilisation.reader';

@Module({
  imports: [ProjectsModule],
  controllers: [MarginsController],
  providers: [MarginsReader, UtilisationReader],
})
export class MarginsModule {}
