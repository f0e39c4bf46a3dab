import type EditorJS from '@editorjs/editorjs';
import { escapeAttribute } from '@contract/html';
import { type RichTextBlock } from '@contract/rich-text';
import { inlineTextOf } from '@contract/rich-text-lines';
import { webAddressOf } from '@contract/text';
import { filesPasted } from '@/lib/files/pasted-images';
import { caretIn, cutAfter, htmlOf, putCaretAfter } from '../blocks/caret';
import { cleanBlocks } from '../blocks/clean-blocks';
import { blocksOfHtml } from './html';
import { itemsFor, pasteIntoList } from './into-list';
import { blocksOfLines, blocksOfText, looksLikeMarkdown } from './text';

const OWN_CLIPBOARD_TYPE = 'application/x-editor-js';

const isUnformatted = (block: RichTextBlock): boolean =>
  block.type === 'paragraph' && !/<(?!br>)/.test(block.data.text);

function blocksOn(clipboard: DataTransfer): RichTextBlock[] {
  const text = clipboard.getData('text/plain');
  // VS Code marks up any file as code, and says apart what kind of file it is.
  const isProse = /"mode":"(?:markdown|plaintext)"/.test(clipboard.getData('vscode-editor-data'));
  const blocks = isProse ? [] : blocksOfHtml(clipboard.getData('text/html'));
  const isBare = blocks.length === 0 || (blocks.every(isUnformatted) && looksLikeMarkdown(text));
  return isBare ? blocksOfText(text) : blocks;
}

/** Words that were copied out of a heading, a quote, an item or code join the text that they are pasted into. */
function lineOf(block: RichTextBlock, isInText: boolean): string | undefined {
  const { type, data } = block;
  if (type === 'paragraph') return data.text;
  if (!isInText) return undefined;
  if (type === 'header' || type === 'quote') return data.text;
  if (type === 'code') return data.code.includes('\n') ? undefined : inlineTextOf([block]);
  const [item, ...others] = type === 'list' ? data.items : [];
  return item && others.length + item.items.length === 0 ? item.content : undefined;
}

/** A block has no spaces around it, but a word that is pasted into a sentence needs its own. */
function withOuterSpaces(html: string, plain: string): string {
  const before = plain.startsWith(' ') && !/^(?: |&nbsp;)/.test(html) ? ' ' : '';
  const after = plain.endsWith(' ') && !/(?: |&nbsp;)$/.test(html) ? ' ' : '';
  return before + html + after;
}

function insertInline(range: Range, html: string): void {
  const pasted = range.createContextualFragment(html);
  const last = pasted.lastChild;
  range.deleteContents();
  range.insertNode(pasted);
  if (last) putCaretAfter(last);
}

/** A paragraph is split at the caret, so that what is pasted stands where it was put. */
function insertBlocks(editor: EditorJS, blocks: RichTextBlock[]): void {
  const current = Math.max(0, editor.blocks.getCurrentBlockIndex());
  const block = editor.blocks.getBlockByIndex(current);
  const caret = block && caretIn(block.holder);
  caret?.range.deleteContents();
  const isParagraph = block?.name === 'paragraph';
  const text = caret && isParagraph ? cutAfter(caret) : '';
  const rest = cleanBlocks([{ type: 'paragraph', data: { text } }]);

  const replaces = isParagraph && !block.holder.textContent.trim();
  const start = replaces ? current : current + 1;
  for (const [index, { type, data }] of [...blocks, ...rest].entries())
    editor.blocks.insert(type, data, undefined, start + index, true, replaces && index === 0);
  editor.caret.setToBlock(start + blocks.length - 1, 'end');
}

/** A selection that spans blocks is the editor's own, and the browser knows nothing of it. */
function selectedBlockIds({ blocks }: EditorJS): string[] {
  return Array.from({ length: blocks.getBlocksCount() }, (_, index) =>
    blocks.getBlockByIndex(index),
  ).flatMap((block) => (block?.selected ? block.id : []));
}

function removeBlocks({ blocks }: EditorJS, ids: string[]): void {
  for (const id of ids) if (blocks.getById(id)) blocks.delete(blocks.getBlockIndex(id));
}

function replaceBlocks(editor: EditorJS, ids: string[], blocks: RichTextBlock[]): void {
  const start = editor.blocks.getBlockIndex(ids[0] ?? '');
  for (const [index, { type, data }] of blocks.entries())
    editor.blocks.insert(type, data, undefined, start + index, false);
  removeBlocks(editor, ids);
  editor.caret.setToBlock(start + blocks.length - 1, 'end');
}

/** Takes every paste but that of files, of the editor's own blocks, and into a plain text box. */
export function paste(editor: EditorJS, event: ClipboardEvent, isLiteral: boolean): void {
  const { clipboardData: clipboard, target } = event;
  if (!clipboard || (target instanceof Element && target.matches('textarea, input'))) return;
  const selected = selectedBlockIds(editor);
  if (filesPasted(clipboard).length > 0) return;
  if (clipboard.types.includes(OWN_CLIPBOARD_TYPE))
    return void setTimeout(() => removeBlocks(editor, selected));
  event.preventDefault();
  event.stopPropagation();

  const text = clipboard.getData('text/plain');
  const caret = caretIn(event.currentTarget as HTMLElement);
  if (caret && !isLiteral && !caret.range.collapsed && webAddressOf(text) === text) {
    const words = htmlOf(caret.range.cloneContents());
    if (!/:\/\/|<a /.test(words))
      return insertInline(caret.range, `<a href="${escapeAttribute(text)}">${words}</a>`);
  }

  const isInCode = !!caret?.range.startContainer.parentElement?.closest('code');
  const read = isLiteral || isInCode ? blocksOfLines(text) : blocksOn(clipboard);
  const blocks = cleanBlocks(read);
  const [first] = blocks;
  if (!first) return void (caret && text && insertInline(caret.range, inlineTextOf(read)));
  if (selected.length > 0) return replaceBlocks(editor, selected, blocks);

  if (!caret) return insertBlocks(editor, blocks);

  const line = blocks.length === 1 ? lineOf(first, !!caret.box.textContent.trim()) : undefined;
  if (line !== undefined) return insertInline(caret.range, withOuterSpaces(line, text));
  const list = caret.box.closest('.cdx-list');
  const items = list && itemsFor(list, blocks);
  if (items) return void pasteIntoList(editor, caret, items);
  const isText = blocks.every(({ type }) => type === 'paragraph');
  if (isText && !caret.box.matches('.ce-paragraph'))
    insertInline(caret.range, inlineTextOf(blocks));
  else insertBlocks(editor, blocks);
}
