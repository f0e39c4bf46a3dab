import { useEffect, useRef } from 'react';
import { focusIfLost } from '@/lib/dom/focus';

// A card is whatever on the page has `data-card-id`: one on a kanban, or a row of a list.

const CARD = '[data-card-id]';

const cardsIn = (within: ParentNode | null): HTMLElement[] => [
  ...(within?.querySelectorAll<HTMLElement>(CARD) ?? []),
];

const linkOf = (card: HTMLElement | undefined): HTMLElement | null | undefined =>
  card?.matches('a') ? card : card?.querySelector('a');

export const cardAround = (node: EventTarget | null): HTMLElement | undefined =>
  (node instanceof Element && node.closest<HTMLElement>(CARD)) || undefined;

export const focusedCard = (): HTMLElement | undefined => cardAround(document.activeElement);

/** Whether the focus has come to another card since the pointer last moved. */
let isFocusLatest = false;

let keptId: string | undefined;

/** A change may move this card and put another under a still pointer. The next key still means this one. */
export const keepActive = (id: string | undefined): void => void (keptId = id);

/** The card that a shortcut acts on: the one under the pointer or the one in focus, whichever got there last. */
export function activeCard(): HTMLElement | undefined {
  if (keptId) return cardsIn(document).find(({ dataset }) => dataset.cardId === keptId);
  const hovered = cardAround(document.querySelector(`${CARD}:hover`));
  return isFocusLatest ? (focusedCard() ?? hovered) : (hovered ?? focusedCard());
}

export function useActiveCard(): void {
  useEffect(() => {
    const listeners = new AbortController();
    const options = { passive: true, signal: listeners.signal };
    // A dialog gives the focus back to the card that had it, which is no new choice.
    let lastId: string | undefined;
    const noteFocus = (): void => {
      const id = focusedCard()?.dataset.cardId ?? lastId;
      if (id !== lastId) [isFocusLatest, keptId] = [true, undefined];
      lastId = id;
    };
    const notePointer = (): void => {
      [isFocusLatest, keptId] = [false, undefined];
    };
    // A browser also reports a move when the page scrolls under a still pointer.
    const noteMove = ({ movementX, movementY }: PointerEvent): void => {
      if (movementX || movementY) notePointer();
    };
    addEventListener('focusin', noteFocus, options);
    addEventListener('pointermove', noteMove, options);
    addEventListener('wheel', notePointer, options);
    return () => {
      listeners.abort();
      keptId = undefined;
    };
  }, []);
}

function neighbourOf(card: HTMLElement, step: number): HTMLElement | undefined {
  const cards = cardsIn(card.closest('.column') ?? document.querySelector('main'));
  return cards[cards.indexOf(card) + step];
}

/** Down or up its column or list. With no card in focus, to the first. */
export function focusAlong(step: 1 | -1): void {
  const card = focusedCard();
  linkOf(card ? neighbourOf(card, step) : cardsIn(document.querySelector('main'))[0])?.focus();
}

/** To the nearest card in the next column that has any. */
export function focusAcross(card: HTMLElement, step: 1 | -1): void {
  const columns = [...document.querySelectorAll('.column')].filter((each) =>
    each.querySelector(CARD),
  );
  const next = columns[columns.findIndex((column) => column.contains(card)) + step];
  const { top } = card.getBoundingClientRect();
  const distanceOf = (other: HTMLElement): number =>
    Math.abs(other.getBoundingClientRect().top - top);
  linkOf(cardsIn(next ?? null).toSorted((a, b) => distanceOf(a) - distanceOf(b))[0])?.focus();
}

/**
 * Keeps the keyboard's focus on a card that was remounted. If it was removed, focuses a neighbour,
 * or else the first card.
 */
export function useFocusKeptOnCards(): void {
  const wantedIds = useRef<string[]>(undefined);

  useEffect(() => {
    const listeners = new AbortController();
    const options = { capture: true, passive: true, signal: listeners.signal };
    const note = (): void => {
      const card = focusedCard();
      const nearby = card && [card, neighbourOf(card, 1), neighbourOf(card, -1)];
      if (nearby || document.activeElement?.closest('#root'))
        wantedIds.current = nearby?.flatMap((each) => each?.dataset.cardId ?? []);
    };
    const forget = (): void => (wantedIds.current = undefined);
    addEventListener('keydown', note, options);
    addEventListener('pointerdown', forget, options);
    addEventListener('wheel', forget, options);
    return () => listeners.abort();
  }, []);

  useEffect(() => {
    if (!wantedIds.current) return;
    focusIfLost(() => {
      if (!wantedIds.current || document.querySelector('.overlay')) return undefined;
      const cards = cardsIn(document.querySelector('main'));
      const wanted = wantedIds.current.map((id) =>
        cards.find(({ dataset }) => dataset.cardId === id),
      );
      return linkOf(wanted.find(Boolean) ?? cards[0]);
    });
  });
}
