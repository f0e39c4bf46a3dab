import { LIMITS } from '@contract/limits';
import type { Mentionable } from '@contract/mentions';
import { lengthOf } from '@contract/text';
import { toNfc } from '@contract/unicode';
import type { Attachment, Comment } from '@/lib/api/types';

export type ReplyTarget = Pick<Comment, 'id' | 'sender' | 'is_internal'> & { quote: string };

export interface CommentDraft {
  content: string;
  attachments: Attachment[];
  /** Once set, only the person takes it off: text begun as internal never turns public by itself. */
  isInternal: boolean;
  /** Those chosen in the picker. A Client knows no addresses, and names are not unique. */
  picked: Mentionable[];
  replyTo: ReplyTarget | null;
  /** Set once it has been sent, so that sending the same comment again cannot post it twice. */
  key?: string;
  /** The key of a failed try at this comment, whose text has changed since. That try may have arrived. */
  firstKey?: string;
}

export type SentDraft = CommentDraft & { key: string };

/** What is in a thread's box, and what has left it but is not known to have arrived. */
export interface Composer {
  draft: CommentDraft;
  unconfirmed: SentDraft[];
}

export const BLANK_COMMENT: CommentDraft = {
  content: '',
  attachments: [],
  isInternal: false,
  picked: [],
  replyTo: null,
};

export const BLANK_COMPOSER: Composer = { draft: BLANK_COMMENT, unconfirmed: [] };

export const isEmpty = ({ content, attachments }: CommentDraft): boolean =>
  !content.trim() && attachments.length === 0;

/** As the server will store it. */
const storedContentOf = ({ content }: CommentDraft): string => toNfc(content).trim();

export function lengthProblemOf(draft: CommentDraft): string | undefined {
  const excess = lengthOf(storedContentOf(draft)) - LIMITS.comment;
  if (excess <= 0) return undefined;
  return `A comment must be at most ${LIMITS.comment} characters. This is ${excess} over.`;
}

const urlsOf = (attachments: Attachment[]): string => attachments.map(({ url }) => url).join();

export const saysTheSame = (draft: CommentDraft, comment: Comment): boolean =>
  storedContentOf(draft) === comment.content &&
  urlsOf(draft.attachments) === urlsOf(comment.attachments);

/** It may still remember its lock, or whom it replies to. */
export const holdsNoComment = ({ draft, unconfirmed }: Composer): boolean =>
  isEmpty(draft) && unconfirmed.length === 0;

/** The lock is written down even where it is implied, since a bug can become a task. */
export function withDraft(composer: Composer, draft: CommentDraft, isOnBug: boolean): Composer {
  const isInternal = draft.isInternal || isOnBug || !!draft.replyTo?.is_internal;
  const earlier = composer.draft;
  const isSameComment =
    !isEmpty(draft) &&
    isInternal === earlier.isInternal &&
    draft.replyTo?.id === earlier.replyTo?.id;
  const firstKey = isSameComment ? (earlier.firstKey ?? earlier.key) : undefined;
  return { ...composer, draft: { ...draft, isInternal, key: undefined, firstKey } };
}

/** The lock stays on, so that the next line of a private talk is not made public by accident. */
export function afterSending({ unconfirmed }: Composer, sent: SentDraft): Composer {
  return {
    draft: { ...BLANK_COMMENT, isInternal: sent.isInternal },
    unconfirmed: [...unconfirmed, sent],
  };
}

export function withoutSent(composer: Composer, { key }: SentDraft): Composer {
  return { ...composer, unconfirmed: composer.unconfirmed.filter((each) => each.key !== key) };
}

export function backInBox(composer: Composer, sent: SentDraft): Composer {
  return { ...withoutSent(composer, sent), draft: sent };
}

/** It stays apart if another comment has been begun, which may be meant for other readers. */
export function afterFailure(composer: Composer, sent: SentDraft): Composer {
  const { draft } = composer;
  const isUntouched = isEmpty(draft) && !draft.replyTo && draft.isInternal === sent.isInternal;
  return isUntouched ? backInBox(composer, sent) : composer;
}

/** A try that seemed to fail has arrived. What was typed over it since stays, as a comment of its own. */
export function afterArrival(composer: Composer): Composer {
  const { draft } = composer;
  return {
    ...composer,
    draft: draft.key
      ? { ...BLANK_COMMENT, isInternal: draft.isInternal }
      : { ...draft, firstKey: undefined },
  };
}
