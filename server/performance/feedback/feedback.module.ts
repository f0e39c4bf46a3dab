import { Module } from '@nestjs/common';
import { ProjectsModule } from '../../work/projects/projects.module';
import { FeedbackController } from './feedback.controller';
import { FeedbackReader } from './feedback.reader';
import { FeedbackService } from './feedback.service';

@Module({
  imports: [ProjectsModule],
  controllers: [FeedbackController],
  providers: [FeedbackReader, FeedbackService],
})
export class FeedbackModule {}
