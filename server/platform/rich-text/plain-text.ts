import { DomUtils, parseDocument } from 'htmlparser2';
import { blocksOf, type ListItem, type RichTextBlock } from '../../contract/rich-text';
import { hasMarkup } from './inline-html';

const textOfHtml = (html: string): string =>
  hasMarkup(html) ? DomUtils.textContent(parseDocument(html.replaceAll('<br>', '\n'))) : html;

const linesOfItems = (items: ListItem[]): string[] =>
  items.flatMap(({ content, items: nested }) => [
    `- ${textOfHtml(content)}`,
    ...linesOfItems(nested).map((line) => `  ${line}`),
  ]);

function linesOf({ type, data }: RichTextBlock): string[] {
  switch (type) {
    case 'paragraph':
    case 'header':
      return [textOfHtml(data.text)];
    case 'list':
      return linesOfItems(data.items);
    case 'code':
      return [data.code];
    case 'image':
      return [`[${textOfHtml(data.caption) || 'Picture'}]`];
    case 'table':
      return data.content.map((cells) => cells.map(textOfHtml).join(' | '));
  }
}

export const plainTextOf = (richText: string | null): string =>
  blocksOf(richText).flatMap(linesOf).join('\n');
