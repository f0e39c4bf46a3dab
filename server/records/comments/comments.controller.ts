import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import { QueuedByProject } from '../../platform/access/write-target';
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
import { WriteRoutes } from '../../platform/routes/record-routes';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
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
@QueuedByProject()
export class CommentsController extends WriteRoutes({
  path: 'comments',
  allow: anyoneSignedIn,
  view: Comment,
  service: CommentsService,
  create: { body: CreateComment, summary: 'Comment, or reply' },
  update: { body: UpdateComment, summary: 'Edit my comment' },
  remove: { summary: 'Delete my comment; its replies stay' },
}) {
  constructor(
    private readonly reader: CommentsReader,
    private readonly reactions: ReactionsService,
  ) {
    super();
  }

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

  @Post('comment-reactions')
  @Allow(anyoneSignedIn)
  @Returns(Reaction, 'Like a comment')
  like(@Writes() write: Write, @Body() { comment_id }: CreateReaction): Promise<One<Reaction>> {
    return one(write((tx) => this.reactions.like(tx, comment_id)));
  }

  @Delete('comment-reactions/:id')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'Take my like back')
  unlike(@Writes() write: Write, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(write((tx) => this.reactions.unlike(tx, id)));
  }
}
