import { useAtomValue } from 'jotai';
import { useEffect, useEffectEvent, useState } from 'react';
import { v4 as uuid } from 'uuid';
import { t } from '@contract/message-text';
import { messageOf } from '@/lib/api/client';
import type { Comment } from '@/lib/api/types';
import { type Keep, useKept } from '@/lib/forms/use-kept';
import { useLiveCache } from '@/lib/live/hooks';
import { pendingWritesAtom } from '@/lib/live/optimistic';
import { dismissToast, toast } from '@/lib/toasts';
import { commentIdOf, useCommentActions } from './comment-actions';
import {
  afterArrival,
  afterFailure,
  afterSending,
  backInBox,
  BLANK_COMPOSER,
  type CommentDraft,
  isEmptyDraft,
  saysTheSame,
  type SentDraft,
  withDraft,
  withoutSent,
} from './comment-draft';
import type { Thread } from './queries';

const CANNOT_SEND = t('Cannot send comment');

export interface ComposerControls {
  draft: CommentDraft;
  change: Keep<CommentDraft>;
  /** Comments that failed while another was being typed, or whose page closed before the response. */
  unsent: SentDraft[];
  failure?: string;
  send: () => void;
  sendAgain: (sent: SentDraft) => void;
  reopen: (sent: SentDraft) => void;
  discard: (sent: SentDraft) => void;
}

/** A comment stays in the browser's storage until the server is known to have it. */
export function useComposer(thread: Thread, shown: Comment[] | undefined): ComposerControls {
  const comments = useCommentActions();
  const cache = useLiveCache();
  const [{ draft, unconfirmed }, keep] = useKept(
    `comment:${thread.entity_id}`,
    BLANK_COMPOSER,
    isEmptyDraft,
  );
  const [failed, setFailed] = useState<{ sent: SentDraft; reason: string }>();
  const writes = useAtomValue(pendingWritesAtom);
  const isOnBug = thread.entity_type === 'ISSUE';

  const forget = (sent: SentDraft): void => keep((composer) => withoutSent(composer, sent));
  const stranded = unconfirmed.filter(
    ({ key }) => !writes.some(({ idempotencyKey }) => idempotencyKey === key),
  );
  const arrivedFrom = (tried: CommentDraft): Comment | undefined => {
    const id = commentIdOf(tried);
    const comment = shown?.find((each) => each.id === id);
    // An edited retry is unconfirmed while the thread still shows the first text.
    const isBehind = comment && tried.key && tried.firstKey && !saysTheSame(tried, comment);
    return isBehind ? undefined : comment;
  };
  const hasArrived = (tried: CommentDraft): boolean => !!arrivedFrom(tried);
  const clearFailure = (): void => {
    setFailed(undefined);
    dismissToast(CANNOT_SEND);
  };

  // The response can be lost while the comment arrives by push, before or after the failure.
  if (failed && hasArrived(failed.sent)) setFailed(undefined);
  const arrivedIds = [draft, ...stranded].flatMap((tried) => arrivedFrom(tried)?.id ?? []);
  const forgetArrived = useEffectEvent(() => {
    stranded.filter(hasArrived).forEach(forget);
    if (hasArrived(draft)) {
      if (!draft.key) toast(t('The comment was sent after all, without your latest changes'));
      keep(afterArrival);
    }
    if (arrivedIds.length > 0) dismissToast(CANNOT_SEND);
  });
  const arrivals = arrivedIds.join();
  useEffect(() => forgetArrived(), [arrivals]);

  const post = (sent: SentDraft): void => {
    clearFailure();
    comments.send(thread, sent).then(
      () => forget(sent),
      (error: unknown) => {
        keep((composer) => afterFailure(composer, sent));
        setFailed({ sent, reason: messageOf(error) });
        toast(CANNOT_SEND, 'error');
        void cache.readAgain('comment');
      },
    );
  };

  return {
    draft,
    failure: failed?.reason,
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
