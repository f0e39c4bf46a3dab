import { defineMessages } from '../../contract/messages';

export const FILE_JOB_MESSAGES = defineMessages('fileJob', {
  resultTooLarge:
    'The file comes to more than {megabytes} MB once it is read. Split it into smaller ones.',
  tooSlow: 'The file takes more than {seconds} seconds to process. Split it into smaller ones.',
  outOfMemory:
    'The file takes more than {megabytes} MB of memory to process. Split it into smaller ones.',
  stopped:
    'The process that handles files was stopped ({cause}), perhaps for lack of memory. Try again.',
  busy: 'Too many files are being imported or exported. Try again shortly.',
  hungUp: 'The caller has hung up',
});
