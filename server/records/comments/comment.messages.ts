import { defineMessages } from '../../contract/messages';

export const COMMENT_ERRORS = defineMessages('comment', {
  wrongType: 'This record is a {kind}, so {type} is not its type',
  audienceFixed: 'Who may read a comment cannot be changed. Delete it and write another.',
  notSender: 'Only its sender can change a comment',
  internalByClient: 'A Client cannot write internal comments, or comment on a bug',
  parentGone: 'The comment that you are replying to is no longer there',
  notOwnLike: 'Only your own like can be taken back',
});

export const COMMENT_NOTICES = defineMessages('notice.comment', {
  mentioned: '{actor} mentioned you on {record}',
  replied: '{actor} replied to you on {record}',
  added: '{actor} commented on {record}',
});
