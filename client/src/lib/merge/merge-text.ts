import { blocksOf, type ListItem, type RichTextBlock, richTextOf } from '@contract/rich-text';
import { inlineLinesOf } from '@contract/rich-text-lines';
import { areAlike, keyOf } from './alignment';
import {
  agreed,
  mapMerge,
  mapVersions,
  type Merge,
  mergeItems,
  type MergeRules,
  soleEditOf,
  type Versions,
} from './merge-items';

export type Text = string | null;
export type TextMerge = Merge<Text>;
export type TextMerger = (versions: Versions<Text>) => TextMerge;

type DataOf<Type> = Extract<RichTextBlock, { type: Type }>['data'];
type MergedBlock = Merge<RichTextBlock[]> | undefined;

export const withoutTags = (html: string): string =>
  html
    .replace(/<br>|&nbsp;/g, ' ')
    .replace(/<[^<>]*>/g, '')
    .trim();

const LINES: MergeRules<string> = { textOf: (line) => line.trim() };

/** A tick or a sub-item stays when its item's text is extended, but not when it is replaced. */
const LIST_ITEMS: MergeRules<ListItem> = {
  textOf: ({ content }) => withoutTags(content),
  mergeInside: (versions) => {
    const content = soleEditOf(mapVersions(versions, (item) => item.content));
    const meta = soleEditOf(mapVersions(versions, (item) => item.meta));
    if (!meta || !content || !withoutTags(content).includes(withoutTags(versions.base.content)))
      return undefined;
    const nested = mergeItems(
      mapVersions(versions, (item) => item.items),
      LIST_ITEMS,
    );
    return mapMerge(nested, (items) => [{ content, meta, items }]);
  },
};

const ROWS: MergeRules<string[]> = {
  textOf: (cells) => withoutTags(cells.join(' ')),
  mergeInside: (versions) => {
    const texts = mapVersions(versions, ROWS.textOf);
    if (!areAlike(texts.base, texts.mine) || !areAlike(texts.base, texts.theirs)) return undefined;
    const cells = versions.base.map((_, column) =>
      soleEditOf(mapVersions(versions, (row) => row[column])),
    );
    return cells.every((cell) => cell !== undefined) ? agreed([cells]) : undefined;
  },
};

/** A block whose parts have all gone goes too. */
const blockOf = <Part>(parts: Merge<Part[]>, make: (parts: Part[]) => RichTextBlock): MergedBlock =>
  mapMerge(parts, (all) => (all.length > 0 ? [make(all)] : []));

function mergeLists(versions: Versions<DataOf<'list'>>): MergedBlock {
  const form = soleEditOf(mapVersions(versions, ({ style, meta }) => ({ style, meta })));
  if (!form) return undefined;
  const merge = mergeItems(
    mapVersions(versions, ({ items }) => items),
    LIST_ITEMS,
  );
  return blockOf(merge, (items) => ({ type: 'list', data: { ...form, items } }));
}

/** Gives up if the columns have changed, since the cells would no longer line up. */
function mergeTables(versions: Versions<DataOf<'table'>>): MergedBlock {
  const tables = mapVersions(versions, ({ content }) => content);
  const earlier = new Set(tables.base.map(keyOf));
  const keepsARow = (rows: string[][]): boolean => rows.some((row) => earlier.has(keyOf(row)));
  if (!keepsARow(tables.mine) || !keepsARow(tables.theirs)) return undefined;
  const withHeadings = !!soleEditOf(mapVersions(versions, (table) => table.withHeadings));
  return blockOf(mergeItems(tables, ROWS), (content) => ({
    type: 'table',
    data: { withHeadings, content },
  }));
}

function mergeCode(versions: Versions<DataOf<'code'>>): MergedBlock {
  const merge = mergeItems(
    mapVersions(versions, ({ code }) => code.split('\n')),
    LINES,
  );
  return blockOf(merge, (lines) => ({ type: 'code', data: { code: lines.join('\n') } }));
}

const BLOCKS: MergeRules<RichTextBlock> = {
  textOf: (block) => withoutTags(inlineLinesOf(block).join(' ')),
  mergeInside: (versions) => {
    const { type } = versions.base;
    if (versions.mine.type !== type || versions.theirs.type !== type) return undefined;
    const data = mapVersions(versions, (block) => block.data);
    if (type === 'list') return mergeLists(data as Versions<DataOf<'list'>>);
    if (type === 'table') return mergeTables(data as Versions<DataOf<'table'>>);
    return type === 'code' ? mergeCode(data as Versions<DataOf<'code'>>) : undefined;
  },
};

/** By block, and within a list, a table or code by item, cell or line. */
export const mergeRichText: TextMerger = (versions) =>
  mapMerge(mergeItems(mapVersions(versions, blocksOf), BLOCKS), richTextOf);

export const mergePlainText: TextMerger = (versions) => {
  const lines = mapVersions(versions, (text) => (text ? text.split('\n') : []));
  return mapMerge(mergeItems(lines, LINES), (all): Text => all.join('\n'));
};
