import { mentionedIn } from '@contract/comments';
import { v5 as derivedUuid } from 'uuid';
import { byId, dataOf, idempotent } from '@/lib/api/client';
import type { Comment, Person, Schemas } from '@/lib/api/types';
import { useLiveCache } from '@/lib/live/hooks';
import { writeOptimistically } from '@/lib/live/optimistic';
import { useWrites } from '@/lib/live/writes';
import { useStudio } from '@/lib/studio';
import type { CommentDraft } from './comment-draft';
import type { Thread } from './queries';

/** Derived from the key, so that a retry is the very same request. */
export const commentIdFor = (idempotencyKey: string): string =>
  derivedUuid('comment', idempotencyKey);

export interface CommentActions {
  send: (thread: Thread, draft: CommentDraft, idempotencyKey: string) => Promise<Comment>;
  edit: (comment: Comment, draft: CommentDraft, seenContent: string) => Promise<Comment>;
  remove: (comment: Comment) => Promise<unknown>;
  toggleLike: (comment: Comment) => Promise<unknown>;
}

function bodyOfDraft({ content, attachments, picked }: CommentDraft): Schemas['UpdateComment'] {
  return {
    content,
    attachments: attachments.map(({ url }) => ({ url })),
    mentioned_member_ids: mentionedIn(content, picked).map(({ id }) => id),
  };
}

function guessComment(thread: Thread, draft: CommentDraft, id: string, sender: Person): Comment {
  const { content, attachments, replyTo } = draft;
  const now = new Date().toISOString();
  return {
    ...thread,
    id,
    content,
    attachments,
    sender,
    version: 0,
    created_at: now,
    updated_at: now,
    edited_at: null,
    sender_id: sender.id,
    is_internal: draft.isInternal,
    parent_comment_id: replyTo?.id ?? null,
    parent_comment: replyTo && {
      id: replyTo.id,
      is_deleted: false,
      sender: replyTo.sender,
      content: replyTo.quote,
    },
    mentioned_members: draft.picked.map((person) => ({ avatar: null, ...person })),
    reactions: [],
    like_count: 0,
  };
}

export function useCommentActions(): CommentActions {
  const cache = useLiveCache();
  const { api, ...writes } = useWrites<Comment>('comment');
  const { me } = useStudio();

  /** The answer is a reaction, so the comment follows from it. Its push may come first or later. */
  const react = (
    comment: Comment,
    reactions: Comment['reactions'],
    send: () => Promise<unknown>,
  ): Promise<unknown> =>
    writeOptimistically(
      cache,
      {
        kind: 'comment',
        op: 'update',
        record: comment,
        patch: { reactions, like_count: reactions.length },
      },
      async () => {
        await send();
        return comment;
      },
    );

  return {
    send: (thread, draft, key) => {
      const id = commentIdFor(key);
      const body = {
        ...bodyOfDraft(draft),
        ...thread,
        id,
        is_internal: draft.isInternal,
        parent_comment_id: draft.replyTo?.id,
      };
      const record = guessComment(thread, draft, id, me);
      return writeOptimistically(
        cache,
        { kind: 'comment', op: 'create', record, idempotencyKey: key },
        () => dataOf(api.POST('/v1/comments', { body, ...idempotent(key) })),
      );
    },
    edit: (comment, draft, seenContent) =>
      writes.update(comment, {}, () =>
        api.PUT('/v1/comments/{id}', {
          ...byId(comment.id),
          body: { ...bodyOfDraft(draft), expected: { content: seenContent } },
        }),
      ),
    remove: (comment) =>
      writes.remove(comment, () => api.DELETE('/v1/comments/{id}', byId(comment.id))),
    toggleLike: (comment) => {
      const own = comment.reactions.find(({ member }) => member.id === me.id);
      const like = (): Promise<Schemas['Reaction']> =>
        dataOf(
          api.POST('/v1/comment-reactions', { body: { type: 'LIKE', comment_id: comment.id } }),
        );
      if (!own)
        return react(
          comment,
          [...comment.reactions, { id: '', type: 'LIKE', comment_id: comment.id, member: me }],
          like,
        );

      // A like that is still on its way has no id yet. Liking again gives it.
      return react(
        comment,
        comment.reactions.filter((each) => each !== own),
        async () =>
          dataOf(api.DELETE('/v1/comment-reactions/{id}', byId(own.id || (await like()).id))),
      );
    },
  };
}
