import type EditorJS from '@editorjs/editorjs';
import { blocksOfHtml, htmlOfLines } from './pasted-html';

// What Editor.js lacks for pasting, the keyboard and screen readers.

const OWN_CLIPBOARD_TYPE = 'application/x-editor-js';

/**
 * A starting editor clears the page's selection, before the current task ends. That would take the
 * caret from someone who is typing in another field, so for that long the call does nothing.
 */
export function shieldSelection(): void {
  const selection: Partial<Selection> = window.getSelection() ?? {};
  selection.removeAllRanges = () => undefined;
  setTimeout(() => delete selection.removeAllRanges);
}

export function labelParts(holder: HTMLElement, label: string): void {
  for (const block of holder.querySelectorAll('div[contenteditable="true"], textarea')) {
    block.setAttribute('role', 'textbox');
    block.setAttribute('aria-label', label);
  }
  for (const image of holder.querySelectorAll('img')) image.alt = '';
  for (const code of holder.querySelectorAll('textarea')) code.dataset.handlesEscape = '';

  for (const button of holder.querySelectorAll('.ce-inline-toolbar button')) {
    const name = button.closest<HTMLElement>('[data-item-name]')?.dataset.itemName ?? 'Format';
    button.setAttribute('aria-label', name);
  }
}

export function pasteBlocks(editor: EditorJS, event: ClipboardEvent): void {
  const html =
    event.clipboardData?.getData('text/html') ||
    htmlOfLines(event.clipboardData?.getData('text/plain'));
  const isOwnCopy = event.clipboardData?.types.includes(OWN_CLIPBOARD_TYPE);
  const isInText = event.target instanceof HTMLElement && event.target.isContentEditable;
  const blocks = html && !isOwnCopy && isInText ? blocksOfHtml(html) : [];
  const [first] = blocks;
  if (!first) return;

  event.preventDefault();
  event.stopPropagation();
  if (blocks.length === 1 && first.type === 'paragraph') {
    document.execCommand('insertHTML', false, first.data.text);
    return;
  }
  if (!window.getSelection()?.isCollapsed) document.execCommand('delete');
  const current = editor.blocks.getCurrentBlockIndex();
  const replacesBlank = editor.blocks.getBlockByIndex(current)?.isEmpty ?? false;
  const start = replacesBlank ? current : current + 1;
  for (const [index, { type, data }] of blocks.entries()) {
    editor.blocks.insert(type, data, undefined, start + index, true, replacesBlank && index === 0);
  }
  editor.caret.setToBlock(start + blocks.length - 1, 'end');
}

/** Enter takes the first match in the "/" menu, and Escape leaves a code block, where Tab indents. */
export function handleKey(holder: HTMLElement, event: KeyboardEvent): void {
  const menu = holder.querySelector('.ce-toolbox .ce-popover--opened');
  if (event.key === 'Enter' && menu && !menu.querySelector('.ce-popover-item--focused')) {
    event.preventDefault();
    event.stopPropagation();
    menu.querySelector<HTMLElement>('.ce-popover-item:not(.ce-popover-item--hidden)')?.click();
  }
  if (event.key === 'Escape' && event.target instanceof HTMLTextAreaElement) {
    holder.parentElement?.querySelector<HTMLElement>('[data-after-editor]')?.focus();
  }
}
