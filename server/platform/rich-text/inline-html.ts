import { Parser } from 'htmlparser2';
import { escapeAttribute, escapeText } from '../../contract/html';
import { INLINE_TAGS, safeLinkOf } from '../../contract/rich-text';
import { RICH_TEXT_MESSAGES, RichTextError } from './rich-text.messages';

const DEEPEST_NESTING = 50;
const TAGS_WITHOUT_TEXT = new Set(['script', 'style', 'template', 'title', 'textarea']);

/** Most text has none, and a parser costs more to start than such text does to read. */
export const hasMarkup = (html: string): boolean => /[&<]/.test(html);

function tagsFor(name: string, href = ''): [open: string, close: string] {
  if (!Object.hasOwn(INLINE_TAGS, name)) return ['', ''];
  if (name === 'br') return ['<br>', ''];
  if (name !== 'a') return [`<${INLINE_TAGS[name]}>`, `</${INLINE_TAGS[name]}>`];

  const link = safeLinkOf(href);
  return link ? [`<a href="${escapeAttribute(link)}">`, '</a>'] : ['', ''];
}

/**
 * Nothing of the input is copied through: the output is written anew from escaped text and a short
 * list of tags, so a browser cannot read it differently from this parser.
 */
export function sanitiseInlineHtml(html: string): string {
  if (!hasMarkup(html)) return escapeText(html);
  let output = '';
  const open: { name: string; closingTag: string }[] = [];

  const parser = new Parser({
    onopentag(name, attributes) {
      if (open.length >= DEEPEST_NESTING) {
        throw new RichTextError(({ field }) =>
          RICH_TEXT_MESSAGES.tooDeep({ field, max: DEEPEST_NESTING }),
        );
      }
      const [openingTag, closingTag] = tagsFor(name, attributes.href);
      output += openingTag;
      open.push({ name, closingTag });
    },
    onclosetag(name) {
      if (open.at(-1)?.name === name) output += open.pop()?.closingTag ?? '';
    },
    ontext(text) {
      if (!open.some(({ name }) => TAGS_WITHOUT_TEXT.has(name))) output += escapeText(text);
    },
  });
  parser.end(html);
  return open.reduceRight((text, { closingTag }) => text + closingTag, output);
}
