import { LIMITS } from './limits';
import { defineMessages } from './messages';

export const ATTACHMENT_TYPES = ['IMAGE', 'FILE'] as const;
export type AttachmentType = (typeof ATTACHMENT_TYPES)[number];

export const COMMENTS_PAGE_SIZE = 15;

const MESSAGES = defineMessages('comment', {
  contentRequired: 'Content is required',
  tooManyAttachments: 'Maximum {max} attachments per comment',
});

export const COMMENT_MESSAGES = {
  ...MESSAGES,
  tooManyAttachments: MESSAGES.tooManyAttachments({ max: LIMITS.attachments }),
};
