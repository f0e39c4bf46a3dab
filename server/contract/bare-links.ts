import { RECORD_CODE } from './record-codes';

/** Up to a space, full-width punctuation, or the Japanese particle that follows a Latin word. */
const WEB_ADDRESS =
  /https?:\/\/(?:(?!(?<=[a-z\d])\p{sc=Hiragana})[^\s<>"`“”…、。「」『』【】《》〈〉（），：；！？])+/iuy;
const LINK_START = new RegExp(`[Hh][Tt]{2}[Pp][Ss]?://|${RECORD_CODE.source}`, 'g');

/**
 * The web address that starts at the index, without what ends the sentence, a bracket that it did not
 * open, or any of `closers`.
 */
export function webAddressAt(text: string, index: number, closers = ''): string | undefined {
  WEB_ADDRESS.lastIndex = index;
  const address = WEB_ADDRESS.exec(text)?.[0];
  if (!address) return undefined;
  const surplusOf = (close: string, open: string): number =>
    address.split(close).length - address.split(open).length;
  const unopened = { ')': surplusOf(')', '('), ']': surplusOf(']', '[') };
  const isTail = (last: string): boolean =>
    last === ')' || last === ']' ? unopened[last]-- > 0 : `.,;:!?'${closers}`.includes(last);
  let end = address.length;
  while (isTail(address.charAt(end - 1))) end--;
  return end > address.indexOf('//') + 2 ? address.slice(0, end) : undefined;
}

/** The web addresses in plain text, and the codes of tasks and bugs. */
export function linksIn(text: string): { text: string; index: number }[] {
  const links = [];
  let taken = 0;
  for (const { 0: start, index } of text.matchAll(LINK_START)) {
    const link = index >= taken && (start.endsWith('/') ? webAddressAt(text, index) : start);
    if (!link) continue;
    links.push({ text: link, index });
    taken = index + link.length;
  }
  return links;
}
