import { setupI18n } from '@lingui/core';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import {
  type Message,
  messageTemplates,
  type MessageParam,
  type OpenParams,
  type Words,
} from './messages';

// Apart from `messages.ts`, so that the client's first download does without the formatter.

const english = setupI18n({ locale: 'en', messages: { en: {} } });
const LIST = new Intl.ListFormat('en-GB');

function valueOf(param: MessageParam): string | number {
  if (typeof param === 'number') return param;
  const text = Array.isArray(param)
    ? LIST.format(param.map((each: Words) => textOf(each)))
    : textOf(param as Words);
  // Lingui would decode an escape such as \u0041 in someone's text. No text holds a NUL.
  return text.replaceAll('\\', '\0');
}

export function textOf(words: Words, open: OpenParams = { actor: '', record: '' }): string {
  if (typeof words === 'string') return words;
  const { code, params } = words;
  if (!(code in english.messages))
    english.load('en', { [code]: compileMessage(messageTemplates().get(code) ?? code) });
  const values = Object.entries({ ...params, ...open }).map(
    ([name, param]) => [name, valueOf(param)] as const,
  );
  return english._(code, Object.fromEntries(values)).replaceAll('\0', '\\');
}

/** What a notice or a log line says between its actor and its record. */
export const verbOf = (message: Message): string => textOf(message).trim();
