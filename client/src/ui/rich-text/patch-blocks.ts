import type EditorJS from '@editorjs/editorjs';
import type { RichTextBlock } from '@contract/rich-text';
import { gapsBetween, keyOf } from '@/lib/merge/alignment';
import { CARET_HOLDER, rangeIn } from './caret';
import { cleanBlocks } from './clean-blocks';

/** A block, with the editor's id for it. */
export interface ShownBlock {
  id: string;
  block: RichTextBlock;
}

interface Patch {
  added: ShownBlock[];
  /** Puts the caret where the last difference ends. */
  putCaretAtChange: () => void;
}

const textIn = (holder: HTMLElement | undefined): string =>
  (holder?.querySelector('textarea')?.value ?? holder?.textContent ?? '')
    .replaceAll(CARET_HOLDER, '')
    .replaceAll('\u00a0', ' ');

function putCaretAfterChange(editor: EditorJS, index: number, oldText: string): void {
  editor.caret.setToBlock(index, 'end');
  const holder = editor.blocks.getBlockByIndex(index)?.holder;
  const text = textIn(holder);
  let same = 0;
  while (same < text.length && text.at(-1 - same) === oldText.at(-1 - same)) same += 1;
  if (!holder || same === 0) return;

  const offset = text.length - same;
  const code = holder.querySelector('textarea');
  if (code) return code.setSelectionRange(offset, offset);
  const { endContainer, endOffset } = rangeIn(holder, offset, offset);
  window.getSelection()?.collapse(endContainer, endOffset);
}

/** Replaces only the blocks that differ, so that someone can go on typing in the others. */
export function patchBlocks(editor: EditorJS, shown: ShownBlock[], wanted: RichTextBlock[]): Patch {
  const { blocks } = editor;
  const indexOf = ({ id }: ShownBlock): number => blocks.getBlockIndex(id);
  const waiting = [...shown];
  const patch: Patch = { added: [], putCaretAtChange: () => undefined };
  let previous: ShownBlock | undefined;

  const before = shown.map(({ block }) => block);
  for (const gap of gapsBetween(before, wanted, keyOf)) {
    const removed = waiting.splice(0, gap.removed.length);
    const oldText = textIn(removed[0] && blocks.getById(removed.at(-1)?.id ?? '')?.holder);
    const start = removed[0] ? indexOf(removed[0]) : previous ? indexOf(previous) + 1 : 0;
    let end = start;
    for (const block of gap.added) {
      for (const { type, data } of cleanBlocks([block])) {
        patch.added.push({ id: blocks.insert(type, data, undefined, end, false).id, block });
        end += 1;
      }
    }
    for (const each of removed) blocks.delete(indexOf(each));
    if (end > start || removed.length > 0) {
      const compared = end > start ? oldText : '';
      patch.putCaretAtChange = () => putCaretAfterChange(editor, Math.max(0, end - 1), compared);
    }
    previous = waiting.shift();
  }
  return patch;
}
