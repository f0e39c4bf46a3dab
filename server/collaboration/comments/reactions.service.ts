import { Injectable } from '@nestjs/common';
import { insertRows, query, sql } from '../../platform/database/sql';
import { forbidden, notFound } from '../../platform/http/api-error';
import { known } from '../../platform/records';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { CommentAccess, redrawComments } from './comment-access';
import type { Comment, Reaction } from './comment-views.dto';

@Injectable()
export class ReactionsService {
  constructor(private readonly access: CommentAccess) {}

  /** Liking twice is one like. */
  async like(work: Work, commentId: string): Promise<Reaction> {
    const { manager, actor, now } = work;
    const ownIn = (comment?: Comment): Reaction | undefined =>
      comment?.reactions.find(({ member }) => member.id === actor.id);
    const earlier = ownIn((await this.access.lock(work, commentId)).comment);
    if (earlier) return earlier;

    const row = {
      id: crypto.randomUUID(),
      comment_id: commentId,
      member_id: actor.id,
      type: 'LIKE',
      created_at: now,
    };
    await insertRows(manager, sql`comment_reactions`, [row]);
    const [comment] = await redrawComments(work, sql`c.id = ${commentId}`);
    return known(ownIn(comment));
  }

  async unlike(work: Work, id: string): Promise<void> {
    const [reaction] = await query<{ comment_id: string; member_id: string }>(
      work.manager,
      sql`SELECT comment_id, member_id FROM comment_reactions WHERE id = ${id}`,
    );
    if (!reaction) throw notFound('Comment');
    await this.access.lock(work, reaction.comment_id);
    if (reaction.member_id !== work.actor.id)
      throw forbidden('Only your own like can be taken back');

    await query(work.manager, sql`DELETE FROM comment_reactions WHERE id = ${id}`);
    await redrawComments(work, sql`c.id = ${reaction.comment_id}`);
  }
}
