import { excerptOf, singleLineOf } from './text';
import { foldForSearch, wordsOf } from './word-matching';

export const SEARCH_PAGE_SIZE = 20;

const WORDS_BEFORE_MATCH = 4;

/** A task's or a bug's code as people type it: `SHOP-42`, `shop 42`, `shop42` or `#shop-42`. */
export function codeIn(typed: string): { prefix: string; number: number } | undefined {
  const code = typed.trim().replace(/^(#?[a-z]+)(\d+)$/i, '$1-$2');
  const [, prefix, number] = /^#?([a-z][a-z0-9]{1,9})[-\s]+(\d{1,9})$/i.exec(code) ?? [];
  return prefix ? { prefix: prefix.toUpperCase(), number: Number(number) } : undefined;
}

/** The number of a code, typed without its prefix: `42` or `#42`. */
export const numberIn = (typed: string): number | undefined =>
  Number(/^#?(\d{1,9})$/.exec(typed.trim())?.[1]) || undefined;

/** What may stand between two letters of a word that is found. */
const PUNCTUATION_RUN = String.raw`[^\p{L}\p{N} ]{0,3}`;

/** Enough to place a word, while a longer pattern would be slow in a long text. */
const LETTERS_COMPARED = 12;

/** Where the word first stands, however it is punctuated there. Negative if nowhere. */
function placeOf(word: string, folded: string): number {
  const letters = word.match(/[\p{L}\p{N}]/gu)?.slice(0, LETTERS_COMPARED);
  const place = folded.indexOf(word);
  return place >= 0 || !letters
    ? place
    : folded.search(new RegExp(letters.join(PUNCTUATION_RUN), 'u'));
}

/** The part of a long text in which the longest word that was typed first appears. */
export function excerptAround(text: string, typed: string): string {
  const line = singleLineOf(text);
  const folded = foldForSearch(line);
  const longestFirst = [...foldForSearch(typed).split(' '), ...wordsOf(typed)]
    .filter((word) => wordsOf(word).length > 0)
    .sort((a, b) => b.length - a.length);
  const word = longestFirst.find((each) => placeOf(each, folded) >= 0);
  // Folding changes a word's length, but not how many stand before it.
  const wordsBefore = folded.slice(0, word ? placeOf(word, folded) : 0).split(' ').length - 1;
  const skipped = Math.max(0, wordsBefore - WORDS_BEFORE_MATCH);
  const start = skipped && line.split(' ', skipped).join(' ').length + 1;
  return (skipped > 0 ? '…' : '') + excerptOf(line.slice(start));
}
