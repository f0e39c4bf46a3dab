import { defineMessages } from '../../contract/messages';

export const IMPORT_ERRORS = defineMessages('workImport', {
  mappingNotObject: 'Mapping must be a JSON object',
  notJson: 'The file is not valid JSON, and may be cut short. Export the board again.',
  notTrello: 'The file is JSON, but not a Trello board: it lacks “cards” or “lists”',
  noCards: 'The board has no cards that are not archived',
  withRemedy: '{problem}. {remedy}',
  unknownChoice:
    'There is no {field, select, status {status} priority {priority} other {severity}} {cell}',
  chooseMeaning: 'Correct it, or choose what it means.',
  unknownPeople: 'Nobody in this project is called {names}',
  choosePeople: 'Choose who is meant, or add them to it first.',
  badEstimate: 'Estimate {cell} is not from 0 to {max} hours',
  writeEstimate: 'Write it as in 2.5 or 2h 30m.',
  namesakes:
    'Several people in this project are called {name}. Choose one, or write the e-mail address.',
  notDate:
    '{label} {cell} is not a date when read {order, select, MONTH_FIRST {month} other {day}} first. Write it as in 2026-01-31.',
  dateOutOfRange: '{label} {cell} is too far in the past or the future',
  ambiguousDate: '{label} {cell} can be read day first or month first. Choose the order of dates.',
  uploadAsLink: 'Record link must be a web address',
  doubtfulMatch:
    'It resembles {code} {name} {place, select, trash {in the trash} other {from an earlier import}}, but differs. Choose whether it is the same work or new.',
  conflictingRow: 'Row {row} has the same code or ID, and other values. Keep one.',
  ambiguousParent:
    'Its parent could be {one} or {other}. Name it by a code or ID that only it has.',
  circularParents: 'Its parents go round in a circle',
  parentFailed: 'Settle its parent first, in row {row}',
});
