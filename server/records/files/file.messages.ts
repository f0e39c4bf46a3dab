import { defineMessages } from '../../contract/messages';

export const FILE_ERRORS = defineMessages('file', {
  unknown: 'There is no such file. Upload it again.',
  notOwnPicture: 'Choose a picture that you have uploaded yourself',
  badRange: 'The file has {size} bytes',
  storageUnavailable: 'The file storage cannot be reached. Try again shortly.',
});
