import { isClient } from '@contract/people';
import { Lock, LockOpen, Reply, X } from 'lucide-react';
import { type ReactNode, type RefObject, useState } from 'react';
import { v4 as uuid } from 'uuid';
import { messageOf } from '@/lib/api/client';
import type { Keep } from '@/lib/forms/use-kept';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { IconButton } from '@/ui/Button';
import { BLANK_COMMENT, type CommentDraft, useCommentActions } from './comment-actions';
import { CommentBox } from './CommentBox';
import type { Thread } from './queries';

interface NewCommentProps {
  thread: Thread;
  draft: CommentDraft;
  keep: Keep<CommentDraft>;
  box: RefObject<HTMLTextAreaElement | null>;
  onSending: () => void;
}

/** Puts a comment that failed back in the box, before whatever was typed since. */
function restored(failed: CommentDraft, key: string, typed: CommentDraft): CommentDraft {
  if (!typed.content && typed.attachments.length === 0) return { ...failed, key };
  return {
    ...failed,
    key: undefined,
    isInternal: failed.isInternal || typed.isInternal,
    content: `${failed.content}\n${typed.content}`,
    attachments: [...failed.attachments, ...typed.attachments],
    picked: [...failed.picked, ...typed.picked],
  };
}

export function NewComment({ thread, draft, keep, box, onSending }: NewCommentProps): ReactNode {
  const { me } = useStudio();
  const comments = useCommentActions();
  const [failure, setFailure] = useState<string>();
  const { replyTo } = draft;
  const mustBeInternal = thread.entity_type === 'ISSUE' || !!replyTo?.is_internal;
  const isInternal = mustBeInternal || draft.isInternal;
  const stopReplying = (): void =>
    keep((current) => ({ ...current, replyTo: null, key: undefined }));

  const send = (): void => {
    const key = draft.key ?? uuid();
    setFailure(undefined);
    // The lock stays on, so that the next line of a private talk is not made public by accident.
    keep(() => ({ ...BLANK_COMMENT, isInternal: draft.isInternal }));
    onSending();
    comments.send(thread, draft, key).catch((error: unknown) => {
      keep((typed) => restored(draft, key, typed));
      setFailure(messageOf(error));
      toast('Cannot send comment', 'error');
    });
  };

  const replyLine = replyTo && (
    <div className="row small muted">
      <Reply aria-hidden />
      <span className="truncate">
        Replying to {replyTo.sender.name}: {replyTo.quote}
      </span>
      <IconButton className="push-right" icon={X} label="Stop replying" onClick={stopReplying} />
    </div>
  );
  const lock = !isClient(me) && thread.entity_type !== 'ISSUE' && (
    <IconButton
      icon={isInternal ? Lock : LockOpen}
      label="Internal: hide from clients"
      aria-pressed={isInternal}
      disabled={mustBeInternal}
      onClick={() =>
        keep((current) => ({ ...current, isInternal: !current.isInternal, key: undefined }))
      }
    />
  );
  return (
    <div className="new-comment">
      <CommentBox
        place={`comment ${thread.entity_id}`}
        label={isInternal ? 'Write an internal comment' : 'Write a comment'}
        draft={draft}
        keep={keep}
        box={box}
        isInternal={isInternal}
        failure={failure}
        onSend={send}
        onCancel={replyTo ? stopReplying : undefined}
        above={replyLine}
        tools={lock}
      />
    </div>
  );
}
