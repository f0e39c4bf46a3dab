import type EditorJS from '@editorjs/editorjs';
import { type ListItem, type ListStyle, type RichTextBlock, safeLinkOf } from '@contract/rich-text';
import { type Caret, caretIn, cutAfter, putCaretAfter, rangeIn, textBefore } from './blocks/caret';

type MakeBlock = (mark: string, text: string) => RichTextBlock;

function listOf(
  style: ListStyle,
  content: string,
  meta: ListItem['meta'] = {},
  start?: number,
): RichTextBlock {
  return { type: 'list', data: { style, meta: { start }, items: [{ content, meta, items: [] }] } };
}

const CHECKBOX = /^\[[ x]?\] $/i;
const FENCE = /^```[\w+#-]*$/;

/** Each is all that is shown before the caret. */
const BLOCK_MARKS: [RegExp, MakeBlock][] = [
  [/^#{1,3} $/, (mark, text) => ({ type: 'header', data: { text, level: mark.length - 1 } })],
  [/^> $/, (_, text) => ({ type: 'quote', data: { text } })],
  [/^[-*+] $/, (_, text) => listOf('unordered', text)],
  [
    /^[1-9]\d?[.)] $/,
    (mark, text) => listOf('ordered', text, {}, parseInt(mark) > 1 ? parseInt(mark) : undefined),
  ],
  [CHECKBOX, (mark, text) => listOf('checklist', text, { checked: /x/i.test(mark) })],
];

/** Each ends at the caret. An underscore needs a space after it, and a star must not match *.ts or count(*). */
const INLINE_MARKS: [RegExp, tag: string][] = [
  [/(?<!`)(?<open>`)(?<words>[^`]+)`$/, 'code'],
  [/(?<![\p{L}\p{N}*])(?<open>\*\*)(?<words>[^*\s/][^*]*)(?<![\s/])\*\*$/u, 'b'],
  [/(?<![\p{L}\p{N}*])(?<open>\*)(?<words>[^*\s.,/)][^*]*)(?<![\s/(\\])\*$/u, 'i'],
  [/(?<!\S)(?<open>_)(?<words>[^_\s][^_]*)(?<!\s)_(?<space> )$/, 'i'],
  [/(?<!~)(?<open>~~)(?<words>[^~\s][^~]*)(?<!\s)~~$/, 's'],
  [/(?<![\w\]])(?<open>\[)(?<words>[^[\]]+)\]\((?<url>(?:[^\s()[]|\([^\s()[]*\))+)\)$/, 'a'],
];

function replaceBlock(editor: EditorJS, { type, data }: RichTextBlock): void {
  const index = editor.blocks.getCurrentBlockIndex();
  editor.blocks.insert(type, data, undefined, index, true, true);
  editor.caret.setToBlock(index, 'start');
}

/** For Enter or a space after "```". Returns whether it made a code block. */
export function openFence(editor: EditorJS, holder: HTMLElement): boolean {
  const box = caretIn(holder)?.box;
  if (!box?.matches('.ce-paragraph') || !FENCE.test(box.textContent)) return false;
  replaceBlock(editor, { type: 'code', data: { code: '' } });
  return true;
}

function applyBlockMark(editor: EditorJS, caret: Caret, mark: string): boolean {
  // "- [ ] " has become a list by the time that its box is typed.
  const isOnlyItem = caret.box.closest('.ce-block')?.querySelectorAll('li').length === 1;
  if (!caret.box.matches('.ce-paragraph') && !(isOnlyItem && CHECKBOX.test(mark))) return false;
  const make = BLOCK_MARKS.find(([pattern]) => pattern.test(mark))?.[1];
  if (make) replaceBlock(editor, make(mark, cutAfter(caret).replace(/^<br>$/, '')));
  return !!make;
}

function applyInlineMark({ box, range }: Caret, typed: string): void {
  if (range.startContainer.parentElement?.closest('code')) return;
  const isInOpenCode = typed.split('`').length % 2 === 0;
  for (const [pattern, tag] of INLINE_MARKS.slice(0, isInOpenCode ? 1 : undefined)) {
    const match = pattern.exec(typed);
    if (!match) continue;
    const { open = '', words = '', url, space = '' } = match.groups ?? {};
    const href = url && safeLinkOf(url);
    const start = match.index + open.length;
    const opening = rangeIn(box, match.index, start);
    if ((url && !href) || opening.endContainer.parentElement?.closest('code')) return;

    rangeIn(box, start + words.length, typed.length).deleteContents();
    const inside = rangeIn(box, start, start + words.length);
    const element = document.createElement(tag);
    if (href) element.setAttribute('href', href);
    element.append(inside.extractContents());
    inside.insertNode(element);
    rangeIn(box, match.index, start).deleteContents();
    if (space) element.after('\u00a0');
    putCaretAfter((space && element.nextSibling) || element);
    return;
  }
}

/** Turns the Markdown that was just typed into what it stands for. */
export function applyTypedMarkdown(editor: EditorJS, holder: HTMLElement): void {
  const caret = caretIn(holder);
  if (!caret?.range.collapsed) return;
  const typed = textBefore(caret);
  if (!applyBlockMark(editor, caret, typed)) applyInlineMark(caret, typed);
}
