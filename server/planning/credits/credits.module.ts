import { Module } from '@nestjs/common';
import { ProjectsModule } from '../../work/projects/projects.module';
import { CreditsController } from './credits.controller';
import { CreditsReader } from './credits.reader';
import { CreditsService } from './credits.service';

@Module({
  imports: [ProjectsModule],
  controllers: [CreditsController],
  providers: [CreditsReader, CreditsService],
  exports: [CreditsReader],
})
export class CreditsModule {}
