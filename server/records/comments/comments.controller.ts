import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import {
  type Count,
  count,
  done,
  type One,
  one,
  Returns,
  ReturnsCount,
  ReturnsList,
} from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import {
  CommentCountsQuery,
  CommentsQuery,
  CreateComment,
  CreateReaction,
  UpdateComment,
} from './comment-inputs.dto';
import { Comment, CommentCount, Reaction } from './comment-views.dto';
import { CommentsReader } from './comments.reader';
import { CommentsService } from './comments.service';
import { ReactionsService } from './reactions.service';

@Controller('v1')
export class CommentsController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly reader: CommentsReader,
    private readonly comments: CommentsService,
    private readonly reactions: ReactionsService,
  ) {}

  @Get('comments')
  @Allow(anyoneSignedIn)
  @ReturnsList(Comment, "A record's comments and replies, latest first unless sorted otherwise")
  list(@CurrentActor() actor: Actor, @Query() filter: CommentsQuery): Promise<Page<Comment>> {
    return this.reader.list(actor, filter);
  }

  @Get('comments/count')
  @Allow(anyoneSignedIn)
  @ReturnsCount("How many of a record's comments I may read")
  count(@CurrentActor() actor: Actor, @Query() filter: CommentsQuery): Promise<Count> {
    return count(this.reader.count(actor, filter));
  }

  @Get('comments/counts')
  @Allow(anyoneSignedIn)
  @ReturnsList(CommentCount, "The counts for all of a project's records of one type")
  counts(
    @CurrentActor() actor: Actor,
    @Query() filter: CommentCountsQuery,
  ): Promise<Page<CommentCount>> {
    return this.reader.countsInProject(actor, filter);
  }

  @Post('comments')
  @Allow(anyoneSignedIn)
  @Returns(Comment, 'Comment, or reply')
  create(@Context() context: RequestContext, @Body() input: CreateComment): Promise<One<Comment>> {
    return one(this.unitOfWork.run(context, (work) => this.comments.create(work, input)));
  }

  @Put('comments/:id')
  @Allow(anyoneSignedIn)
  @Returns(Comment, 'Edit my comment')
  update(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: UpdateComment,
  ): Promise<One<Comment>> {
    return one(this.unitOfWork.run(context, (work) => this.comments.update(work, id, input)));
  }

  @Delete('comments/:id')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'Delete my comment; its replies stay')
  remove(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.comments.remove(work, id)));
  }

  @Post('comment-reactions')
  @Allow(anyoneSignedIn)
  @Returns(Reaction, 'Like a comment')
  like(
    @Context() context: RequestContext,
    @Body() { comment_id }: CreateReaction,
  ): Promise<One<Reaction>> {
    return one(this.unitOfWork.run(context, (work) => this.reactions.like(work, comment_id)));
  }

  @Delete('comment-reactions/:id')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'Take my like back')
  unlike(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.reactions.unlike(work, id)));
  }
}
