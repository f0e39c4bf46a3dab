import { LIMITS } from '@contract/limits';
import { Lock, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { ApiFailure, messageOf } from '@/lib/api/client';
import type { Comment } from '@/lib/api/types';
import { isSameValue } from '@/lib/forms/draft';
import type { Keep } from '@/lib/forms/use-kept';
import { IconButton } from '@/ui/Button';
import { confirm } from '@/ui/Confirmation';
import { useCommentActions } from './comment-actions';
import { BLANK_COMMENT, type CommentDraft } from './comment-draft';
import { CommentBox } from './CommentBox';

type Edit = CommentDraft & { seenContent: string };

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
  const box = useRef<HTMLTextAreaElement>(null);
  const [failure, setFailure] = useState<string>();
  const close = (): void => keep(() => ({}));
  const change = (next: (edit: Edit) => Partial<Edit>): void =>
    keep((kept) => (kept.edit ? { edit: { ...kept.edit, ...next(kept.edit) } } : kept));

  useEffect(() => {
    // After the menu that opened it has let go of the focus.
    const focusing = setTimeout(() => {
      box.current?.focus();
      box.current?.setSelectionRange(LIMITS.comment, LIMITS.comment);
    });
    return () => clearTimeout(focusing);
  }, []);

  const cancel = async (): Promise<void> => {
    const isChanged =
      edit.content !== comment.content || !isSameValue(edit.attachments, comment.attachments);
    const message = "The changes that you made won't be saved";
    if (!isChanged || (await confirm({ title: 'Want to stop editing?', message }))) close();
  };

  const save = (): void => {
    comments.edit(comment, edit, edit.seenContent).then(close, (error: unknown) => {
      const theirs =
        error instanceof ApiFailure ? (error.current as Comment | undefined) : undefined;
      if (!theirs) return setFailure(messageOf(error));
      change(() => ({ seenContent: theirs.content }));
      setFailure(
        `It was changed elsewhere, to: "${theirs.content}". Send again to replace that, or cancel to keep it.`,
      );
    });
  };

  return (
    <CommentBox
      place={editKeyOf(comment)}
      label="Edit the comment"
      draft={edit}
      keep={change}
      box={box}
      isInternal={comment.is_internal}
      failure={failure}
      onSend={save}
      onCancel={() => void cancel()}
      tools={
        <>
          {comment.is_internal && (
            <IconButton icon={Lock} label="Internal: hidden from clients" aria-pressed disabled />
          )}
          <IconButton icon={X} label="Cancel editing" onClick={() => void cancel()} />
        </>
      }
    />
  );
}
