import { Injectable } from '@nestjs/common';
import { msg } from '../../contract/messages';
import { deleteFrom, insertOne } from '../../platform/database/writes';
import { forbidden, notFound } from '../../platform/errors/api-error';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined } from '../../platform/utils/collections';
import { bumpAndPushComments, CommentAccess } from './comment-access';
import type { Comment, Reaction } from './comment-views.dto';
import { CommentReactionEntity } from './comment.entity';
import { COMMENT_ERRORS } from './comment.messages';

@Injectable()
export class ReactionsService {
  constructor(private readonly access: CommentAccess) {}

  /** Liking twice is one like. */
  async like(work: Work, commentId: string): Promise<Reaction> {
    const { actor, now } = work;
    const ownIn = (comment?: Comment): Reaction | undefined =>
      comment?.reactions.find(({ member }) => member.id === actor.id);
    const earlier = ownIn((await this.access.lock(work, commentId)).comment);
    if (earlier) return earlier;

    const like = { id: crypto.randomUUID(), comment_id: commentId, member_id: actor.id };
    await insertOne(work, CommentReactionEntity, { ...like, type: 'LIKE', created_at: now });
    const [comment] = await bumpAndPushComments(work, { id: commentId });
    return assertDefined(ownIn(comment));
  }

  async unlike(work: Work, id: string): Promise<void> {
    const reaction = await work.manager.findOneBy(CommentReactionEntity, { id });
    if (!reaction) throw notFound(msg('Comment'));
    await this.access.lock(work, reaction.comment_id);
    if (reaction.member_id !== work.actor.id) throw forbidden(COMMENT_ERRORS.notOwnLike);

    await deleteFrom(work, CommentReactionEntity, { id });
    await bumpAndPushComments(work, { id: reaction.comment_id });
  }
}
