import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ProjectsModule } from '../../work/projects/projects.module';
import { CommentAccess } from './comment-access';
import { CommentEntity } from './comment.entity';
import { CommentsController } from './comments.controller';
import { CommentsReader } from './comments.reader';
import { CommentsService } from './comments.service';
import { ReactionsService } from './reactions.service';

@Module({
  imports: [TypeOrmModule.forFeature([CommentEntity]), ProjectsModule],
  controllers: [CommentsController],
  providers: [CommentAccess, CommentsReader, CommentsService, ReactionsService],
})
export class CommentsModule {}
