import { Module } from '@nestjs/common';
import { ProjectsModule } from '../projects/projects.module';
import { FeatureKind } from './feature.kind';
import { FeaturesController } from './features.controller';
import { FeaturesReader } from './features.reader';
import { FeaturesService } from './features.service';

@Module({
  imports: [ProjectsModule],
  controllers: [FeaturesController],
  providers: [FeatureKind, FeaturesReader, FeaturesService],
})
export class FeaturesModule {}
