import type { ListItem, ListMeta, ListStyle, RichTextBlock } from '@contract/rich-text';

/** An item, apart from its list. Word and Google Docs give its depth as a number, not by nesting. */
export interface LooseItem {
  content: string;
  depth: number;
  /** Absent in a bulleted list. */
  number?: number;
  counterType?: string;
  /** Absent if it has no checkbox. */
  checked?: boolean;
}

export const COUNTER_TYPES: Partial<Record<string, string>> = {
  a: 'lower-alpha',
  A: 'upper-alpha',
  i: 'lower-roman',
  I: 'upper-roman',
};

export type Numbering = Pick<LooseItem, 'number' | 'counterType'>;

const ROMAN_DIGITS: Partial<Record<string, number>> = { i: 1, v: 5, x: 10, l: 50, c: 100 };

function romanValueOf(letters: string): number {
  const digits = [...letters].map((letter) => ROMAN_DIGITS[letter] ?? NaN);
  return digits.reduce(
    (sum, digit, at) => sum + (digit < (digits[at + 1] ?? 0) ? -digit : digit),
    0,
  );
}

/** Word writes the bullet or number as text: "·", "o", "3." or "a)". Only the item before tells what "i." is. */
export function numberingOf(marker: string, previous: Numbering = {}): Numbering {
  const digits = /\d+/.exec(marker)?.[0];
  if (digits) return { number: Number(digits) };
  const letters = /^\(?([a-z]+)[.)]/i.exec(marker)?.[1];
  if (!letters) return {};
  const lower = letters.toLowerCase();
  const letterCase = letters === lower ? 'lower' : 'upper';
  const [place, roman] = [parseInt(lower.charAt(0), 36) - 9, romanValueOf(lower)];
  const wasRoman = previous.counterType?.endsWith('roman');
  const isNextLetter = !wasRoman && previous.number === place - 1;
  return roman && !isNextLetter && (wasRoman || roman === 1 || letters.length > 1)
    ? { number: roman, counterType: `${letterCase}-roman` }
    : { number: place, counterType: `${letterCase}-alpha` };
}

function styleOf({ checked, number }: LooseItem): ListStyle {
  if (checked !== undefined) return 'checklist';
  return number === undefined ? 'unordered' : 'ordered';
}

/** A list has one style, so an item of another keeps its number or its tick as text. */
function markerOf(item: LooseItem, style: ListStyle): string {
  if (styleOf(item) === style) return '';
  if (item.checked !== undefined) return item.checked ? '☑ ' : '☐ ';
  return item.number === undefined ? '' : `${item.number}. `;
}

/** A list may be copied from its middle, and so start at any depth. */
const topDepths = new WeakMap<object, number>();

/** Continues the last block, if that is a list which the item fits. */
export function appendItem(blocks: RichTextBlock[], item: LooseItem): void {
  const last = blocks.at(-1);
  let list = last?.type === 'list' ? last.data : undefined;
  let depth = item.depth - ((list && topDepths.get(list)) ?? item.depth);
  const nextNumber = (list?.meta.start ?? 1) + (list?.items.length ?? 0);
  const follows = list?.style === styleOf(item) && (item.number ?? nextNumber) === nextNumber;
  if (!list || depth < 0 || (depth === 0 && !follows)) {
    const meta: ListMeta = { counterType: item.counterType };
    if (item.number !== undefined && item.number !== 1) meta.start = item.number;
    list = { style: styleOf(item), meta, items: [] };
    blocks.push({ type: 'list', data: list });
    topDepths.set(list, item.depth);
    depth = 0;
  }

  let siblings: ListItem[] = list.items;
  for (; depth > 0; depth -= 1) siblings = siblings.at(-1)?.items ?? siblings;
  const content = markerOf(item, list.style) + item.content;
  siblings.push({ content, meta: { checked: item.checked }, items: [] });
}
