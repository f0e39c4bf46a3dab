import type { Day, Month } from './dates';

/** A sentence as a key. It can be stored and sent, and becomes text only when it is shown. */
export interface Message {
  code: string;
  params?: MessageParams;
}

/** Words that need no code, such as a column's header. Their English is their key. */
export interface Phrase {
  template: string;
  context?: string;
  params?: MessageParams;
}

/** A value that each reader's locale writes in its own way. */
export type Formatted =
  | { format: 'day' | 'shortDay' | 'week'; value: Day }
  | { format: 'month'; value: Month }
  | { format: 'money' | 'weekday'; value: number }
  | { format: 'weekdays'; value: readonly number[] }
  | { format: 'list'; value: readonly Words[]; separator?: string }
  | { format: 'lowerCase'; value: Words };

/** Someone's own text, or something that becomes text in its reader's locale. */
export type Words = string | Message | Phrase | Formatted;

/** A list reads "a, b and c". */
export type MessageParam = Words | number | readonly Words[];
export type MessageParams = Record<string, MessageParam>;

export const asDay = (value: Day): Formatted => ({ format: 'day', value });
export const asShortDay = (value: Day): Formatted => ({ format: 'shortDay', value });
export const asWeek = (value: Day): Formatted => ({ format: 'week', value });
export const asWeekday = (value: number): Formatted => ({ format: 'weekday', value });
export const asWeekdays = (value: readonly number[]): Formatted => ({ format: 'weekdays', value });
export const asMonth = (value: Month): Formatted => ({ format: 'month', value });
export const asMoney = (value: number): Formatted => ({ format: 'money', value });
/** "a, b and c", unless a separator is given. */
export const asList = (value: readonly Words[], separator?: string): Formatted => ({
  format: 'list',
  value,
  ...(separator && { separator }),
});
/** For a label in the middle of a sentence. */
export const asLowerCase = (value: Words): Formatted => ({ format: 'lowerCase', value });

/** A notice or a log line leaves these two open, since screens show them apart. */
export interface OpenParams {
  actor: string;
  record: string;
}

// The arguments of an ICU template. Braces alternate between an argument and a branch's text.
type AfterClosing<Text, IsInText> = Text extends `${string}}${infer Rest}`
  ? AfterClosing<Rest, IsInText extends true ? false : true>
  : IsInText;
type FirstName<Text> = Text extends `${infer Name},${string}` ? Name : Text;
export type ArgumentsOf<Text, IsInText = true> = Text extends `${infer Before}{${infer Rest}`
  ? AfterClosing<Before, IsInText> extends true
    ? | (Rest extends `${infer Inner}}${string}` ? FirstName<Inner> : never)
      | ArgumentsOf<Rest, false>
    : ArgumentsOf<Rest>
  : never;

/** An ICU template, written out in place so that it can be extracted. */
export type Source<Template> = Template | { context: string; template: Template };

export type ParamsOf<Template> = [ArgumentsOf<Template>] extends [never]
  ? []
  : [params: Record<ArgumentsOf<Template>, MessageParam>];

export const phraseOf = (source: Source<string>, params?: MessageParams): Phrase => ({
  ...(typeof source === 'string' ? { template: source } : source),
  ...(params && { params }),
});

/** Marks words for translation, and leaves it to `textOf`. */
export const msg: <Template extends string>(
  source: Source<Template>,
  ...params: ParamsOf<NoInfer<Template>>
) => Phrase = phraseOf;

type Defined<Name extends string> = [Name] extends [never]
  ? Message
  : (params: Record<Name, MessageParam>) => Message;

const phrases = new Map<string, Phrase>();

/**
 * A domain's messages, as ICU templates. Each code is `domain.key`: programs rely on it and
 * notifications store it, so a key is never renamed. A message with arguments becomes a function.
 * The client never looks a message up by its code alone, so its build may drop those that it does not use.
 * @__NO_SIDE_EFFECTS__
 */
export function defineMessages<const Templates extends Record<string, string>>(
  domain: string,
  byKey: Templates,
): { [Key in keyof Templates]: Defined<Exclude<ArgumentsOf<Templates[Key]>, keyof OpenParams>> } {
  const entries = Object.entries(byKey).map(([key, template]) => {
    const code = `${domain}.${key}`;
    if ((phrases.get(code)?.template ?? template) !== template)
      throw new Error(`${code} is defined twice`);
    phrases.set(code, { template, context: domain });
    const hasParams = /\{(?!actor\}|record\})/.test(template);
    return [key, hasParams ? (params: MessageParams) => ({ code, params }) : { code }];
  });
  return Object.fromEntries(entries) as never;
}

export const phrasesByCode = (): ReadonlyMap<string, Phrase> => phrases;

export const namesRecord = ({ code }: Message): boolean =>
  !!phrases.get(code)?.template.includes('{record}');
