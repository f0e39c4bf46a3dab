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

function textOfHtml(html: string): string {
  if (!hasMarkup(html)) return html;
  const marked = html.replace(/<\/?[a-z]+>/g, (tag) => TEXT_OF_TAG[tag] ?? '');
  return hasMarkup(marked) ? DomUtils.textContent(parseDocument(marked)) : marked;
}

export const plainTextOf = (richText: string | null): string =>
  blocksOf(richText)
    .flatMap((block) =>
      block.type === 'code' ? block.data.code : inlineLinesOf(block).map(textOfHtml),
    )
    .join('\n');
