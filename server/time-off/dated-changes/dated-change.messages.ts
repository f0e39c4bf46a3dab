import { defineMessages } from '../../contract/messages';

export const CHANGE_ERRORS = defineMessages('datedChange', {
  lockedEmployment:
    'That would change {what, select, hours {work days or hours} parking {parking} other {employment}} in {month}, which is locked for payroll',
  lockedTerm: 'That would change “{term}” in {month}, which is locked for payroll',
  lockedRequest: 'That would change a request of {name} in {month}, which is locked for payroll',
  cancelsRequest:
    'That would cancel their request of {date}. Change it in their employment instead.',
  ownGain:
    'That would {type, select, OT {raise the rate of} other {cancel}} your own request of {date}. Ask someone else in HR, or an exec, to make this change or to delete that request.',
});
