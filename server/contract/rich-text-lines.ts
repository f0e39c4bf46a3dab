import { escapeText, keepSpaces } from './html';
import { t } from './message-text';
import type { ListItem, ListStyle, RichTextBlock } from './rich-text';

const INDENT = '\u00a0\u00a0';

function linesOfItems(items: ListItem[], style: ListStyle, start = 1): string[] {
  return items.flatMap(({ content, meta, items: nested }, index) => {
    const bullet = {
      unordered: '-',
      ordered: `${start + index}.`,
      checklist: meta.checked ? '☑' : '☐',
    }[style];
    return [`${bullet} ${content}`, ...linesOfItems(nested, style).map((line) => INDENT + line)];
  });
}

/** A block as lines of inline HTML, for places that hold only text, such as a cell or a quote. */
export function inlineLinesOf({ type, data }: RichTextBlock): string[] {
  switch (type) {
    case 'paragraph':
      return [data.text];
    case 'header':
      return [`<b>${data.text}</b>`];
    case 'quote':
      return [`&gt; ${data.text}`];
    case 'list':
      return linesOfItems(data.items, data.style, data.meta.start);
    case 'code':
      return data.code
        .split('\n')
        .map((line) => line && `<code>${escapeText(keepSpaces(line))}</code>`);
    case 'image':
      return [`<a href="${data.file.url}">[${data.caption || t('Picture')}]</a>`];
    case 'table':
      return data.content.map((cells) => cells.join(' | '));
  }
}

export const inlineTextOf = (blocks: RichTextBlock[], betweenBlocks = '<br>'): string =>
  blocks.map((block) => inlineLinesOf(block).join('<br>')).join(betweenBlocks);
