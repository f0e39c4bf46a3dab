import { Lock, X } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { t } from '@contract/message-text';
import { ApiFailure, messageOf } from '@/lib/api/client';
import type { Comment } from '@/lib/api/types';
import { isSameValue } from '@/lib/forms/draft';
import type { Keep } from '@/lib/forms/use-kept';
import { useLiveCache } from '@/lib/live/hooks';
import { IconButton } from '@/ui/Button';
import { confirm } from '@/ui/Confirmation';
import { LOSE_CHANGES } from '@/ui/form-guard';
import { useCommentActions } from './comment-actions';
import { BLANK_COMMENT, type CommentDraft, saysTheSame } from './comment-draft';
import { CommentBox } from './CommentBox';

type Edit = CommentDraft & {
  seenContent: string;
  /** The last edit that got no response. It may have been saved. */
  unanswered?: CommentDraft & { reason: string };
};

export const editKeyOf = (comment: Comment): string => `comment-edit:${comment.id}`;

export function editOf({ content, attachments, mentioned_members }: Comment): Edit {
  return {
    ...BLANK_COMMENT,
    content,
    attachments,
    picked: mentioned_members,
    seenContent: content,
  };
}

export type KeptEdit = { edit?: Edit };

interface EditCommentProps {
  comment: Comment;
  edit: Edit;
  keep: Keep<KeptEdit>;
}

export function EditComment({ comment, edit, keep }: EditCommentProps): ReactNode {
  const comments = useCommentActions();
  const cache = useLiveCache();
  const box = useRef<HTMLTextAreaElement>(null);
  const [failure, setFailure] = useState<string>();
  const close = (): void => keep(() => ({}));
  const change = (next: (edit: Edit) => Partial<Edit>): void =>
    keep((kept) => (kept.edit ? { edit: { ...kept.edit, ...next(kept.edit) } } : kept));

  useEffect(() => {
    // After the menu that opened it has let go of the focus.
    const focusing = setTimeout(() => {
      const end = box.current?.value.length ?? 0;
      box.current?.focus();
      box.current?.setSelectionRange(end, end);
    });
    return () => clearTimeout(focusing);
  }, []);

  const hasArrived = !!edit.unanswered && saysTheSame(edit.unanswered, comment);
  const takeArrival = useEffectEvent(() => {
    if (saysTheSame(edit, comment)) close();
    else change(() => ({ seenContent: comment.content, unanswered: undefined }));
  });
  useEffect(() => {
    if (hasArrived) takeArrival();
  }, [hasArrived]);

  const cancel = async (): Promise<void> => {
    const isChanged =
      edit.content !== comment.content || !isSameValue(edit.attachments, comment.attachments);

    if (!isChanged || (await confirm({ ...LOSE_CHANGES, title: t('Want to stop editing?') })))
      close();
  };

  const save = (): void => {
    const { content, attachments } = edit;
    setFailure(undefined);
    comments.edit(comment, edit, edit.seenContent).then(close, (error: unknown) => {
      const theirs =
        error instanceof ApiFailure ? (error.current as Comment | undefined) : undefined;
      if (error instanceof ApiFailure && error.isTransient) {
        const unanswered = { ...BLANK_COMMENT, content, attachments, reason: error.message };
        change(() => ({ unanswered }));
        return void cache.readAgain('comment');
      }
      if (!theirs) return setFailure(messageOf(error));
      change(() => ({ seenContent: theirs.content }));
      setFailure(
        t(
          'It was changed elsewhere, to: "{text}". Send again to replace that, or cancel to keep it.',
          { text: theirs.content },
        ),
      );
    });
  };

  return (
    <CommentBox
      place={editKeyOf(comment)}
      label={t('Edit the comment')}
      draft={edit}
      keep={change}
      box={box}
      isInternal={comment.is_internal}
      failure={failure ?? edit.unanswered?.reason}
      onSend={save}
      onCancel={() => void cancel()}
      tools={
        <>
          {comment.is_internal && (
            <IconButton
              icon={Lock}
              label={t('Internal: hidden from clients')}
              aria-pressed
              disabled
            />
          )}
          <IconButton icon={X} label={t('Cancel editing')} onClick={() => void cancel()} />
        </>
      }
    />
  );
}
