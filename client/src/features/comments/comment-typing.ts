import { endsInFence } from '@contract/comment-markdown';

const ITEM = /^(?<indent> *)(?:(?<bullet>[-*+])|(?<number>\d{1,8})(?<stop>[.)])) (?<words>.*)$/;

/** The Markdown block that the text ends in, if that affects what a new line does. */
export function blockAtEndOf(before: string): 'fence' | 'list' | undefined {
  if (before.includes('```') && endsInFence(before)) return 'fence';
  return ITEM.test(before.slice(before.lastIndexOf('\n') + 1)) ? 'list' : undefined;
}

/** Continues a list after a new line, or ends it after an empty item. */
export function withNextItem(before: string): string {
  const start = before.lastIndexOf('\n') + 1;
  const { indent = '', bullet, number, stop, words } = ITEM.exec(before.slice(start))?.groups ?? {};
  if (!words?.trim()) return before.slice(0, start);
  return `${before}\n${indent}${bullet ?? `${Number(number) + 1}${stop}`} `;
}

/** Also in inline code that is yet to be closed. */
export const isInCode = (before: string): boolean =>
  blockAtEndOf(before) === 'fence' ||
  before.slice(before.lastIndexOf('\n') + 1).split('`').length % 2 === 0;
