import { LIMITS } from './limits';
import { defineMessages } from './messages';

export const ATTACHMENT_TYPES = ['IMAGE', 'FILE'] as const;
export type AttachmentType = (typeof ATTACHMENT_TYPES)[number];

export const COMMENTS_PAGE_SIZE = 15;

export const COMMENT_MESSAGES = defineMessages('comment', {
  contentRequired: 'Content is required',
  tooManyAttachments: `Maximum ${LIMITS.attachments} attachments per comment`,
});
