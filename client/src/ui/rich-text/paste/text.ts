import { escapeText, keepSpaces } from '@contract/html';
import { blocksOfMarkdown, hasTooManyCells, newParser } from '@contract/markdown';
import { narrowBlock, narrowMarkdown } from '@contract/narrow-markdown';
import type { RichTextBlock } from '@contract/rich-text';

// Backslashes stay, since a path is pasted more often than an escaped mark.
const parser = newParser().disable('escape');
narrowMarkdown(parser);
// Not the comment of a script, a line of a crontab, nor a "+" that means plus.
narrowBlock(parser, 'heading', /^(?:#{2,6} |# .*(?:\n *)?$)/);
narrowBlock(parser, 'list', /^(?:[-*]|\d{1,9}[.)])\s(?![-*] )/);

/** Patterns that are rare outside Markdown. */
const SURE_MARKS = [
  /^ *```/m,
  /^#{2,6} /m,
  /^\|? ?:?-{2,80}:? ?\|/m,
  /(?<![\w*])\*\*[^*\s/][^*\n]*\*\*/,
  /~~[^~\s][^~\n]*~~/,
  /\]\((?:https?|mailto):/,
];
const LIKELY_MARKS = [
  /`[^`\n]+`/,
  /^# .*\n\n/,
  /^> .*\n\n/m,
  /^([-*] |1[.)] )\S.*\n\s*(?:\1|[-*] |\d[.)] )\S/m,
];
/** A line that opens something with an indented one after it, or the start of a script or a patch. */
const CODE_MARKS = [
  /[{([:;>]\n(?:\t|[ \t]{2})[ \t]{0,80}(?![-*+] |\d+[.)] )\S/,
  /^#!\//,
  /^@@ [-+]\d/m,
];

const hasAny = (marks: RegExp[], text: string): boolean => marks.some((mark) => mark.test(text));

/** Every character stays as it is. */
export const blocksOfLines = (text: string): RichTextBlock[] =>
  text
    .split(/\r?\n/)
    .map((line) => ({ type: 'paragraph', data: { text: escapeText(keepSpaces(line)) } }));

/** Beside lines that start with "+", a "-" is a minus. */
export const looksLikeMarkdown = (text: string): boolean =>
  hasAny(SURE_MARKS, text) || (hasAny(LIKELY_MARKS, text) && !/^\+ /m.test(text));

export function blocksOfText(pasted: string): RichTextBlock[] {
  const text = pasted.replace(/\r\n?/g, '\n');
  if (hasAny(CODE_MARKS, text) && !hasAny(SURE_MARKS, text))
    return [{ type: 'code', data: { code: text.trimEnd() } }];
  const isMarkdown = looksLikeMarkdown(text) && !hasTooManyCells(text);
  return isMarkdown ? blocksOfMarkdown(text, parser) : blocksOfLines(text);
}
