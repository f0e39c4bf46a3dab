import { escapeText, keepSpaces } from '@contract/html';
import { blocksOfMarkdown, hasTooManyCells } from '@contract/markdown';
import type { RichTextBlock } from '@contract/rich-text';

const FENCE = /^ *(?:```|~~~)/m;
/** A line that opens something, and an indented one after it that is no list item. */
const INDENTED_BODY = /[{([:;,>]\n[ \t]{2,80}(?![-*+] |\d+[.)] )\S|[{([:;]\n\t|^#!\//;
const BLOCK_MARK = /^(?:#{1,6} |> |[-*+] |\d{1,3}[.)] |\|? ?:?-{2,80}:? ?\|)/m;
const INLINE_MARK =
  /(?<![\w*])\*\*[^*\s][^*\n]*\*\*|`[^`\n]+`|~~[^~\s][^~\n]*~~|\]\((?:https?|mailto):/;

/** Every character stays as it is. */
export const blocksOfLines = (text: string): RichTextBlock[] =>
  text
    .split(/\r?\n/)
    .map((line) => ({ type: 'paragraph', data: { text: escapeText(keepSpaces(line)) } }));

/** One line that starts with "- " or "1. " is more often part of a sentence than a list. */
export const looksLikeMarkdown = (text: string): boolean =>
  FENCE.test(text) ||
  INLINE_MARK.test(text) ||
  (text.trim().includes('\n') ? BLOCK_MARK : /^#{1,6} /).test(text);

/** Source code and logs are not read as Markdown, which would make headings of their comments. */
export function blocksOfText(pasted: string): RichTextBlock[] {
  const text = pasted.replace(/\r\n?/g, '\n');
  if (!FENCE.test(text) && INDENTED_BODY.test(text))
    return [{ type: 'code', data: { code: text.trimEnd() } }];
  const isMarkdown = looksLikeMarkdown(text) && !hasTooManyCells(text);
  return isMarkdown ? blocksOfMarkdown(text) : blocksOfLines(text);
}
