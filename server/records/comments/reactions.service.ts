import { Injectable } from '@nestjs/common';
import { msg } from '../../contract/messages';
import { deleteFrom, insertOne } from '../../platform/database/writes';
import { forbidden, notFound } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined } from '../../platform/utils/collections';
import { bumpAndPushComments, CommentAccess } from './comment-access';
import type { Comment, Reaction } from './comment-views.dto';
import { CommentReactionEntity } from './comment.entity';
import { COMMENT_ERRORS } from './comment.messages';

@Injectable()
export class ReactionsService {
  constructor(private readonly access: CommentAccess) {}

  /** Liking twice is one like. */
  async like(tx: Transaction, commentId: string): Promise<Reaction> {
    const { actor, now } = tx;
    const ownIn = (comment?: Comment): Reaction | undefined =>
      comment?.reactions.find(({ member }) => member.id === actor.id);
    const { record, comment: before } = await this.access.lock(tx, commentId);
    const earlier = ownIn(before);
    if (earlier) return earlier;

    const like = { id: crypto.randomUUID(), comment_id: commentId, member_id: actor.id };
    await insertOne(tx, CommentReactionEntity, { ...like, type: 'LIKE', created_at: now });
    const [comment] = await bumpAndPushComments(tx, record, { id: commentId });
    return assertDefined(ownIn(comment));
  }

  async unlike(tx: Transaction, id: string): Promise<void> {
    const reaction = await tx.manager.findOneBy(CommentReactionEntity, { id });
    if (!reaction) throw notFound(msg('Comment'));
    const { record } = await this.access.lock(tx, reaction.comment_id);
    if (reaction.member_id !== tx.actor.id) throw forbidden(COMMENT_ERRORS.notOwnLike);

    await deleteFrom(tx, CommentReactionEntity, { id });
    await bumpAndPushComments(tx, record, { id: reaction.comment_id });
  }
}
