import { blocksOf, type ListItem, type RichTextBlock, richTextOf } from '@contract/rich-text';
import { inlineLinesOf } from '@contract/rich-text-lines';
import {
  type Choice,
  forEachChoice,
  isOverlap,
  mapVersions,
  mergeItems,
  mergeParts,
  type MergeRules,
  soleEditOf,
  type Stretch,
  type Versions,
} from './merge-items';

export type Text = string | null;

/** Two edits of one text, merged wherever they do not overlap. */
export interface TextMerge {
  overlaps: { mine: Text; theirs: Text }[];
  /** Takes a choice for each overlap. Where there is none, it keeps both. */
  resultOf: (choices: Choice[]) => Text;
}

export type TextMerger = (versions: Versions<Text>) => TextMerge;

type DataOf<Type> = Extract<RichTextBlock, { type: Type }>['data'];
type Outcomes = Record<Choice, RichTextBlock> | undefined;

export const withoutTags = (html: string): string =>
  html
    .replace(/<br>|&nbsp;/g, ' ')
    .replace(/<[^<>]*>/g, '')
    .trim();

const LINES: MergeRules<string> = { textOf: (line) => line.trim() };

const LIST_ITEMS: MergeRules<ListItem> = {
  textOf: ({ content }) => withoutTags(content),
  mergeInside: (versions) => {
    const content = soleEditOf(mapVersions(versions, (item) => item.content));
    const meta = soleEditOf(mapVersions(versions, (item) => item.meta));
    if (content === undefined || !meta) return undefined;
    const nested = mapVersions(versions, (item) => item.items);
    return mergeParts(nested, LIST_ITEMS, (items) => ({ content, meta, items }));
  },
};

const ROWS: MergeRules<string[]> = {
  textOf: (cells) => withoutTags(cells.join(' ')),
  mergeInside: (versions) => {
    const cells = versions.base.map((_, column) =>
      soleEditOf(mapVersions(versions, (row) => row[column])),
    );
    return cells.every((cell) => cell !== undefined) ? forEachChoice(() => cells) : undefined;
  },
};

function mergeLists(versions: Versions<DataOf<'list'>>): Outcomes {
  const form = soleEditOf(mapVersions(versions, ({ style, meta }) => ({ style, meta })));
  const lists = mapVersions(versions, ({ items }) => items);
  return (
    form && mergeParts(lists, LIST_ITEMS, (items) => ({ type: 'list', data: { ...form, items } }))
  );
}

/** Not once a column has been added or removed, since the cells would no longer line up. */
function mergeTables(versions: Versions<DataOf<'table'>>): Outcomes {
  const tables = mapVersions(versions, ({ content }) => content);
  const rows = [...tables.base, ...tables.mine, ...tables.theirs];
  if (new Set(rows.map(({ length }) => length)).size > 1) return undefined;
  const withHeadings = !!soleEditOf(mapVersions(versions, (table) => table.withHeadings));
  return mergeParts(tables, ROWS, (content) => ({
    type: 'table',
    data: { withHeadings, content },
  }));
}

function mergeCode(versions: Versions<DataOf<'code'>>): Outcomes {
  const lines = mapVersions(versions, ({ code }) => code.split('\n'));
  return mergeParts(lines, LINES, (all) => ({ type: 'code', data: { code: all.join('\n') } }));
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

function textMergeOf<Item>(stretches: Stretch<Item>[], textOf: (items: Item[]) => Text): TextMerge {
  const overlaps = stretches.filter(isOverlap);
  return {
    overlaps: overlaps.map(({ mine, theirs }) => ({ mine: textOf(mine), theirs: textOf(theirs) })),
    resultOf: (choices) => {
      const chosen = new Map(overlaps.map((stretch, index) => [stretch, choices[index]]));
      return textOf(stretches.flatMap((stretch) => stretch[chosen.get(stretch) ?? 'both']));
    },
  };
}

/** By block, and within a list, a table or code by item, cell or line. */
export const mergeRichText: TextMerger = (versions) =>
  textMergeOf(mergeItems(mapVersions(versions, blocksOf), BLOCKS), richTextOf);

export const mergePlainText: TextMerger = (versions) => {
  const lines = mapVersions(versions, (text) => (text ? text.split('\n') : []));
  return textMergeOf(mergeItems(lines, LINES), (all) => all.join('\n'));
};
