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

/** Word writes the bullet or number as text: "·", "o", "3." or "a)". */
export function numberingOf(marker: string): Pick<LooseItem, 'number' | 'counterType'> {
  const digits = marker.match(/\d+/g)?.at(-1);
  if (digits) return { number: Number(digits) };
  const letter = /^\(?([a-z])[a-z]*[.)]/i.exec(marker)?.[1];
  if (!letter) return {};
  const counterType = COUNTER_TYPES[letter];
  return counterType ? { number: 1, counterType } : { number: parseInt(letter, 36) - 9 };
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

/** Continues the last block, if that is a list which the item fits. */
export function appendItem(blocks: RichTextBlock[], item: LooseItem): void {
  const last = blocks.at(-1);
  let list = last?.type === 'list' ? last.data : undefined;
  const startsAnew = item.number === 1 || list?.style !== styleOf(item);
  if (!list || (item.depth === 0 && startsAnew)) {
    const meta: ListMeta = { counterType: item.counterType };
    if (item.number !== undefined && item.number !== 1) meta.start = item.number;
    list = { style: styleOf(item), meta, items: [] };
    blocks.push({ type: 'list', data: list });
  }

  let siblings: ListItem[] = list.items;
  for (let depth = 0; depth < item.depth; depth += 1) siblings = siblings.at(-1)?.items ?? siblings;
  const content = markerOf(item, list.style) + item.content;
  siblings.push({ content, meta: { checked: item.checked }, items: [] });
}
