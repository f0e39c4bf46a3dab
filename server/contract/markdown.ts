import MarkdownIt, {
  type MarkdownIt as Parser,
  type StateCore,
  type StateInline,
  type Token,
} from 'markdown-it';
import { escapeAttribute, escapeText, keepSpaces } from './html';
import { LIMITS } from './limits';
import { t } from './message-text';
import type { ListItem, RichTextBlock } from './rich-text';
import { inlineTextOf } from './rich-text-lines';

/** A token that opens, with all up to the one that closes it. */
interface Branch {
  token: Token;
  children: Branch[];
}

export function newParser(): Parser {
  // What the editor has no block for stays as it was typed.
  const parser = new MarkdownIt().disable([
    'autolink',
    'code',
    'entity',
    'hr',
    'lheading',
    'reference',
  ]);
  // A relative address would point into Weekline, and not where its writer meant.
  parser.validateLink = (url) => /^(https?:\/\/|mailto:)/i.test(url);
  parser.normalizeLink = (url) => url;
  parser.inline.ruler.push('scripts', readScriptTag);
  parser.core.ruler.before('inline', 'keep_text', keepText);
  return parser;
}

const STANDARD_PARSER = newParser();
const LONGEST_SCRIPT = 500;

/** `<sup>` and `<sub>` are the only HTML that is read, and only in pairs. */
function readScriptTag(state: StateInline, isSilent: boolean): boolean {
  const { src, pos } = state;
  const [tag, slash, name = ''] = /^<(\/?)(su[bp])>/.exec(src.slice(pos, pos + 6)) ?? [];
  if (!tag) return false;
  const isPaired = slash
    ? src.slice(Math.max(0, pos - LONGEST_SCRIPT), pos).includes(`<${name}>`)
    : src.slice(pos, pos + LONGEST_SCRIPT + tag.length + 1).includes(`</${name}>`);
  if (!isPaired) return false;
  if (!isSilent) state.push('script_tag', name, 0).content = tag;
  state.pos += tag.length;
  return true;
}

/** The parser would drop a paragraph's indentation, and the cells of a row that is wider than its header. */
function keepText({ src, tokens }: StateCore): void {
  const lines = src.split('\n');
  for (const [index, { type, level, map }] of tokens.entries()) {
    const text = tokens[index + 1];
    if (type === 'paragraph_open' && level === 0 && map && text)
      text.content = lines
        .slice(...map)
        .map(keepIndentation)
        .join('\n')
        .trimEnd();
    const lastCell = tokens[index - 2];
    if (type === 'tr_close' && lastCell) lastCell.content += extraCellsOf(tokens, index, lines);
  }
}

const keepIndentation = (line: string): string => line.replace(/^[ \t]+/, keepSpaces);

function extraCellsOf(tokens: Token[], rowEnd: number, lines: string[]): string {
  let rowStart = rowEnd;
  while (tokens[rowStart]?.type !== 'tr_open') rowStart -= 1;
  const row = lines[tokens[rowStart]?.map?.[0] ?? -1] ?? '';
  // Each cell is three tokens.
  const width = (rowEnd - rowStart - 1) / 3;
  const cells = row
    .replace(/^[\s>]*\|?/, '')
    .split(/(?<!\\)\|/)
    .slice(width);
  return cells.flatMap((cell) => (cell.trim() ? ` | ${cell.trim()}` : [])).join('');
}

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
    case 'script_tag':
      return token.content;
    case 'link_open':
      return anchorOf('href');
    // A description shows only pictures that were uploaded here.
    case 'image':
      return `${anchorOf('src')}${escapeText(token.content || t('Picture'))}</a>`;
    default:
      if (token.nesting === 0) return escapeText(token.content);
      return token.nesting > 0 ? `<${token.tag}>` : `</${token.tag}>`;
  }
}

const inlineOf = ({ children: [inline] }: Branch): string =>
  inline?.token.children?.map(htmlOf).join('') ?? '';

const isList = ({ token }: Branch): boolean => token.tag === 'ul' || token.tag === 'ol';

/** A list with text after it stays among its item's lines, so that nothing changes its order. */
const itemsOf = (list: Branch): ListItem[] =>
  list.children.map(({ children }) => {
    const textEnd = children.findLastIndex((child) => !isList(child)) + 1;
    return {
      content: inlineTextOf(children.slice(0, textEnd).map(blockOf)),
      meta: {},
      items: children.slice(textEnd).flatMap(itemsOf),
    };
  });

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
  if (type === 'blockquote_open')
    return {
      type: 'quote',
      data: { text: inlineTextOf(branch.children.map(blockOf), '<br><br>') },
    };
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
    else if (/^[\s>|:-]+$/.test(line))
      width = Math.max(width, line.split('|').filter((cell) => cell.includes('-')).length);
    cells += width;
  }
  return cells * SHORTEST_CELL.length > LIMITS.richTextCharacters;
}

/** Check `hasTooManyCells` first. They are stored through `normaliseRichText`, like any others. */
export const blocksOfMarkdown = (markdown: string, parser = STANDARD_PARSER): RichTextBlock[] =>
  branchesOf(parser.parse(markdown, {})).map(blockOf);
