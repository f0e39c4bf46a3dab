import { useAtomValue } from 'jotai';
import { useEffect, useEffectEvent, useState } from 'react';
import { v4 as uuid } from 'uuid';
import { messageOf } from '@/lib/api/client';
import type { Comment } from '@/lib/api/types';
import { type Keep, useKept } from '@/lib/forms/use-kept';
import { pendingWritesAtom } from '@/lib/live/optimistic';
import { dismissToast, toast } from '@/lib/toasts';
import { commentIdFor, useCommentActions } from './comment-actions';
import {
  afterFailure,
  afterSending,
  backInBox,
  BLANK_COMPOSER,
  type CommentDraft,
  holdsNoComment,
  type SentDraft,
  withDraft,
  withoutSent,
} from './comment-draft';
import type { Thread } from './queries';

const CANNOT_SEND = 'Cannot send comment';

export interface ComposerControls {
  draft: CommentDraft;
  change: Keep<CommentDraft>;
  /** Those that failed while another was being typed, or whose page closed before the answer. */
  unsent: SentDraft[];
  /** Why the last try failed. */
  failure?: string;
  send: () => void;
  sendAgain: (sent: SentDraft) => void;
  reopen: (sent: SentDraft) => void;
  discard: (sent: SentDraft) => void;
}

/** A comment stays in the browser's storage until the server is known to have it. */
export function useComposer(thread: Thread, shown: Comment[] | undefined): ComposerControls {
  const comments = useCommentActions();
  const [{ draft, unconfirmed }, keep] = useKept(
    `comment:${thread.entity_id}`,
    BLANK_COMPOSER,
    holdsNoComment,
  );
  const [failure, setFailure] = useState<string>();
  const writes = useAtomValue(pendingWritesAtom);
  const isOnBug = thread.entity_type === 'ISSUE';

  const forget = (sent: SentDraft): void => keep((composer) => withoutSent(composer, sent));
  const stranded = unconfirmed.filter(
    ({ key }) => !writes.some(({ idempotencyKey }) => idempotencyKey === key),
  );
  const hasArrived = ({ key }: SentDraft): boolean => {
    const commentId = commentIdFor(key);
    return !!shown?.some(({ id }) => id === commentId);
  };
  const forgetArrived = useEffectEvent(() => stranded.filter(hasArrived).forEach(forget));
  useEffect(() => forgetArrived(), [shown]);

  const clearFailure = (): void => {
    setFailure(undefined);
    dismissToast(CANNOT_SEND);
  };
  const post = (sent: SentDraft): void => {
    clearFailure();
    comments.send(thread, sent, sent.key).then(
      () => forget(sent),
      (error: unknown) => {
        keep((composer) => afterFailure(composer, sent));
        setFailure(messageOf(error));
        toast(CANNOT_SEND, 'error');
      },
    );
  };

  return {
    draft,
    failure,
    unsent: shown ? stranded.filter((sent) => !hasArrived(sent)) : [],
    change: (next) => keep((composer) => withDraft(composer, next(composer.draft), isOnBug)),
    send: () => {
      const sent = { ...draft, isInternal: draft.isInternal || isOnBug, key: draft.key ?? uuid() };
      post(sent);
      keep((composer) => afterSending(composer, sent));
    },
    sendAgain: post,
    reopen: (sent) => keep((composer) => backInBox(composer, sent)),
    discard: (sent) => {
      clearFailure();
      forget(sent);
    },
  };
}
