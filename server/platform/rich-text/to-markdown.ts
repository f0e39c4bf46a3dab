import { DomUtils, parseDocument } from 'htmlparser2';
import { t } from '../../contract/message-text';
import { blocksOf, type ListItem, type RichTextBlock } from '../../contract/rich-text';
import { hasMarkup } from './inline-html';

type Node = ReturnType<typeof parseDocument>['children'][number];
type List = Extract<RichTextBlock, { type: 'list' }>['data'];

const MARKS: Record<string, string> = { b: '**', i: '*', s: '~~' };

/** Only what would be taken for a mark, so that ordinary text reads as it was written. */
const MARK =
  /`|\\(?![\p{L}\p{N} ])|(?<! )\*|\*(?! )|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|\](?=\()|~(?=~)|(?<=~)~|<(?=\/?su[bp]>)/gu;
const BLOCK_START = /^( *)(?:(\d+)(?=[.)](?: |$))|(?=(?:#{1,6}|[-+*])(?: |$)|>))/gm;

export const escapeMarkdown = (text: string): string => text.replace(MARK, '\\$&');

/** So that no line of a paragraph begins a list, a heading or a quote. */
export const escapeBlockStarts = (markdown: string): string =>
  markdown.replace(BLOCK_START, '$1$2\\');

/** Longer than any run of backticks in the code. */
const ticksAround = (code: string, least: number): string =>
  '`'.repeat(
    (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least),
  );

export const fenced = (code: string): string => {
  const fence = ticksAround(code, 3);
  return `${fence}\n${code}\n${fence}`;
};

export function codeSpan(code: string): string {
  const ticks = ticksAround(code, 1);
  return ticks.length > 1 ? `${ticks} ${code} ${ticks}` : `${ticks}${code}${ticks}`;
}

export const linked = (words: string, url: string): string =>
  `[${words}](${/[\s()]/.test(url) ? `<${url}>` : url})`;

/** A mark holds only if it touches its words, so spaces stay outside. */
function emphasised(mark: string, text: string): string {
  const words = text.trim();
  return words ? text.replace(words, () => `${mark}${words}${mark}`) : text;
}

function markdownOfNode(node: Node): string {
  if (!DomUtils.isTag(node)) return escapeMarkdown(DomUtils.textContent(node));
  if (node.name === 'br') return '\n';
  if (node.name === 'code') return codeSpan(DomUtils.textContent(node));
  const inside = node.children.map(markdownOfNode).join('');
  const mark = MARKS[node.name];
  if (mark) return emphasised(mark, inside);
  // Markdown has no marks for superscript and subscript, and GitHub takes these tags.
  if (node.name !== 'a') return `<${node.name}>${inside}</${node.name}>`;
  const { href = '' } = node.attribs;
  return href.startsWith('/') ? inside : linked(inside, href);
}

const markdownOfHtml = (html: string): string =>
  hasMarkup(html)
    ? parseDocument(html).children.map(markdownOfNode).join('')
    : escapeMarkdown(html);

const inlineOf = (html: string): string =>
  escapeBlockStarts(markdownOfHtml(html)).replaceAll('\u00a0', ' ').trim();

function linesOfItems(items: ListItem[], style: List['style'], start = 1): string[] {
  return items.flatMap(({ content, meta, items: nested }, index) => {
    const bullet = style === 'ordered' ? `${start + index}. ` : '- ';
    const box = style === 'checklist' ? `[${meta.checked ? 'x' : ' '}] ` : '';
    const [first, ...rest] = [...inlineOf(content).split('\n'), ...linesOfItems(nested, style)];
    return [bullet + box + first, ...rest.map((line) => ' '.repeat(bullet.length) + line)];
  });
}

/** The cells are Markdown already. */
export function markdownTableOf(rows: string[][], withHeadings: boolean): string {
  const width = rows.reduce((most, cells) => Math.max(most, cells.length), 0);
  const [headings = [], ...body] = withHeadings ? rows : [[], ...rows];
  const filled = (cellAt: (place: number) => string): string[] =>
    Array.from({ length: width }, (_, place) => cellAt(place));
  return [filled((place) => headings[place] ?? ''), filled(() => '---'), ...body]
    .map((cells) => cells.map((cell) => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')))
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

function markdownOfBlock({ type, data }: RichTextBlock): string {
  switch (type) {
    case 'paragraph':
      return inlineOf(data.text);
    case 'header':
      return `${'#'.repeat(data.level)} ${inlineOf(data.text)}`;
    case 'quote':
      return inlineOf(data.text).replace(/^/gm, '> ');
    case 'list':
      return linesOfItems(data.items, data.style, data.meta.start).join('\n');
    case 'code':
      return fenced(data.code);
    case 'image':
      return `[${inlineOf(data.caption) || t('Picture')}]`;
    case 'table':
      return markdownTableOf(
        data.content.map((cells) => cells.map(inlineOf)),
        data.withHeadings,
      );
  }
}

/** Pictures and links into Weekline leave only their words. */
export const markdownOf = (richText: string | null): string =>
  blocksOf(richText).map(markdownOfBlock).join('\n\n');
