// How search, pickers and list filters match text. `search_words` and `search_keywords` are its twins in SQL.
import { toNfc, withoutMarks } from './unicode';

const SPACES = String.raw`\t-\r ,;\u00a0\u2000-\u200b\u2028\u2029\u202f\u205f\u3000-\u3002\uff0c\uff1b`;
const PUNCTUATION = String.raw`!-+\--/:<-@\[-\u0060{-~\u00a1\u00ab\u00b4\u00b7\u00bb\u00bf\u02bc\u2010-\u2027\u2030-\u205e\u3008-\u3011\u3014-\u301f\u30fb\uff01-\uff0b\uff0d-\uff0f\uff1a\uff1c-\uff20`;

const GAP = new RegExp(`[${SPACES}]+`);
const WORD_BREAK = new RegExp(`[${SPACES}${PUNCTUATION}]+`);
const ANY_PUNCTUATION = new RegExp(`[${PUNCTUATION}]+`, 'g');
const BETWEEN_DIGITS = new RegExp(`(\\d)[${PUNCTUATION}]+(?=\\d)`, 'g');
/** C++, C# and A+, in which the sign is part of the name. */
const SIGNED_NAME = /\b[a-z]+(?:\+\+|[+#](?![a-z\d]))/g;
/** .NET, also in ASP.NET. */
const DOTTED_NAME = /\.[a-z]+/g;
/** The "db" of 本番DBの移行. */
const AFTER_OTHER_SCRIPT = new RegExp(`(?<=[^\\p{ASCII}${SPACES}${PUNCTUATION}])[a-z\\d]+`, 'gu');

/** What PostgreSQL's `unaccent` makes plain. In other scripts a mark makes another letter: バ is not ハ. */
const UNACCENTED = /(?:[\p{sc=Latin}\p{sc=Greek}ё\uff01-\uff5e]|[\u0300-\u0362])+/gu;

/** These have no accent to drop, but PostgreSQL's `unaccent` respells them. */
const RESPELLINGS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  ı: 'i',
  đ: 'd',
  '…': '...',
  '。': '.',
};

/** The twin of `folded` in SQL. */
export const foldForSearch = (text: string): string =>
  toNfc(text)
    .toLowerCase()
    .replace(UNACCENTED, (run) => withoutMarks(run, 'NFKD'))
    .replace(/[ßæœøłıđ…。]/g, (letter) => RESPELLINGS[letter] ?? letter);

const partsOf = (folded: string): string[] => folded.split(WORD_BREAK).filter(Boolean);

/** A comma keeps digits apart, since 1.5 is neither 15 nor "21 500". */
const joinedOf = (word: string): string =>
  word.replace(BETWEEN_DIGITS, '$1,').replace(ANY_PUNCTUATION, '');

/** Folded, and split at spaces and punctuation. */
export const wordsOf = (text: string): string[] => partsOf(foldForSearch(text));

/** Its words, and then their other spellings: "E-mail in C#" gives " e mail in c | email | c# ". */
export function searchWordsOf(text: string): string {
  const folded = foldForSearch(text);
  const compounds = folded.split(GAP).filter((word) => partsOf(word).length > 1);
  const spellings = [
    partsOf(folded).join(' '),
    ...(compounds.length > 0 ? [joinedOf(compounds.join(' '))] : []),
    ...(folded.match(SIGNED_NAME) ?? []),
    ...(folded.match(DOTTED_NAME) ?? []),
    ...(folded.match(AFTER_OTHER_SCRIPT) ?? []),
  ];
  return ` ${spellings.join(' | ')} `;
}

/** A typed word in its two spellings. One that starts with a space must start a word. */
export interface Keyword {
  joined: string;
  spaced: string;
}

export function keywordsOf(typed: string): Keyword[] {
  return foldForSearch(typed)
    .split(GAP)
    .flatMap((word) => {
      const parts = partsOf(word);
      if (parts.length === 0) return [];
      const names = [...(word.match(SIGNED_NAME) ?? []), ...(/^\.[a-z]+/.exec(word) ?? [])];
      const joined = joinedOf(word);
      // Or 1.5 would find "1 500".
      const end = /,\d+$/.test(joined) ? ' ' : '';
      return [
        { joined, spaced: ` ${parts.join(' ')}${end}` },
        ...names.map((name) => ({ joined: ` ${name}`, spaced: ` ${name}` })),
      ];
    });
}

/** Search's index is of trigrams, and can find anything shorter only at the start of a word. */
export const indexedSpellingOf = (spelling: string): string =>
  /^\w{1,2}$/.test(spelling) ? ` ${spelling}` : spelling;

/** Every word that was typed, in any order. Where only punctuation was typed, that itself. */
export function hasWords(text: string, typed: string): boolean {
  const keywords = keywordsOf(typed);
  if (keywords.length === 0) return foldForSearch(text).includes(foldForSearch(typed.trim()));
  const words = searchWordsOf(text);
  return keywords.every(({ joined, spaced }) => words.includes(joined) || words.includes(spaced));
}

/** Stricter than `hasWords`: each typed word must start a word. */
export function startsWords(text: string, typed: string): boolean {
  const keywords = keywordsOf(typed);
  if (keywords.length === 0) return !typed;
  const words = searchWordsOf(text);
  return keywords.every(
    ({ joined, spaced }) => words.includes(` ${joined}`) || words.includes(spaced),
  );
}

/** Those that have the words. Whole words come first, so that `Uyên` finds Uyên before any Nguyễn. */
export function bestMatches<Item>(
  items: readonly Item[],
  textOf: (item: Item) => string,
  typed: string,
): Item[] {
  const sought = wordsOf(typed).join(' ');
  const rankOf = (item: Item): number => {
    const words = searchWordsOf(textOf(item));
    if (words.includes(` ${sought} `)) return 0;
    if (words.includes(` ${sought}`)) return 1;
    return words.includes(sought) ? 2 : 3;
  };
  return items
    .filter((item) => hasWords(textOf(item), typed))
    .map((item) => ({ item, rank: sought ? rankOf(item) : 0 }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
