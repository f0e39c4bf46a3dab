import MarkdownIt from 'markdown-it';
import { LIMITS } from '../../contract/limits';
import type { ListItem, RichTextBlock } from '../../contract/rich-text';
import { escapeAttribute, escapeText } from './inline-html';

type Token = MarkdownIt.Token;

/** A token that opens, with all up to the one that closes it. */
interface Branch {
  token: Token;
  children: Branch[];
}

// What the editor has no block for stays as it was typed.
const parser = new MarkdownIt().disable([
  'autolink',
  'blockquote',
  'code',
  'entity',
  'hr',
  'lheading',
  'reference',
  'strikethrough',
]);
// A relative address would point into Weekline, and not where its writer meant.
parser.validateLink = (url) => /^(https?:\/\/|mailto:)/i.test(url);
parser.normalizeLink = (url) => url;

const SHORTEST_CELL = '"",';
const CHECKBOX = /^\[([ x])\] /i;

function branchesOf(tokens: Token[]): Branch[] {
  const top: Branch[] = [];
  const open: Branch[] = [];
  for (const token of tokens) {
    const branch = { token, children: [] };
    if (token.nesting < 0) open.pop();
    else (open.at(-1)?.children ?? top).push(branch);
    if (token.nesting > 0) open.push(branch);
  }
  return top;
}

function htmlOf(token: Token): string {
  const anchorOf = (name: string): string =>
    `<a href="${escapeAttribute(String(token.attrGet(name)))}">`;
  switch (token.type) {
    case 'softbreak':
    case 'hardbreak':
      return '<br>';
    case 'code_inline':
      return `<code>${escapeText(token.content)}</code>`;
    case 'link_open':
      return anchorOf('href');
    // A description shows only pictures that were uploaded here.
    case 'image':
      return `${anchorOf('src')}${escapeText(token.content || 'Picture')}</a>`;
    default:
      if (token.nesting === 0) return escapeText(token.content);
      return token.nesting > 0 ? `<${token.tag}>` : `</${token.tag}>`;
  }
}

const inlineOf = ({ token, children }: Branch): string =>
  children.length > 0
    ? children.map(inlineOf).join('<br>')
    : (token.children?.map(htmlOf).join('') ?? escapeText(token.content.trimEnd()));

const isList = ({ token }: Branch): boolean => token.tag === 'ul' || token.tag === 'ol';

const itemsOf = (list: Branch): ListItem[] =>
  list.children.map(({ children }) => ({
    content: children
      .filter((child) => !isList(child))
      .map(inlineOf)
      .join('<br>'),
    meta: {},
    items: children.filter(isList).flatMap(itemsOf),
  }));

const ticked = ({ content, items }: ListItem): ListItem => ({
  content: content.replace(CHECKBOX, ''),
  meta: { checked: /^\[x\] /i.test(content) },
  items: items.map(ticked),
});

function listOf(list: Branch): RichTextBlock {
  const items = itemsOf(list);
  if (items.every(({ content }) => CHECKBOX.test(content)))
    return { type: 'list', data: { style: 'checklist', meta: {}, items: items.map(ticked) } };
  const start = Number(list.token.attrGet('start')) || undefined;
  const style = list.token.tag === 'ol' ? 'ordered' : 'unordered';
  return { type: 'list', data: { style, meta: { start }, items } };
}

/** Markdown has no table without headings, so empty ones stand for none. */
function tableOf({ children: sections }: Branch): RichTextBlock {
  const rows = sections.flatMap(({ children }) => children);
  const content = rows.map(({ children: cells }) => cells.map(inlineOf));
  const withHeadings = !!content[0]?.some(Boolean);
  return { type: 'table', data: { withHeadings, content: content.slice(withHeadings ? 0 : 1) } };
}

function blockOf(branch: Branch): RichTextBlock {
  const { type, tag, content } = branch.token;
  if (isList(branch)) return listOf(branch);
  if (type === 'table_open') return tableOf(branch);
  if (type === 'fence') return { type: 'code', data: { code: content.replace(/\n$/, '') } };
  const text = inlineOf(branch);
  if (type === 'heading_open') return { type: 'header', data: { text, level: Number(tag[1]) } };
  return { type: 'paragraph', data: { text } };
}

/** The parser fills each row of a table to the width of its header, however short the row is. */
export function hasTooManyCells(markdown: string): boolean {
  let [cells, width] = [0, 0];
  let isInFence = false;
  for (const line of markdown.split('\n')) {
    if (/^(?:```|~~~)/.test(line)) isInFence = !isInFence;
    if (isInFence || !line.trim()) width = 0;
    else if (/^[\s|:-]+$/.test(line))
      width = Math.max(width, line.split('|').filter((cell) => cell.includes('-')).length);
    cells += width;
  }
  return cells * SHORTEST_CELL.length > LIMITS.richTextCharacters;
}

/** Check `hasTooManyCells` first. They are stored through `normaliseRichText`, like any others. */
export const blocksOfMarkdown = (markdown: string): RichTextBlock[] =>
  branchesOf(parser.parse(markdown, {})).map(blockOf);
