import { defineMessages } from '../../contract/messages';

export const TIME_ERRORS = defineMessages('timeRequest', {
  certificateNotSick: 'Only sick leave carries a certificate',
  tooFarAhead: 'Requests are taken up to {date}',
  outsideEmployment: '{date} is outside {whose, select, own {your} other {their}} employment',
  holiday: '{date} is a holiday',
  notWorkDay: '{date} is not a work day',
  inPast: 'Only sick leave and overtime can be dated before today',
  tooFarBack:
    'It can be dated at most {days, plural, one {# day} other {# days}} back. Ask HR to enter it.',
  timeBegun: 'That time has already begun',
  clash: '{date} already has a request for that time: {type}',
  notOwn: "Only HR can change someone else's request",
  started: 'Its time has started, so only HR can change it now',
  quotaHidden: "Only HR sees someone else's allowance",
  forSomeoneElse: 'Only HR can enter a request for someone else',
  notDecider: "Only HR can change or decide someone else's request",
  typeFixed: "A request's type cannot be changed. Delete it and send another.",
  memberFixed: 'A request cannot be given to someone else',
  rejected: 'A rejected request cannot be changed. Send a new one.',
});
