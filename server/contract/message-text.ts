import { type I18n, setupI18n } from '@lingui/core';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import {
  formatDay,
  formatMonth,
  formatShortDay,
  formatWeekday,
  formatWeekdays,
  weekOf,
} from './dates';
import { activeLocale, catalogKeyOf, type Language } from './locale';
import {
  type Formatted,
  type Message,
  type MessageParam,
  type MessageParams,
  type OpenParams,
  type ParamsOf,
  type Phrase,
  phraseOf,
  phrasesByCode,
  type Source,
  type Words,
} from './messages';
import { formatMoney, toHundredths, withDecimalMark } from './numbers';
import { uncapitalised } from './text';

const formatters: Partial<Record<Language, I18n>> = {};

/** "a, b and c". British, for English without a comma before the "and". */
export function formatList(items: readonly Words[], type?: Intl.ListFormatType): string {
  const { language } = activeLocale();
  const format = new Intl.ListFormat(language === 'en' ? 'en-GB' : language, { type });
  return format.format(items.map((item) => textOf(item)));
}

function valueOf(param: MessageParam): unknown {
  // A number for plurals, but a plain `{hours}` must print 7,5 in Vietnamese, and Lingui only appends it.
  if (typeof param === 'number') {
    // Three decimals would look like thousands in another language.
    const number = Number.isInteger(param) ? param : toHundredths(param);
    return {
      [Symbol.toPrimitive]: (hint: string) =>
        hint === 'default' ? withDecimalMark(number) : number,
    };
  }
  const text = Array.isArray(param) ? formatList(param) : textOf(param as Words);
  // Lingui would decode an escape such as \u0041 in someone's text. No text holds a NUL.
  return text.replaceAll('\\', '\0');
}

function translate({ template, context }: Phrase, params?: MessageParams): string {
  const { language, catalog } = activeLocale();
  const translation = catalog[catalogKeyOf(template, context)] ?? template;
  if (!translation.includes('{')) return translation;

  const i18n = (formatters[language] ??= setupI18n({
    locale: language,
    messages: { [language]: {} },
  }));
  if (!(translation in i18n.messages))
    i18n.load(language, { [translation]: compileMessage(translation) });
  const values = Object.entries(params ?? {}).map(
    ([name, param]) => [name, valueOf(param)] as const,
  );
  return i18n._(translation, Object.fromEntries(values)).replaceAll('\0', '\\');
}

function format(words: Formatted): string {
  switch (words.format) {
    case 'day':
      return formatDay(words.value);
    case 'shortDay':
      return formatShortDay(words.value);
    case 'week':
      return weekOf(words.value).label;
    case 'weekday':
      return formatWeekday(words.value);
    case 'weekdays':
      return formatWeekdays(words.value);
    case 'month':
      return formatMonth(words.value);
    case 'money':
      return formatMoney(words.value);
    case 'list':
      if (!words.separator) return formatList(words.value);
      return words.value.map((item) => textOf(item)).join(words.separator);
    case 'lowerCase':
      return uncapitalised(textOf(words.value));
  }
}

/** In the active locale. */
export function textOf(words: Words, open: OpenParams = { actor: '', record: '' }): string {
  if (typeof words === 'string') return words;
  if ('format' in words) return format(words);
  if ('template' in words) return translate(words, words.params);
  const phrase = phrasesByCode().get(words.code) ?? { template: words.code };
  return translate(phrase, { ...words.params, ...open });
}

/** Translates at once, in the active locale. */
export const t: <Template extends string>(
  source: Source<Template>,
  ...params: ParamsOf<NoInfer<Template>>
) => string = (source: Source<string>, params?: MessageParams) => textOf(phraseOf(source, params));

/** The text of each of a set of labels. */
export const textsOf = <Key extends string>(labels: Record<Key, Words>): Record<Key, string> =>
  Object.fromEntries(
    Object.entries<Words>(labels).map(([key, words]) => [key, textOf(words)]),
  ) as Record<Key, string>;

/** What a notice or a log line says between its actor and its record. */
export const verbOf = (message: Message): string => textOf(message).trim();
