import { DomUtils, parseDocument } from 'htmlparser2';
import { blocksOf, type ListItem } from '../../contract/rich-text';
import { hasMarkup } from '../../platform/rich-text/inline-html';

/** The fields that hold words, in whichever kind of block. */
interface BlockWords {
  text?: string;
  caption?: string;
  code?: string;
  items?: ListItem[];
  content?: string[][];
}

const LINK = /<a href="([^"]*)">([^<]*)/g;

function textOfHtml(html: string): string {
  if (!hasMarkup(html)) return html;
  const marked = html
    .replaceAll('<br>', ' ')
    .replaceAll('<sup>', '^')
    .replace(/(?<=\d)<sub>/g, '_');
  const addresses = [...html.matchAll(LINK)].flatMap(([, href, label]) =>
    href === label ? [] : ` (${href})`,
  );
  return DomUtils.textContent(parseDocument(marked + addresses.join('')));
}

const linesOfItems = (items: ListItem[]): string[] =>
  items.flatMap((item) => [`- ${textOfHtml(item.content)}`, ...linesOfItems(item.items)]);

const linesOf = ({ text, caption, code, items = [], content = [] }: BlockWords): string[] => [
  code ?? textOfHtml(text ?? caption ?? ''),
  ...linesOfItems(items),
  ...content.map((cells) => cells.map(textOfHtml).join(' | ')),
];

/** What `text_of_blocks` reads of rich text, with the addresses of its links, for a hit to quote. */
export const searchedTextOf = (richText: string | null): string =>
  blocksOf(richText)
    .flatMap(({ data }) => linesOf(data))
    .join('\n');
