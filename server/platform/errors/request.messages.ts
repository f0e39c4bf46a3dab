import { defineMessages } from '../../contract/messages';

export const REQUEST_MESSAGES = defineMessages('request', {
  notSignedIn: 'Sign in to continue',
  forbidden: 'You are not allowed to do this',
  notFound: '{what} not found',
  inItem: 'Item {item}: {reason}',
  listedTwice: 'Each {noun} may be listed only once',
  refused: '{reason}',
  failed: 'Something went wrong.',
  duplicate: 'A record with the same unique value exists',
  referenceDeleted: 'A record that this refers to has just been deleted',
  databaseUnavailable: 'The database is busy or cannot be reached. Try again shortly.',
  databaseTimeout:
    'The database gave up after {seconds} seconds. Ask for less, or try again later.',
  editConflict: 'Someone else changed this while you were editing it',
  fieldChanged: 'Changed by someone else',
  unknownExpected: 'Expected names "{field}", which this record does not have',
  noApiTokens: 'An API token cannot do this. Sign in instead.',
  tooMany: 'Too many requests: the limit is {max} a minute',
  idempotencyKeyTooLong: 'Idempotency-Key must be at most {max} characters',
  idempotencyKeyReused: 'This Idempotency-Key was already used for a different request',
  bodyTooLarge: 'The request body must be at most {megabytes} MB',
  notJson: 'The request body is not valid JSON: {reason}',
  notJsonObject: 'The request body must be a JSON object',
  tooMuchText:
    'One call may compare or replace at most {megabytes} MB of descriptions. Send fewer records at a time.',
  unknownSort: '{field} must be ASC, DESC or one of {values}',
  endBeforeStart: 'End date must not be before {day}',
  noSuchRecord: 'There is no such {what}',
  diskFull:
    "{disk, select, database {The database's disk is full} other {The file store's disk is full}}. Try again once an admin has made room on it.",
  databaseDown: 'The database cannot be reached',
  noMetricsToken: 'Send METRICS_TOKEN as a bearer token',
});
