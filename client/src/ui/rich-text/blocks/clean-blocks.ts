import { fileIdOf, fileUrlOf, withoutHost } from '@contract/files';
import {
  INLINE_TAGS,
  isBlankBlock,
  type ListItem,
  type ListStyle,
  type RichTextBlock,
  safeLinkOf,
} from '@contract/rich-text';
import { toNfc } from '@contract/unicode';
import DOMPurify from 'dompurify';
import { CARET_PLACEHOLDER } from './caret';

DOMPurify.addHook('uponSanitizeAttribute', (node, attribute) => {
  const link = node.nodeName === 'A' && safeLinkOf(attribute.attrValue);
  if (link) attribute.attrValue = link;
  else attribute.keepAttr = false;
});

const ALLOWED = {
  ALLOWED_TAGS: Object.keys(INLINE_TAGS),
  ALLOWED_ATTR: ['href'],
  ALLOW_DATA_ATTR: false,
  ALLOW_ARIA_ATTR: false,
};

/** What a browser leaves behind where text was deleted. */
const EMPTY_TAG = /<(\w+)(?: href="[^"<]*")?><\/\1>|^<br>$/g;

function withoutEmptyTags(html: string): string {
  const shorter = html.replace(EMPTY_TAG, '');
  return shorter === html ? html : withoutEmptyTags(shorter);
}

function clean(html: string): string {
  // A browser may start a new line with a div, and the sanitiser would join it to the last.
  const lines = html.replaceAll(CARET_PLACEHOLDER, '').replace(/(?<!^|<br>)<div\b/g, '<br>$&');
  const safe = DOMPurify.sanitize(lines, ALLOWED);
  const renamed = safe.replace(
    /<(\/?)(strong|em|strike|del)>/g,
    (_tag, slash: string, name: string) => `<${slash}${INLINE_TAGS[name]}>`,
  );
  return toNfc(withoutEmptyTags(renamed));
}

function cleanItems(items: ListItem[], style: ListStyle): ListItem[] {
  return items.map((item) => ({
    content: clean(item.content),
    meta: style === 'checklist' ? { checked: item.meta.checked === true } : {},
    items: cleanItems(item.items, style),
  }));
}

function cleanBlock({ type, data }: RichTextBlock): RichTextBlock {
  switch (type) {
    case 'paragraph':
    case 'quote':
      return { type, data: { text: clean(data.text) } };
    case 'header':
      return { type, data: { text: clean(data.text), level: data.level } };
    case 'code':
      return { type, data: { code: data.code } };
    case 'image': {
      // One that is still being uploaded has no address yet.
      const id = fileIdOf(withoutHost(data.file.url ?? ''));
      if (!id) return { type: 'paragraph', data: { text: '' } };
      return { type, data: { file: { url: fileUrlOf(id) }, caption: clean(data.caption) } };
    }
    case 'table': {
      // The editor fails on rows of different lengths.
      const width = data.content.reduce((most, { length }) => Math.max(most, length), 0);
      const content = data.content.map((row) =>
        Array.from({ length: width }, (_, column) => clean(row[column] ?? '')),
      );
      return { type, data: { withHeadings: data.withHeadings, content } };
    }
    case 'list': {
      const { start, counterType } = data.meta;
      const meta = { start, counterType: counterType === 'numeric' ? undefined : counterType };
      return { type, data: { style: data.style, meta, items: cleanItems(data.items, data.style) } };
    }
  }
}

/**
 * Editor.js runs whatever HTML its blocks hold, so they are sanitised again before it or a page gets
 * them. The result is spelled as the server stores it, so that saving does not look like a change.
 */
export const cleanBlocks = (blocks: RichTextBlock[]): RichTextBlock[] =>
  blocks.map(cleanBlock).filter((block) => !isBlankBlock(block));
