import { defineMessages } from './messages';
import { toNfd, withoutMarks } from './unicode';
import { parseUrl } from './urls';

/** Drops case and accents, so that `sua loi` matches `Sửa lỗi`. */
export function foldText(text: string): string {
  return withoutMarks(text).toLowerCase().replaceAll('đ', 'd');
}

/** Ignores case but not accents. PostgreSQL's `lower` may know only ASCII, depending on its locale. */
export const isSameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Leaves an abbreviation such as KPI as it is. */
export const uncapitalised = (text: string): string =>
  text.replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase());

/** `project_id` gives "Project". */
export const fieldInWords = (key: string): string =>
  capitalised(key.replace(/_id(s?)$/, '$1').replaceAll('_', ' '));

/** Orders by code unit, as PostgreSQL's "C" collation orders the ASCII keys that lists sort by. */
export function compareKeys<T extends string | number>(a: T, b: T): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

const LETTER_ORDER: Record<string, string> = {
  Đ: 'd~',
  đ: 'd~',
  '\u0306': '{',
  '\u0302': '|',
  '\u031b': '}',
};
const TONE_ORDER: Record<string, string> = {
  '\u0309': '\u0301',
  '\u0303': '\u0302',
  '\u0301': '\u0303',
};

/** The twin of `name_order` in the database. */
function nameOrderOf(name: string): string {
  const spelt = [...toNfd(name)]
    .map(
      (each) => LETTER_ORDER[each] ?? TONE_ORDER[each] ?? (each < '~' ? each.toLowerCase() : each),
    )
    .join('');
  return `${spelt.replace(/[\u0300-\u036f]/g, '')}\u0001${spelt}`;
}

/** As in a Vietnamese dictionary, and exactly as the server's lists: Dũng, Duy, Đạt, Uyên, Ưng. */
export const compareNames = (a: string, b: string): number =>
  compareKeys(nameOrderOf(a), nameOrderOf(b));

/** As every limit on text counts: by code point, so that a simple emoji is one character. */
export const lengthOf = (text: string): number => [...text].length;

/** A text field's value as it is stored. */
export const tidyText = (text: string, isMultiline = false): string =>
  (isMultiline ? text : text.replace(/\p{Cc}+/gu, ' ')).trim();

export const looksLikeEmail = (text: string): boolean =>
  /^[^\s@]+@[^\s@][^\s@.]*\.[^\s@]+$/.test(text);

/** The http or https address that the text spells, if any. People also type "example.com/page". */
export function webAddressOf(typed: string): string | undefined {
  const address = /^[\w-]+(\.[\w-]+)*\.[a-z]{2,}(:\d+)?([/?#]|$)/i.test(typed)
    ? `https://${typed}`
    : typed;
  return /^https?:\/\/[^\s/]\S*$/i.test(address) && parseUrl(address) ? address : undefined;
}

export const PHONE_MESSAGES = defineMessages('phone', {
  invalid: 'Phone must be a mobile number such as 0912 345 678, or start with + and a country code',
});

/** A Vietnamese mobile number, or any number with its country code. */
export const looksLikePhone = (text: string): boolean =>
  /^(0[35789]\d{8}|\+[1-9]\d{6,14})$/.test(text.replace(/[ .()-]/g, ''));

/** Single spaces are left alone, which is far quicker in a long text. */
export const singleLineOf = (text: string): string => text.replace(/\s{2,}|[^\S ]/g, ' ').trim();

export function excerptOf(text: string, length = 140): string {
  // A character takes two code units at most.
  const characters = [...singleLineOf(text).slice(0, 2 * length + 2)];
  return characters.slice(0, length).join('') + (characters.length > length ? '…' : '');
}
