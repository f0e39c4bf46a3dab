import { defineMessages } from '../../contract/messages';

export const BONUS_MESSAGES = defineMessages('bonus', {
  monthOpen: 'The last week of {month} has yet to be posted',
  outdated: "This month's points have changed. Propose the bonus again first.",
  needsSecondPerson: 'You changed this bonus last, so another admin or an exec approves it',
  lostSecondPerson:
    'There was another admin or an exec when this bonus was proposed or changed. If they have left, propose it again.',
  overOwnLimit:
    'You can approve at most {limit} for yourself, your part by points. Give the rest to others first.',
  hoursAwait:
    '{hours, plural, one {# hour} other {# hours}} of {month} must be confirmed or declined first: {more, plural, =0 {{names}} other {{names}, and {more} more}}',
  overPool: 'The adjusted shares would exceed the pool by {amount}',
  nobodyLeft: 'Nobody would be left to share {amount}',
  noPoints: 'Nobody has points in {month}',
  notApproved: 'Approve the bonus before you export it',
  ownShare: 'Nobody adjusts their own share',
  alreadyApproved: 'The bonus for {month} is approved, and can no longer change',
});
