import { DomUtils, parseDocument } from 'htmlparser2';
import { blocksOf } from '../../contract/rich-text';
import { inlineLinesOf } from '../../contract/rich-text-lines';
import { hasMarkup } from './inline-html';

/** Without these marks, struck text would read as valid, and 10⁶ as 106. */
const TEXT_OF_TAG: Record<string, string> = {
  '<br>': '\n',
  '<s>': '~~',
  '</s>': '~~',
  '<sup>': '^',
};

const WEB_LINK = /<a href="([^/"][^"]*)">([^<]*)/g;

function textOfHtml(html: string): string {
  if (!hasMarkup(html)) return html;
  const marked = html
    .replace(/(?<=\d)<sub>/g, '_')
    .replace(/<\/?[a-z]+>/g, (tag) => TEXT_OF_TAG[tag] ?? '');
  return hasMarkup(marked) ? DomUtils.textContent(parseDocument(marked)) : marked;
}

const addressesIn = (html: string): string =>
  [...html.matchAll(WEB_LINK)]
    .map(([, href, words]) => (href === words ? '' : ` (${href})`))
    .join('');

export const plainTextOf = (richText: string | null, { withAddresses = false } = {}): string =>
  blocksOf(richText)
    .flatMap((block) =>
      block.type === 'code'
        ? block.data.code
        : inlineLinesOf(block).map((line) =>
            textOfHtml(withAddresses ? line + addressesIn(line) : line),
          ),
    )
    .join('\n');
