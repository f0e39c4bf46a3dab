import { defineMessages } from '../../contract/messages';

export const BLOCKER_ERRORS = defineMessages('blocker', {
  stepCannotMove: 'A step cannot move to another blocker',
});

export const BLOCKER_NOTICES = defineMessages('notice.blocker', {
  created: '{actor} raised the blocker {record}',
  updated: '{actor} updated the blocker {record}',
  changedFields: '{actor} changed the {fields} of the blocker {record}',
  cleared: '{actor} cleared the blocker {record}',
  deleted: '{actor} deleted the blocker {record}',
  restored: '{actor} restored the blocker {record}',
  stepAdded: '{actor} added a step to {record}',
});
