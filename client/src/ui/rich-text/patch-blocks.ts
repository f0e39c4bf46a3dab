import type EditorJS from '@editorjs/editorjs';
import type { RichTextBlock } from '@contract/rich-text';
import { gapsBetween } from '@/lib/merge/alignment';
import type { ShownBlock } from './block-reader';
import { CARET_PLACEHOLDER, caretIn, rangeIn, textBefore } from './blocks/caret';
import { cleanBlocks } from './blocks/clean-blocks';

/** Blocks that were removed, and those that stand in their place. */
export interface Replacement {
  removed: HTMLElement[];
  added: (ShownBlock & { holder: HTMLElement })[];
  /** The id of the block that is shown before them. */
  previousId?: string;
}

const BOXES = '[contenteditable="true"], textarea';

const textIn = (element: Element | undefined): string =>
  (element instanceof HTMLTextAreaElement ? element.value : (element?.textContent ?? ''))
    .replaceAll(CARET_PLACEHOLDER, '')
    .replaceAll('\u00a0', ' ');

const boxesIn = (holders: HTMLElement[]): HTMLElement[] =>
  holders.flatMap((holder) => [...holder.querySelectorAll<HTMLElement>(BOXES)]);

function putCaretIn(box: HTMLElement, offset: number): void {
  box.focus();
  const place = Math.min(offset, textIn(box).length);
  if (box instanceof HTMLTextAreaElement) return box.setSelectionRange(place, place);
  const { endContainer, endOffset } = rangeIn(box, place, place);
  window.getSelection()?.collapse(endContainer, endOffset);
}

/** Replaces only the blocks that differ, so that someone can go on typing in the others. */
export function patchBlocks(
  { blocks }: EditorJS,
  shown: ShownBlock[],
  wanted: RichTextBlock[],
): Replacement[] {
  const indexOf = ({ id }: ShownBlock): number => blocks.getBlockIndex(id);
  const waiting = [...shown];
  const replacements: Replacement[] = [];
  let previous: ShownBlock | undefined;

  for (const gap of gapsBetween(
    shown.map(({ block }) => block),
    wanted,
  )) {
    const outdated = waiting.splice(0, gap.removed.length);
    const removed = outdated.flatMap(({ id }) => blocks.getById(id)?.holder ?? []);
    let index = outdated[0] ? indexOf(outdated[0]) : previous ? indexOf(previous) + 1 : 0;
    const added = gap.added.flatMap((block) =>
      cleanBlocks([block]).map(({ type, data }) => {
        const { id, holder } = blocks.insert(type, data, undefined, index++, false);
        return { id, holder, block };
      }),
    );
    for (const each of outdated) blocks.delete(indexOf(each));
    if (removed.length + added.length > 0)
      replacements.push({ removed, added, previousId: previous?.id });
    previous = waiting.shift();
  }
  return replacements;
}

/** They are no part of the text, so no patch removes them. */
export function removeBlankParagraphs({ blocks }: EditorJS, spared: Element | null): void {
  for (
    let index = blocks.getBlocksCount() - 1;
    index >= 0 && blocks.getBlocksCount() > 1;
    index -= 1
  ) {
    const block = blocks.getBlockByIndex(index);
    if (block?.name === 'paragraph' && !textIn(block.holder) && !block.holder.contains(spared))
      blocks.delete(index);
  }
}

/** For undo: where the last difference ends. */
export function putCaretAtChange(editor: EditorJS, replacements: Replacement[]): void {
  const { removed = [], added = [], previousId } = replacements.at(-1) ?? {};
  const [before, after] = [boxesIn(removed), boxesIn(added.map(({ holder }) => holder))];
  while (after.length > 1 && textIn(after.at(-1)) === textIn(before.at(-1))) {
    after.pop();
    before.pop();
  }
  const box = after.at(-1);
  if (!box)
    return void editor.caret.setToBlock(
      previousId ? editor.blocks.getBlockIndex(previousId) : 0,
      'end',
    );

  const [text, oldText] = [textIn(box), textIn(before.at(-1))];
  let same = 0;
  while (same < text.length && text.at(-1 - same) === oldText.at(-1 - same)) same += 1;
  putCaretIn(box, text.length - same);
}

/** Saves the caret, and returns a function that restores it, in the same box or its replacement. */
export function keepCaret(
  editor: EditorJS,
  holder: HTMLElement,
): (replacements: Replacement[]) => void {
  const focused = document.activeElement;
  const caret = caretIn(holder);
  const offset =
    focused instanceof HTMLTextAreaElement
      ? focused.selectionStart
      : caret
        ? textBefore(caret).length
        : 0;

  return (replacements) => {
    if (!(focused instanceof HTMLElement)) return;
    if (focused.isConnected) {
      const moved = document.activeElement;
      if (moved !== focused && moved instanceof HTMLElement) moved.blur();
      if (caret?.box === focused) putCaretIn(focused, offset);
      else focused.focus({ preventScroll: true });
      return;
    }
    const own = replacements.filter(({ removed }) =>
      removed.some((block) => block.contains(focused)),
    );
    const place = boxesIn(own.flatMap(({ removed }) => removed)).indexOf(focused);
    const boxes = boxesIn(own.flatMap(({ added }) => added.map((block) => block.holder)));
    const alike = boxes.filter((box) => textIn(box) === textIn(focused));
    const box =
      alike.find((each) => each === boxes[place]) ?? alike[0] ?? boxes[place] ?? boxes.at(-1);
    // At the end of a text that has grown, the caret stays at the end.
    if (box) putCaretIn(box, offset >= textIn(focused).length ? Infinity : offset);
    else putCaretAtChange(editor, own);
  };
}
