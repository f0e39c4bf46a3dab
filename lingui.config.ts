import { defineConfig } from '@lingui/cli';
import { formatter } from '@lingui/format-po';
import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import { extractMessages } from './scripts/extract-messages';
import { LANGUAGES } from './server/contract/locale';

export default defineConfig({
  locales: LANGUAGES.filter((language) => language !== 'en'),
  catalogs: [{ path: 'locales/{locale}', include: ['client/src', 'server', 'workers'] }],
  orderBy: 'message',
  format: formatter({ lineNumbers: false, printPlaceholdersInComments: false }),
  extractors: [
    {
      match: (path) => /\.tsx?$/.test(path),
      extract(path, code, onMessage) {
        for (const { template: message, context } of extractMessages(path, code))
          onMessage({
            id: generateMessageId(message, context),
            message,
            context,
            origin: [path, 1],
          });
      },
    },
  ],
});
