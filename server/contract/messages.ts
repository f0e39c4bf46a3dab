import { setupI18n } from '@lingui/core';
import { compileMessage } from '@lingui/message-utils/compileMessage';

/** A sentence as a key. It can be stored and sent, and becomes text only when it is shown. */
export interface Message {
  code: string;
  params?: Record<string, Param>;
}

/** Someone's own text, or a message. */
export type Words = string | Message;

/** A list reads "a, b and c". */
type Param = Words | number | readonly Words[];

/** A notice or a log line leaves these two open, since screens show them apart. */
interface Slots {
  actor: string;
  record: string;
}

// The arguments of an ICU template. Braces alternate between an argument and a branch's text.
type AfterClosing<Text, IsInText> = Text extends `${string}}${infer Rest}`
  ? AfterClosing<Rest, IsInText extends true ? false : true>
  : IsInText;
type FirstName<Text> = Text extends `${infer Name},${string}` ? Name : Text;
type ArgumentsOf<Text, IsInText = true> = Text extends `${infer Before}{${infer Rest}`
  ? AfterClosing<Before, IsInText> extends true
    ? | (Rest extends `${infer Inner}}${string}` ? FirstName<Inner> : never)
      | ArgumentsOf<Rest, false>
    : ArgumentsOf<Rest>
  : never;

type Defined<Name extends string> = [Name] extends [never]
  ? Message
  : (params: Record<Name, Param>) => Message;

const templates = new Map<string, string>();
const english = setupI18n({ locale: 'en', messages: { en: {} } });
const LIST = new Intl.ListFormat('en-GB');

/**
 * A domain's messages, as ICU templates. Each code is `domain.key`: programs rely on it and
 * notifications store it, so a key is never renamed. A message with arguments becomes a function.
 */
export function defineMessages<const Templates extends Record<string, string>>(
  domain: string,
  byKey: Templates,
): { [Key in keyof Templates]: Defined<Exclude<ArgumentsOf<Templates[Key]>, keyof Slots>> } {
  const entries = Object.entries(byKey).map(([key, template]) => {
    const code = `${domain}.${key}`;
    if ((templates.get(code) ?? template) !== template) throw new Error(`${code} is defined twice`);
    templates.set(code, template);
    const hasParams = /\{(?!actor\}|record\})/.test(template);
    return [key, hasParams ? (params: Message['params']) => ({ code, params }) : { code }];
  });
  return Object.fromEntries(entries) as never;
}

export const messageTemplates = (): ReadonlyMap<string, string> => templates;

function valueOf(param: Param): string | number {
  if (typeof param === 'number') return param;
  const text = Array.isArray(param)
    ? LIST.format(param.map((each: Words) => textOf(each)))
    : textOf(param as Words);
  // Lingui would decode an escape such as \u0041 in someone's text. No text holds a NUL.
  return text.replaceAll('\\', '\0');
}

export function textOf(words: Words, slots: Slots = { actor: '', record: '' }): string {
  if (typeof words === 'string') return words;
  const { code, params } = words;
  if (!(code in english.messages))
    english.load('en', { [code]: compileMessage(templates.get(code) ?? code) });
  const values = Object.entries({ ...params, ...slots }).map(
    ([name, param]) => [name, valueOf(param)] as const,
  );
  return english._(code, Object.fromEntries(values)).replaceAll('\0', '\\');
}

/** What a notice or a log line says between its actor and its record. */
export const verbOf = (message: Message): string => textOf(message).trim();

export const namesRecord = ({ code }: Message): boolean =>
  !!templates.get(code)?.includes('{record}');
