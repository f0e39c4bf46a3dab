import { LIMITS } from './limits';

export const COMMENT_ENTITY_TYPES = ['TASK', 'ISSUE', 'GOAL', 'PROJECT'] as const;
export type CommentEntityType = (typeof COMMENT_ENTITY_TYPES)[number];

export const ATTACHMENT_TYPES = ['IMAGE', 'FILE'] as const;
export type AttachmentType = (typeof ATTACHMENT_TYPES)[number];

export const COMMENTS_PAGE_SIZE = 15;

export const COMMENT_MESSAGES = {
  contentRequired: 'Content is required',
  tooManyAttachments: `Maximum ${LIMITS.attachments} attachments per comment`,
} as const;
