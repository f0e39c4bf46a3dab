import { defineMessages } from '../../contract/messages';

export const EMPLOYMENT_ERRORS = defineMessages('employment', {
  lastDayBeforeStart: 'The last day cannot be before the start, {start}',
  parkingChangesTwice: 'Parking changes twice on {date}',
  hidden: "Only HR sees someone else's employment",
  own: 'Nobody changes their own employment or parking. Ask HR, an exec or an admin.',
  client: 'A Client is not employed here',
  lastDayWithoutDeactivation: 'A last day goes with a deactivation. Change the employment instead.',
  firstDayWithoutReactivation:
    'A first day goes with a reactivation. Change the employment instead.',
});
