import { defineMessages } from '../../contract/messages';

export const RECORD_MESSAGES = defineMessages('record', {
  idTaken: 'This id is taken',
  several: '{count} {noun}s',
});
