import { linksIn } from '@contract/bare-links';
import { type CSSProperties, type ReactNode, type RefObject, useEffect, useState } from 'react';
import { isSameValue } from '@/lib/forms/draft';
import { TextLink } from '../LinkedText';
import { textNodesIn } from './blocks/caret';

interface Spot {
  /** A code, or an address. */
  target: string;
  words: string;
  place: CSSProperties;
  /** The rest of a link that wraps. */
  isRest: boolean;
  /** In the paragraph that has the caret, where a click places the caret. */
  isEdited: boolean;
}

function rangesIn(editor: HTMLElement): { target: string; range: Range }[] {
  return [...editor.querySelectorAll('[contenteditable="true"]')]
    .flatMap(textNodesIn)
    .flatMap((node) => {
      const rangeOf = (start: number, end: number): Range => {
        const range = new Range();
        range.setStart(node, start);
        range.setEnd(node, end);
        return range;
      };
      const target = node.parentElement?.closest('a')?.getAttribute('href');
      if (target) return [{ target, range: rangeOf(0, node.length) }];
      if (node.parentElement?.closest('code')) return [];
      return linksIn(node.data).map(({ text, index }) => ({
        target: text,
        range: rangeOf(index, index + text.length),
      }));
    });
}

function spotsIn(editor: HTMLElement): Spot[] {
  const origin = editor.getBoundingClientRect();
  return rangesIn(editor).flatMap(({ target, range }) =>
    [...range.getClientRects()].map(({ left, top, width, height }, line) => ({
      target,
      words: range.toString(),
      place: { left: left - origin.left, top: top - origin.top, width, height },
      isRest: line > 0,
      isEdited: !!document.activeElement
        ?.closest('[contenteditable]')
        ?.contains(range.startContainer),
    })),
  );
}

/**
 * Links in editable text cannot be followed, and marking codes there would change what is saved. So
 * real links are laid over the text.
 */
export function EditorLinks({ editor }: { editor: RefObject<HTMLElement | null> }): ReactNode {
  const [spots, setSpots] = useState<Spot[]>([]);

  useEffect(() => {
    const parent = editor.current;
    const blocks = parent?.querySelector('.codex-editor__redactor');
    if (!parent || !blocks) return;
    const measure = (): void => {
      const found = spotsIn(parent);
      setSpots((previous) => (isSameValue(previous, found) ? previous : found));
    };
    const [sizes, texts] = [new ResizeObserver(measure), new MutationObserver(measure)];
    sizes.observe(blocks);
    const listeners = new AbortController();
    for (const type of ['focusin', 'focusout']) blocks.addEventListener(type, measure, listeners);
    texts.observe(blocks, { childList: true, characterData: true, subtree: true });
    return () => {
      listeners.abort();
      sizes.disconnect();
      texts.disconnect();
    };
  }, [editor]);

  return (
    <div className="editor-links">
      {spots.map(({ target, words, place, isRest, isEdited }, index) => (
        <TextLink
          key={index}
          to={target}
          style={place}
          data-edited={isEdited}
          aria-label={words}
          {...(isRest && { 'aria-hidden': true, tabIndex: -1 })}
        />
      ))}
    </div>
  );
}
