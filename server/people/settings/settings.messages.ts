import { defineMessages } from '../../contract/messages';

export const SETTINGS_ERRORS = defineMessages('settings', {
  adminOnlyFields: 'Only an admin can change settings other than those of time and leave',
  leaveDefaultsFixed: 'To move the leave defaults, set them with an effective_from',
  invalidTimeZone: 'Time zone must be an IANA name, such as {example}',
  invalidCarryOverDay: 'The last day for carried leave must be MM-DD, such as 03-31',
  invalidLeaveRule: '{term}: {problem}',
});
