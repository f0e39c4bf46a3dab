import { Module } from '@nestjs/common';
import { ProjectsModule } from '../../work/projects/projects.module';
import { FeedbackController } from './feedback.controller';
import { FeedbackKind } from './feedback.kind';
import { FeedbackReader } from './feedback.reader';
import { FeedbackService } from './feedback.service';

@Module({
  imports: [ProjectsModule],
  controllers: [FeedbackController],
  providers: [FeedbackKind, FeedbackReader, FeedbackService],
})
export class FeedbackModule {}
