import type { ListItem, RichTextBlock } from '@contract/rich-text';
import { cleanBlocks } from './clean-blocks';

const LISTS = 'ul, ol';
const BLOCKS = `p, div, h1, h2, h3, h4, h5, h6, pre, table, blockquote, ${LISTS}`;

function itemsOf(list: Element): ListItem[] {
  const items: ListItem[] = [];
  for (const child of [...list.children]) {
    // Some programs put a nested list beside its item instead of inside it.
    if (child.matches(LISTS) && items.length > 0) {
      items.at(-1)?.items.push(...itemsOf(child));
      continue;
    }
    const nested = [...child.querySelectorAll(':scope > ul, :scope > ol')];
    for (const each of nested) each.remove();
    items.push({ content: child.innerHTML.trim(), meta: {}, items: nested.flatMap(itemsOf) });
  }
  return items;
}

function blocksOfElement(element: Element): RichTextBlock[] {
  if (element instanceof HTMLHeadingElement) {
    return [
      {
        type: 'header',
        data: { text: element.innerHTML.trim(), level: element.matches('h1, h2') ? 2 : 3 },
      },
    ];
  }
  if (element instanceof HTMLPreElement)
    return [{ type: 'code', data: { code: element.textContent } }];
  if (element instanceof HTMLTableElement) {
    const content = [...element.rows].map((row) =>
      [...row.cells].map((cell) => cell.innerHTML.trim()),
    );
    return [
      { type: 'table', data: { withHeadings: element.querySelector('th') !== null, content } },
    ];
  }
  if (!element.matches(LISTS)) return blocksIn(element);
  return [
    {
      type: 'list',
      data: {
        style: element.matches('ol') ? 'ordered' : 'unordered',
        meta: {},
        items: itemsOf(element),
      },
    },
  ];
}

function blocksIn(parent: Element): RichTextBlock[] {
  const blocks: RichTextBlock[] = [];
  const line = parent.ownerDocument.createElement('p');
  const endLine = (): void => {
    blocks.push({ type: 'paragraph', data: { text: line.innerHTML.trim() } });
    line.replaceChildren();
  };
  for (const node of [...parent.childNodes]) {
    if (node instanceof Element && (node.matches(BLOCKS) || node.querySelector(BLOCKS))) {
      endLine();
      blocks.push(...blocksOfElement(node));
    } else {
      line.append(node);
    }
  }
  endLine();
  return blocks;
}

/** Nothing for a single line, which the editor pastes well enough. */
export function htmlOfLines(text = ''): string {
  const lines = text.trim().split(/\r?\n/);
  const paragraphOf = (line: string): string =>
    Object.assign(document.createElement('p'), { textContent: line }).outerHTML;
  return lines.length > 1 ? lines.map(paragraphOf).join('') : '';
}

/** Editor.js's own reading of pasted HTML doubles nested list items, and drops most formatting. */
export function blocksOfHtml(html: string): RichTextBlock[] {
  // A parsed document is inert: it runs no script and loads no image.
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  for (const wrapper of body.querySelectorAll('b[style*="font-weight:normal"]'))
    wrapper.replaceWith(...wrapper.childNodes);
  return cleanBlocks(blocksIn(body));
}
