import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ProjectsModule } from '../projects/projects.module';
import { FeatureEntity } from './feature.entity';
import { FeaturesController } from './features.controller';
import { FeaturesReader } from './features.reader';
import { FeaturesService } from './features.service';

@Module({
  imports: [TypeOrmModule.forFeature([FeatureEntity]), ProjectsModule],
  controllers: [FeaturesController],
  providers: [FeaturesReader, FeaturesService],
  exports: [FeaturesService],
})
export class FeaturesModule {}
