import { excerptOf, foldText, wordsOf } from './text';

export const SEARCH_KINDS = [
  'task',
  'bug',
  'goal',
  'blocker',
  'document',
  'comment',
  'project',
  'member',
] as const;
export type SearchKind = (typeof SEARCH_KINDS)[number];

export const SEARCH_PAGE_SIZE = 20;

const WORDS_BEFORE_MATCH = 4;

/** A task's or a bug's code as people type it: `SHOP-42`, `shop 42`, `shop42` or `#shop-42`. */
export function codeIn(typed: string): { prefix: string; number: number } | undefined {
  const code = typed.trim().replace(/^(#?[a-z]+)(\d+)$/i, '$1-$2');
  const [, prefix, number] = /^#?([a-z][a-z0-9]{1,9})[-\s]+(\d{1,9})$/i.exec(code) ?? [];
  return prefix ? { prefix: prefix.toUpperCase(), number: Number(number) } : undefined;
}

/** The part of a long text in which the longest word that was typed first appears. */
export function excerptAround(text: string, typed: string): string {
  const pieces = text.trim().split(/\s+/);
  const folded = foldText(pieces.join(' ')).split(' ');
  const found = wordsOf(typed)
    .toSorted((a, b) => b.length - a.length)
    .map((word) => folded.findIndex((piece) => piece.includes(word)))
    .find((index) => index >= 0);
  const start = Math.max(0, (found ?? 0) - WORDS_BEFORE_MATCH);
  return (start > 0 ? '…' : '') + excerptOf(pieces.slice(start).join(' '));
}
