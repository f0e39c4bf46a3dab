import { defineMessages } from '../../contract/messages';

export const POINTS_MESSAGES = defineMessages('points', {
  amount: '{points, plural, =1 {# point} other {# points}}',
  ownPoints: 'Nobody adjusts their own points',
  zero: 'Points must be more or less than 0',
  futureWeek: 'That week has not begun',
});
