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
});
