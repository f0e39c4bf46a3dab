/** The Editor.js blocks that Weekline stores. `text`, `content` and `caption` hold inline HTML. */
export type RichTextBlock =
  | { type: 'paragraph'; data: { text: string } }
  | { type: 'header'; data: { text: string; level: number } }
  | { type: 'quote'; data: { text: string } }
  | { type: 'list'; data: { style: ListStyle; meta: ListMeta; items: ListItem[] } }
  | { type: 'code'; data: { code: string } }
  | { type: 'image'; data: { file: { url: string }; caption: string } }
  | { type: 'table'; data: { withHeadings: boolean; content: string[][] } };

export const LIST_STYLES = ['unordered', 'ordered', 'checklist'] as const;
export type ListStyle = (typeof LIST_STYLES)[number];

export interface ListMeta {
  start?: number;
  counterType?: string;
}

export interface ListItem {
  content: string;
  meta: { checked?: boolean };
  items: ListItem[];
}

/** The tags that are accepted, each with the one that is stored for it. The editor keeps no others. */
export const INLINE_TAGS: Record<string, string> = {
  a: 'a',
  b: 'b',
  strong: 'b',
  i: 'i',
  em: 'i',
  s: 's',
  strike: 's',
  del: 's',
  sup: 'sup',
  sub: 'sub',
  code: 'code',
  br: 'br',
};
const SAFE_LINK = /^(?:https?:\/\/|mailto:|\/(?![/\\]))\P{Cc}*$/iu;

/** The address as it may be stored, or nothing. People also type links as "example.com/page". */
export function safeLinkOf(typed: string): string | undefined {
  const href = typed.trim();
  const link = /^[\w-]+(\.[\w-]+)+(\/|$)/.test(href) ? `https://${href}` : href;
  return SAFE_LINK.test(link) ? link : undefined;
}

export const isBlankBlock = (block: RichTextBlock): boolean =>
  (block.type === 'paragraph' || block.type === 'quote') &&
  /^(\s|<br>|&nbsp;)*$/.test(block.data.text);

export function blocksOf(richText: string | null): RichTextBlock[] {
  return richText ? (JSON.parse(richText) as { blocks: RichTextBlock[] }).blocks : [];
}

/** No time stamp and no block ids, so that equal content gives an equal string. */
export function richTextOf(blocks: readonly { type: string; data: unknown }[]): string | null {
  if (blocks.length === 0) return null;
  return JSON.stringify({ blocks: blocks.map(({ type, data }) => ({ type, data })) });
}
