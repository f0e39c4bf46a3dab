import {
  codeSpan,
  escapeBlockStarts,
  escapeMarkdown,
  fenced,
  linked,
  markdownTableOf,
} from '../../../platform/rich-text/to-markdown';
import { ADDED_WORDS } from './added-words';

// Each repeat stops at the next mark of its kind, so that hostile text costs no more than its length.
const CODE_MARK = /\{(?:code|noformat)(?::[^{}\n]*)?\}/;
const DECORATION = /\{(?:color|quote|panel)(?::[^{}\n]*)?\}/g;
const HEADING = /^h([1-6])\.\s+(.*)/;
const ITEM = /^([*#]{1,6}|-)\s+(.*)/;
const CELL_BORDER = /\|\|?(?![^[\]|]*\])/;
const INLINE = new RegExp(
  [
    /\{\{(?<code>[^{}]+)\}\}/,
    /\[(?:(?<words>[^[\]|]*)\|)?(?<url>(?:https?:\/\/|mailto:)[^[\]|\s]+)(?:\|[^[\]]*)?\]/,
    /\[~(?<mention>[^[\]]+)\]/,
    /!(?<picture>[^!|\s][^!|]*\.(?:png|jpe?g|gif|webp))(?:\|[^!]*)?!/,
    /(?<![\p{L}\p{N}])\*(?<bold>[^*\s][^*]*)(?<!\s)\*(?![\p{L}\p{N}])/u,
    /(?<![\p{L}\p{N}])_(?<italic>[^_\s][^_]*)(?<!\s)_(?![\p{L}\p{N}])/u,
    /\\(?<escaped>[-*_{}[\]|!#+?^~])/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'giu',
);

function markOf(mark: Record<string, string | undefined>): string {
  const { code, words, url, mention, picture, bold, italic, escaped = '' } = mark;
  if (code) return codeSpan(code);
  if (url) return linked(escapeMarkdown(words || url), url);
  if (mention)
    return mention.startsWith('accountid:')
      ? ADDED_WORDS.someone.template
      : `@${escapeMarkdown(mention)}`;
  if (picture) return `[${ADDED_WORDS.picture.template}: ${escapeMarkdown(picture)}]`;
  if (bold) return `**${inlineOf(bold)}**`;
  return italic ? `*${inlineOf(italic)}*` : escapeMarkdown(escaped);
}

function inlineOf(wiki: string): string {
  let markdown = '';
  let end = 0;
  for (const match of wiki.matchAll(INLINE)) {
    markdown += escapeMarkdown(wiki.slice(end, match.index)) + markOf(match.groups ?? {});
    end = match.index + match[0].length;
  }
  return markdown + escapeMarkdown(wiki.slice(end));
}

function itemOf(line: string): string {
  const [, bullets = '', text = ''] = ITEM.exec(line) ?? [];
  const bullet = bullets.endsWith('#') ? '1.' : '-';
  return `${'   '.repeat(bullets.length - 1)}${bullet} ${escapeBlockStarts(inlineOf(text))}`;
}

const cellsOf = (line: string): string[] =>
  line
    .replace(/^\|\|?|\|\|?$/g, '')
    .split(CELL_BORDER)
    .map(inlineOf);

const BLOCKS = {
  gap: () => '',
  headings: (lines) =>
    lines
      .map((line) => HEADING.exec(line) ?? [])
      .map(([, level, text = '']) => `${'#'.repeat(Number(level))} ${inlineOf(text)}`)
      .join('\n'),
  list: (lines) => lines.map(itemOf).join('\n'),
  table: (lines) => markdownTableOf(lines.map(cellsOf), !!lines[0]?.startsWith('||')),
  paragraph: (lines) => escapeBlockStarts(lines.map(inlineOf).join('\n')),
} satisfies Record<string, (lines: string[]) => string>;

function kindOf(line: string): keyof typeof BLOCKS {
  if (!line) return 'gap';
  if (HEADING.test(line)) return 'headings';
  if (ITEM.test(line)) return 'list';
  return line.startsWith('|') ? 'table' : 'paragraph';
}

function proseOf(wiki: string): string {
  const runs: { kind: keyof typeof BLOCKS; lines: string[] }[] = [];
  for (const untrimmed of wiki.replace(DECORATION, '').split('\n')) {
    const line = untrimmed.trim();
    const kind = kindOf(line);
    if (runs.at(-1)?.kind !== kind) runs.push({ kind, lines: [] });
    runs.at(-1)?.lines.push(line);
  }
  return runs.map(({ kind, lines }) => BLOCKS[kind](lines)).join('\n\n');
}

/** Marks that Weekline's editor has no match for, such as +underline+, stay as they were typed. */
export const markdownOfJiraMarkup = (wiki: string): string =>
  wiki
    .split(CODE_MARK)
    .map((part, index) => (index % 2 ? fenced(part.replace(/^\n|\n$/g, '')) : proseOf(part)))
    .join('\n\n');
