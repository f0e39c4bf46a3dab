import { fileIdOf, withoutHost } from '@contract/files';
import { escapeText } from '@contract/html';
import { t } from '@contract/message-text';
import { type RichTextBlock, safeLinkOf } from '@contract/rich-text';
import { inlineTextOf } from '@contract/rich-text-lines';
import {
  type Format,
  formatOf,
  htmlOfRuns,
  type Run,
  runOf,
  type Style,
  stylesIn,
} from './formats';
import { appendItem, COUNTER_TYPES, type LooseItem, type Numbering, numberingOf } from './lists';
import { blocksOfTable } from './tables';

// eslint-disable-next-line weekline/no-bare-text -- a selector
const UNSEEN = 'script, style, template, title, svg, colgroup, [hidden], option:not([selected])';
const LINES =
  // eslint-disable-next-line weekline/no-bare-text -- a selector
  'p, div, li, dt, dd, tr, address, article, aside, caption, details, fieldset, figcaption, figure, footer, header, legend, main, nav, section, summary';
const WORD_MARKER = '[style*="mso-list:Ignore" i], [style*="mso-list: Ignore" i]';
/** An address that means something to a reader, though no link may lead there. */
const OTHER_ADDRESS = /^(?!javascript:|data:|blob:|about:)[a-z][a-z\d+.-]*:/i;
const EMOJI = /^(?:\p{Extended_Pictographic}|:[\w+-]+:$)/u;

function codeIn(node: Node): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
  if (node.localName === 'br') return '\n';
  const code = [...node.childNodes].map(codeIn).join('');
  return node.matches(LINES) && !code.endsWith('\n') ? `${code}\n` : code;
}

function takeCheckbox(item: Element): boolean | undefined {
  const box = item.querySelector('input[type="checkbox"]');
  if (box?.closest('li') !== item)
    return item.hasAttribute('aria-checked') ? item.matches('[aria-checked="true"]') : undefined;
  box.remove();
  return box.hasAttribute('checked');
}

/** The lists that end an item. One with text after it stays among the item's lines, to keep their order. */
function closingListsOf(item: Element): Element[] {
  const lists = [...item.querySelectorAll('ul, ol')].filter(
    (list) => !item.contains(list.parentElement?.closest('ul, ol') ?? null),
  );
  const bare = (text: string): string => text.replace(/\s/g, '');
  const theirText = lists.map(({ textContent }) => textContent).join('');
  return bare(item.textContent).endsWith(bare(theirText)) ? lists : [];
}

/** Gathers the blocks of one element's content. Any element that it does not know gives its text. */
class HtmlReader {
  private readonly blocks: RichTextBlock[] = [];
  private runs: Run[] = [];
  /** Of the last item at each depth of a Word list. */
  private readonly numberings: Numbering[] = [];

  constructor(private readonly styleOf: (element: Element) => Style) {}

  read(parent: Element, format: Format): RichTextBlock[] {
    this.visitChildren(parent, format);
    this.endLine();
    return this.blocks;
  }

  private blocksIn(parent: Element, format: Format): RichTextBlock[] {
    return new HtmlReader(this.styleOf).read(parent, format);
  }

  private textIn(parent: Element, format: Format): string {
    return inlineTextOf(this.blocksIn(parent, format));
  }

  private write(text: string, format: Format): void {
    const run = runOf(text, format, this.runs.at(-1));
    if (run.text) this.runs.push(run);
  }

  private endLine(): void {
    const text = htmlOfRuns(this.runs);
    this.runs = [];
    if (text) this.blocks.push({ type: 'paragraph', data: { text } });
  }

  private add(blocks: RichTextBlock[]): void {
    this.endLine();
    for (const block of blocks) this.blocks.push(block);
  }

  private addItem(item: LooseItem): void {
    this.endLine();
    appendItem(this.blocks, item);
  }

  private visitChildren(parent: Element, format: Format): void {
    for (const node of [...parent.childNodes]) {
      if (node instanceof Text) this.write(node.data, format);
      else if (node instanceof Element) this.visit(node, format);
    }
  }

  private visit(element: Element, outer: Format): void {
    const style = this.styleOf(element);
    if (element.matches(UNSEEN) || style.display === 'none') return;
    const format = formatOf(element, style, outer);
    const wordDepth = element.matches('p') && /level(\d)/.exec(style['mso-list'] ?? '')?.[1];
    const isCode = element.matches('div') && format.code && style['white-space'] === 'pre';

    if (element.matches('br')) this.runs.push({ text: '\n', format });
    else if (element.matches('hr')) this.add([{ type: 'paragraph', data: { text: '---' } }]);
    else if (element.matches('img, video, iframe')) this.visitPicture(element, format);
    else if (element.matches('ul, ol')) this.visitList(element, format, 0);
    else if (element instanceof HTMLTableElement) this.visitTable(element, format);
    else if (wordDepth) this.visitWordItem(element, format, Number(wordDepth) - 1);
    else if (element.matches('pre') || isCode) {
      const code = codeIn(element).replaceAll('\u00a0', ' ').trimEnd();
      this.add(code ? [{ type: 'code', data: { code } }] : []);
    } else if (element.matches('blockquote')) {
      this.add([{ type: 'quote', data: { text: this.textIn(element, format) } }]);
    } else if (element instanceof HTMLHeadingElement) {
      const text = this.textIn(element, format).replace(/<\/?b>/g, '');
      const level = Math.min(3, Number(element.localName[1]));
      this.add(text ? [{ type: 'header', data: { text, level } }] : []);
    } else this.visitText(element, format, style);
  }

