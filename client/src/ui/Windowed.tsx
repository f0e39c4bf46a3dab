import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { sumOf } from '@contract/numbers';

/** A list up to this long is drawn whole, so that the browser's own search finds all of it. */
const LONGEST_WHOLE = 200;
/** The window moves by this many items, and reaches twice as many past what is in view. */
const STEP = 5;
/** Nothing may be added during a drag, so the window is widened as one starts. */
const DRAG_REACH = 80;

interface View {
  first: number;
  last: number;
  heights: Map<string, number>;
}

interface WindowedProps<Item> {
  items: Item[];
  /** Stands for an item that has not been drawn yet. */
  usualHeight: number;
  isDragging: boolean;
  /** One element for each item. */
  children: (item: Item, index: number) => ReactNode;
}

/** From each item's top to the next one's, so that margins count. */
function heightsAfter(spacer: Element, ids: string[]): [string, number][] {
  let element = spacer.nextElementSibling;
  return ids.map((id) => {
    const top = element?.getBoundingClientRect().top ?? 0;
    element = element?.nextElementSibling ?? null;
    return [id, (element?.getBoundingClientRect().top ?? 0) - top];
  });
}

/** Draws only the part of a long list that is near the screen, whichever ancestor scrolls it. */
export function Windowed<Item extends { id: string }>({
  items,
  usualHeight,
  isDragging,
  children,
}: WindowedProps<Item>): ReactNode {
  const spacer = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<View>({ first: 0, last: LONGEST_WHOLE, heights: new Map() });
  const isLong = items.length > LONGEST_WHOLE;
  const reach = isDragging ? DRAG_REACH : 2 * STEP;
  const start = isLong ? Math.max(0, view.first - reach) : 0;
  const end = isLong ? view.last + reach : items.length;
  const drawn = items.slice(start, end);

  const follow = useEffectEvent(() => {
    if (!spacer.current) return;
    const ids = drawn.map(({ id }) => id);
    const heights = new Map([...view.heights, ...heightsAfter(spacer.current, ids)]);
    let bottom = spacer.current.getBoundingClientRect().top;
    const bottoms = items.map(({ id }) => (bottom += heights.get(id) ?? usualHeight));
    const stepsAbove = (y: number): number => bottoms.filter((each) => each < y).length / STEP;

    const first = Math.floor(stepsAbove(0)) * STEP;
    const last = Math.ceil(stepsAbove(innerHeight)) * STEP;
    if (first !== view.first || last !== view.last) setView({ first, last, heights });
  });

  useEffect(() => {
    if (!isLong || isDragging) return;
    const listener = (): void => follow();
    const frame = requestAnimationFrame(listener);
    addEventListener('scroll', listener, { capture: true, passive: true });
    addEventListener('resize', listener);
    return () => {
      cancelAnimationFrame(frame);
      removeEventListener('scroll', listener, { capture: true });
      removeEventListener('resize', listener);
    };
  }, [isLong, isDragging, items.length]);

  const heightOf = (hidden: Item[]): number =>
    sumOf(hidden.map(({ id }) => view.heights.get(id) ?? usualHeight));
  return (
    <>
      {isLong && <div ref={spacer} style={{ height: heightOf(items.slice(0, start)) }} />}
      {drawn.map((item, index) => children(item, start + index))}
      {isLong && <div style={{ height: heightOf(items.slice(end)) }} />}
    </>
  );
}
