import { defineMessages } from '../../contract/messages';

export const CONFIRMATION_MESSAGES = defineMessages('confirmation', {
  notConfirmer: "Only the project's leads, the member's team leader and execs confirm hours",
  ownHours: 'Nobody confirms their own hours',
  shareGrew: "{name}'s share of {code} is {hours}h by now. Look at it again.",
  deadlineMoved:
    "{name}'s deadline of {deadline} for {code} is moved to {day} by now. Look at it again.",
  deadlineSetAside:
    "{name}'s deadline of {deadline} for {code} is set aside by now. Look at it again.",
  deadlinePosted:
    'The week in which {code} was due is posted, so that deadline stands. An admin can correct the points with an adjustment, under Member Points.',
  sharePosted:
    "{name}'s share of {code} is confirmed, and its week is posted. An admin can correct the points with an adjustment, under Member Points.",
  changedSince:
    "{code} has changed since {name}'s share was confirmed. Edit its estimate or deadline instead.",
});