  private visitText(element: Element, format: Format, { display }: Style): void {
    const isLine = element.matches(LINES) ? !display?.startsWith('inline') : display === 'block';
    if (isLine) this.endLine();
    this.visitChildren(element, format);

    const href = element.getAttribute('href') ?? '';
    if (!format.href && OTHER_ADDRESS.test(href) && !element.textContent.includes(href))
      this.write(` (${href})`, format);
    if (
      element.matches(
        'input:not([type="checkbox"], [type="radio"], [type="hidden"], [type="password"])',
      )
    )
      this.write(element.getAttribute('value') ?? '', format);
    if (element.matches('input[type="checkbox"]'))
      this.write(element.hasAttribute('checked') ? '☑ ' : '☐ ', format);
    if (element.matches('td, th')) this.write(' ', format);
    if (isLine) this.endLine();
  }

  /** Only pictures that were uploaded here are shown. Any other leaves its name, and a link if it has one. */
  private visitPicture(picture: Element, format: Format): void {
    const [source, name] = [picture.getAttribute('src') ?? '', picture.getAttribute('alt')?.trim()];
    const isImage = picture.matches('img');
    const noun = isImage ? t('Picture') : t('Video');
    const isOwn = source.startsWith('/') || source.startsWith(`${location.origin}/`);
    if (isOwn && isImage && fileIdOf(withoutHost(source)))
      this.add([{ type: 'image', data: { file: { url: source }, caption: '' } }]);
    else if (name && EMOJI.test(name)) this.write(name, format);
    else if (name || (source.includes(':') && !picture.closest('[aria-checked]'))) {
      const href = format.href ?? (source.startsWith('http') ? safeLinkOf(source) : undefined);
      this.write(name ? `[${noun}: ${name}]` : `[${noun}]`, { ...format, href });
    }
  }

  private visitList(list: Element, format: Format, depth: number): void {
    let number = list instanceof HTMLOListElement ? list.start - 1 : undefined;
    const counterType = COUNTER_TYPES[list.getAttribute('type') ?? ''];
    for (const node of [...list.childNodes]) {
      if (node instanceof Text) this.write(node.data, { ...format, keepsSpaces: false });
      if (!(node instanceof Element)) continue;
      // Some programs put a nested list beside its item instead of inside it.
      if (node.matches('ul, ol')) {
        this.visitList(node, format, depth + 1);
        continue;
      }
      if (number !== undefined) number = Number(node.getAttribute('value')) || number + 1;
      const own = formatOf(node, this.styleOf(node), format);
      const level = Number(node.getAttribute('data-aria-level') ?? node.getAttribute('aria-level'));
      const checked = takeCheckbox(node);
      const nested = closingListsOf(node);
      for (const each of nested) each.remove();
      const content = this.textIn(node, own);
      this.addItem({ content, depth: level ? level - 1 : depth, number, counterType, checked });
      for (const each of nested) this.visitList(each, own, depth + 1);
    }
  }

  private visitWordItem(paragraph: Element, format: Format, depth: number): void {
    const marker = paragraph.querySelector(WORD_MARKER);
    const written = marker?.textContent.trim() ?? '';
    marker?.remove();
    const content = this.textIn(paragraph, format);
    // Clause numbers such as "4.1" cannot be list markers.
    if (/\d\.\d/.test(written))
      return this.add([{ type: 'paragraph', data: { text: `${escapeText(written)} ${content}` } }]);
    const numbering = numberingOf(written, this.numberings[depth]);
    this.numberings.splice(depth, Infinity);
    this.numberings[depth] = numbering;
    this.addItem({ content, depth, ...numbering });
  }

  private visitTable(table: HTMLTableElement, format: Format): void {
    if (table.caption) this.visit(table.caption, format);
    const formatIn = (element: Element, outer: Format): Format =>
      formatOf(element, this.styleOf(element), outer);
    const read = (cell: Element): RichTextBlock[] =>
      this.blocksIn(cell, formatIn(cell, formatIn(cell.parentElement ?? cell, format)));
    this.add(blocksOfTable(table, read));
  }
}

/** Editor.js's own reading of pasted HTML doubles nested list items, and drops most formatting. */
export function blocksOfHtml(html: string): RichTextBlock[] {
  // A parsed document is inert: it runs no script and loads no image.
  const page = new DOMParser().parseFromString(html, 'text/html');
  return new HtmlReader(stylesIn(page)).read(page.body, {});
}
